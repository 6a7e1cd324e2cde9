// What an extractor may ask while it reads one sentence: which values a name stands for, and which the sentence is
// about.

import { asFormula } from "../guess/clues.ts";
import type { Draft } from "../guess/draft.ts";
import type { Value } from "../guess/values.ts";
import type { Sentence } from "./sentences.ts";
import { MENTION } from "./sentences.ts";

export interface Context {
  readonly draft: Draft;
  readonly sentence: Sentence;
}

/** Turns one kind of wording into conditions. `read` returns whether the match was understood. */
export interface Extractor {
  readonly pattern: RegExp;
  read(match: RegExpExecArray, context: Context): boolean;
}

/** An index that runs through a list, such as i, j or i,j. */
export const RUNNING = /^[ijk]'?(?:,?[ijk]'?)?$/;

export function valuesNamed({ values }: Draft, base: string, index?: string): Value[] {
  const spelled = index?.replace(/^i,(?=\d)|\W/g, "");
  const among = (same: (name?: string) => boolean): Value[] => {
    const all = values.filter(({ clue, name }) => same(clue.base ?? (clue.at === undefined ? undefined : name)));
    const exact = all.filter(({ clue }) => clue.index?.replace(/\W/g, "") === spelled);
    const fitting = exact.length > 0 ? exact : all.filter(({ clue }) => !clue.index || !index || RUNNING.test(index));
    // One letter may name a single value, and with an index the items of a list.
    const alike = fitting.filter(({ clue }) => Boolean(clue.isIndexed) === (index !== undefined));
    return alike.length > 0 && fitting.every(({ row }) => !row.opening) ? alike : fitting;
  };
  const own = among((name) => name === base);
  // Older statements mix N and n.
  return own.length > 0 || !/^[nmtq]$/i.test(base) ? own : among((name) => name?.toLowerCase() === base.toLowerCase());
}

/** The values that some text names, in its order. */
export function valuesIn(draft: Draft, text: string): Value[] {
  const prose = text.replace(/\b[Aa] (?=(?!and|is|are|of|consist|contain|has|does)[a-z]{2})/g, "");
  return [
    ...new Set(
      [...prose.matchAll(new RegExp(MENTION, "g"))].flatMap(([, base, index]) => valuesNamed(draft, base, index)),
    ),
  ];
}

/** Whether the statement has described the value by this offset. A value with no clue goes with the value before it. */
export function isDescribedBy({ values }: Draft, value: Value, place: number): boolean {
  return values.slice(0, values.indexOf(value) + 1).every(({ clue, row }) => (clue.at ?? 0) <= place && !row.opening);
}

/** The candidates that a sentence is about at an offset: those that it names, or else the latest to be described. */
export function subjectsAt(
  { draft, sentence }: Context,
  place: number,
  isCandidate: (value: Value) => boolean,
): Value[] {
  const [all, at] = [draft.values.filter(isCandidate), sentence.at + place];
  const named = [sentence.text.slice(0, place), sentence.text.slice(place)].map((text) =>
    valuesIn(draft, text).filter(isCandidate),
  );
  const described = all.filter(({ clue }) => clue.at !== undefined && clue.at <= at + 30 && clue.at >= sentence.at);
  const earlier = all.filter((value) => isDescribedBy(draft, value, at));
  const chosen =
    [named[0], described, named[1], sentence.part === "input" && earlier.length > 0 ? earlier : all].find(
      ({ length }) => length > 0,
    ) ?? [];
  return chosen === named[0] || chosen === named[1]
    ? chosen
    : chosen.filter(({ row }) => row === chosen[chosen.length - 1].row);
}

/** An amount as a formula of the draft's names, or undefined if it names anything else. */
export function formulaOf({ draft }: Context, amount: string): string | undefined {
  const formula = asFormula(amount, (word) => word.length === 1 || valuesNamed(draft, word).length > 0).replace(
    /(?<=\d)\*e(?=\d)/,
    "e",
  );
  const names = formula.replace(/\de\d/, "").match(/[A-Za-z]+/g) ?? [];
  return names.every((name) => valuesNamed(draft, name).length > 0)
    ? formula.replace(/(?<!\d)[A-Za-z]+/g, (name) => valuesNamed(draft, name)[0].name)
    : undefined;
}

export function addToAll({ draft }: Context, values: readonly Value[], conditionOf: (value: Value) => string): boolean {
  return values.length > 0 && values.map((value) => draft.add(value.row, conditionOf(value))).every(Boolean);
}
