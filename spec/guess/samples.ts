// Bounds and alphabets from the samples alone. Samples say little about bounds, so a narrow guess stays near their
// values.

import { NUMBER } from "./naming.ts";
import type { Value } from "./values.ts";
import { isList, isMany } from "./values.ts";

const MOST_CHOICES = { short: 6, all: 100 };
const WIDE = { value: "10^18", count: "10^7" };

/** How far a value with no stated bounds goes: near the samples, far above them, or anywhere. */
export type Width = "narrow" | "wide" | "free";

export interface Observed {
  readonly least: string;
  readonly most: string;
  readonly decimals: number;
  readonly alphabet: string;
}

/** An alphabet in quotes, ordered so that a spec does not read a range or another notation into it. */
export function quoted(characters: Iterable<string>, ranges: readonly string[] = []): string {
  const last = (character: string): number => "[]~.-,".indexOf(character);
  const text = [...new Set(characters)].sort((a, b) => last(a) - last(b) || (a < b ? -1 : 1)).join("");
  return text.includes('"') ? `'${ranges.join("")}${text.replace("'", "")}'` : `"${ranges.join("")}${text}"`;
}

export function choiceOf(words: Iterable<string>): string {
  return `{${[...new Set(words)]
    .slice(0, MOST_CHOICES.all)
    .map((word) => (/^-?\d+$|^[A-Za-z]+$/.test(word) ? word : `"${word}"`))
    .join(", ")}}`;
}

export function charactersIn({ isSpelled, words }: Value): string {
  return isSpelled ? quoted(words.join("")) : choiceOf(words).replace(/(?<=[{ ])(-?\d+)(?=[,}])/g, '"$1"');
}

/** A word such as 12:30 or a7 has a form that random characters would break, so only the samples' own words are used. */
function alphabetOf(value: Value): string {
  const { words, isLine, length } = value;
  const different = new Set(words);
  const all = words.join("");
  const isMixed = [/[A-Za-z]/, /\d/, /[^A-Za-z\d]/].filter((pattern) => pattern.test(all)).length > 1;
  const hasForm = isMixed && (new Set(all).size > MOST_CHOICES.short || /^\d+\W\d/.test(words[0]));
  const isKeyword =
    different.size <= MOST_CHOICES.short &&
    words.length > 1.5 * different.size &&
    words.every((word) => /^[A-Za-z]{2,}$/.test(word));
  return !isLine && !length && (isKeyword || hasForm)
    ? charactersIn({ ...value, isSpelled: false })
    : charactersIn(value);
}

export function fromSamples(value: Value, width: Width, all: readonly Value[]): Observed {
  const { words, isText, isCount, atMost } = value;
  const numbers = words.map((word) => (isText ? word.length : Number(word)));
  // If all the words have the same length, that length is probably required.
  const start = isText && numbers.length > 2 && new Set(numbers).size === 1 ? numbers[0] : 1;
  const [least, most] = [Math.min, Math.max].map((best) =>
    numbers.reduce((soFar, number) => best(soFar, number), start),
  );
  const decimals = isText
    ? 0
    : words.reduce((longest, word) => Math.max(longest, NUMBER.exec(word)?.[1]?.length ?? 0), 0);
  const reach = Math.max(most, -least);
  // Numbers that never exceed a count are probably indexes into what it counts.
  const within =
    width !== "free" &&
    isMany(value) &&
    !isText &&
    !isCount &&
    least >= 0 &&
    decimals === 0 &&
    words.length > 2 &&
    most > 1;
  const place = within
    ? all.find(
        ({ name, isCount: counts, row }) =>
          (counts || (row === all[0].row && /^n$/i.test(name))) &&
          atMost.includes(name) &&
          (row !== value.row || isList(value)),
      )?.name
    : undefined;
  const near = reach < 1e15 ? String(Math.ceil(reach)) : `10^${Math.floor(Math.log10(Math.min(reach, 1e300))) + 1}`;
  const upper = width !== "narrow" ? (isCount || isText ? WIDE.count : reach < 1e18 ? WIDE.value : near) : near;
  return {
    least: least < 0 || (width === "free" && !isText && !isCount) ? `-${upper}` : String(Math.floor(least)),
    most: place ?? upper,
    decimals,
    alphabet: isText ? alphabetOf(value) : "",
  };
}
