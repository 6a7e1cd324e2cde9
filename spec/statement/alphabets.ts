// The characters and words that a value may hold.

import type { Draft } from "../guess/draft.ts";
import { charactersIn, choiceOf, quoted } from "../guess/samples.ts";
import type { Value } from "../guess/values.ts";
import { itemOf } from "../guess/values.ts";
import type { Context, Extractor } from "./context.ts";
import { subjectsAt, valuesIn } from "./context.ts";
import type { Sentence } from "./sentences.ts";
import { LITERAL, literalOf } from "./sentences.ts";

const CLASSES: readonly [RegExp, string[]][] = [
  [/lowercase/i, ["a-z"]],
  [/uppercase/i, ["A-Z"]],
  [/(?<!(?:binary|\d) )\bdigits?\b(?! (?:range|[01]\b|[\ue000-\ue0ff]|\([\ue000-\ue0ff\d]))/, ["0-9"]],
  [/binary|\bzero(?:e?s)\b/, ["0-1"]],
];
const SIGNS: Record<string, string> = {
  "dots?": ".",
  "periods?": ".",
  "commas?": ",",
  "question marks?": "?",
  "underscores?": "_",
  "asterisks?": "*",
  "(?:round )?(?:brackets?|parenthes[ie]s)": "()",
};
const RANGE = new RegExp(
  `(${LITERAL}|\\b\\w)(?: ?[-~…] ?|(?:,${LITERAL})*,…,| to | through | and (?<=between \\S+ and ))(${LITERAL}|\\w\\b)|range (\\w) (\\w)\\b`,
  "gu",
);

function isInRange(character: string, [first, , last]: string): boolean {
  return first <= character && character <= last;
}

/** The ranges and the single characters that some sentences name. */
function namedIn(sentences: readonly Sentence[]): { ranges: string[]; characters: string[] } {
  const [ranges, characters] = [new Set<string>(), new Set<string>()];
  for (const sentence of sentences) {
    // What is in brackets after a quoted character only spells it out.
    const text = sentence.text.replace(new RegExp(`(?<=${LITERAL}) ?\\([^()]*\\)`, "g"), "");
    const own = [...text.matchAll(RANGE)].flatMap(([, ...ends]) => {
      const range = ends
        .filter(Boolean)
        .map((end) => literalOf(sentence, end) ?? end)
        .join("-");
      return /^(?:[01]-[1-9]|a-[c-z]|A-[C-Z])$/.test(range) && !(/^\d/.test(range) && /length|numbered/.test(text))
        ? range
        : [];
    });
    const classes = CLASSES.flatMap(([pattern, some]) =>
      pattern.test(
        text.replace(new RegExp(`(?:(?:lower|upper)case |English |Latin )*(?:letters?|digits?),? ${LITERAL}`, "g"), ""),
      )
        ? some
        : [],
    );
    for (const range of [...own, ...classes.filter((one) => !own.some(([first]) => isInRange(first, one)))])
      ranges.add(range);
    for (const literal of sentence.literals.flatMap((one) => one.split(/(?<=.), /))) {
      const isListing =
        new Set(literal).size === literal.length && new RegExp(`characters:? ${LITERAL}\\W*$`, "u").test(text);
      if ([...literal].length === 1 || isListing) for (const character of literal) characters.add(character);
      if (/^(?:\d-\d|[a-z]-[a-z]|[A-Z]-[A-Z])$/.test(literal)) ranges.add(literal);
    }
    for (const [name, signs] of Object.entries(SIGNS))
      if (new RegExp(`\\b${name}\\b`).test(text) && sentence.literals.length === 0)
        for (const sign of signs) characters.add(sign);
  }
  const isAnyLetter =
    ![...ranges].some((range) => /^[a-z]/i.test(range)) &&
    characters.size === 0 &&
    sentences.some(({ text }) => /\bletters?\b/.test(text));
  return { ranges: [...ranges, ...(isAnyLetter ? ["a-z", "A-Z"] : [])], characters: [...characters] };
}

/** The sentences that name a value, and those from its description up to that of the next line's text. */
function sentencesOn(value: Value, draft: Draft, sentences: readonly Sentence[]): Sentence[] {
  const { at = Number.NaN } = value.clue;
  const next = draft.values.find(({ row, clue, isText }) => row !== value.row && isText && (clue.at ?? 0) > at)?.clue
    .at;
  return sentences.filter(({ text, at: start, part }) => {
    const named = valuesIn(draft, text).filter(({ isText }) => isText);
    const isWithin =
      part === "input" && start + text.length > at && (next === undefined || start + text.length < next || start <= at);
    return named.includes(value) || (isWithin && (named.length === 0 || start <= at));
  });
}

function alphabetsFrom(value: Value, sentences: readonly Sentence[]): string[] {
  const { ranges, characters } = namedIn(sentences);
  const seen = [...new Set(value.words.join(""))];
  const words = sentences.flatMap(({ literals }) => literals).filter((word) => /^\S+$/.test(word));
  const isChoice =
    !(value.isSpelled && value.length) &&
    value.words.some(({ length }) => length > 1) &&
    value.words.every((word) => words.includes(word));
  if (isChoice) return [choiceOf(words.filter((word) => word.length > 1 || value.words.includes(word)))];
  const space = value.isLine ? [" "] : [];
  // A class that the samples never use is likelier about something else.
  const used = ranges.filter(
    (range) =>
      seen.some((one) => isInRange(one, range) && !characters.includes(one)) ||
      characters.length === 0 ||
      (/[a-z]/i.test(range) && ranges.length > 1),
  );
  const all = [...characters.filter((one) => one !== " "), ...space].filter(
    (one) => !used.some((range) => isInRange(one, range)),
  );
  if (used.length + all.length === space.length) return [];
  if (!value.isSpelled) {
    const spelled = used.flatMap((range) =>
      Array.from({ length: range.charCodeAt(2) - range.charCodeAt(0) + 1 }, (_, at) =>
        String.fromCharCode(range.charCodeAt(0) + at),
      ),
    );
    return value.words.every(({ length }) => length === 1) ? [choiceOf([...spelled, ...all])] : [];
  }
  return [
    quoted(
      all,
      used.map((range) => range.replace("0-1", "01")),
    ),
  ];
}

/** Gives each text its alphabet, and returns the sentences that did so. */
export function readAlphabets(draft: Draft, sentences: readonly Sentence[], story: readonly Sentence[]): Set<Sentence> {
  const used = new Set<Sentence>();
  for (const value of draft.values.filter(({ isText }) => isText)) {
    const own = sentencesOn(value, draft, sentences);
    if (value.clue.isNumeral) {
      const said = (pattern: RegExp): boolean => sentences.some(({ text }) => pattern.test(text));
      draft.setAlphabet(value, said(/binary/) ? '"01"' : '"0-9"');
      if (!said(/may [^,]*leading/))
        draft.add(value.row, `${value.name}[1] != "0"`, `${value.name}[1] != "0" or |${value.name}| = 1`);
      continue;
    }
    const hasForm = own.some(
      ({ text, literals }) => /\bformat\b|\bform\b|格式/.test(text) && literals.some(({ length }) => length > 2),
    );
    const describesAlphabet = (one: Sentence): boolean =>
      /consist|contain|only|either|组成|包含|构成/.test(one.text) || one.literals.some(({ length }) => length === 1);
    const tries = [
      own.slice(0, 1).filter(({ literals }) => literals.length === 0 && own.every((one) => one.literals.length === 0)),
      own,
      sentences,
      story.filter(({ literals }) => literals.length > 0),
      story.filter(describesAlphabet),
    ];
    const source = hasForm
      ? undefined
      : tries.find((some) => alphabetsFrom(value, some).some((alphabet) => draft.setAlphabet(value, alphabet)));
    // Copied text has lost its quotes, but still has each character on its own.
    const isListed = (one: string): boolean =>
      [...own, ...story].some(({ quote }) =>
        quote.split(/[\s,，、；。()（）]|(?<=\S)[.;:]$|\p{sc=Han}/u).includes(one),
      );
    const seen = new Set(value.isSpelled ? value.words.join("") : value.words);
    if (!source && !hasForm && seen.size > 1 && [...seen].every(isListed))
      draft.setAlphabet(value, charactersIn(value));
    for (const sentence of source ?? [])
      if (Object.values(namedIn([sentence])).flat().length + sentence.literals.length > 0) used.add(sentence);
  }
  return used;
}

function allow(context: Context, place: number, numbers: readonly string[]): boolean {
  const { draft } = context;
  const values = subjectsAt(
    context,
    place,
    (value) =>
      !value.isCount &&
      value.words.every(
        (word) => numbers.includes(word) || (value.isText && [...word].every((one) => numbers.includes(one))),
      ),
  );
  const isRun = numbers.every((number, at) => Number(number) === Number(numbers[0]) + at);
  return (
    values.length > 0 &&
    values.every((value) =>
      value.isText
        ? draft.setAlphabet(value, quoted(numbers))
        : draft.add(
            value.row,
            isRun ? `${numbers[0]} <= ${itemOf(value)} <= ${numbers.at(-1)}` : `${value.name} in ${choiceOf(numbers)}`,
          ),
    )
  );
}

const NUMBER = `(?:[-+]?\\d+|${LITERAL})`;

/** Such as "is 0 or 1", and `a[i]∈{1,2,5}`. */
export const CHOICES: Extractor = {
  pattern: new RegExp(
    `(?:∈ ?\\{|(?:is|are|be|either|of|equals?|equal to|numbers?|integers?)[:,]? \\(?|\\]=|\\()(${NUMBER}(?:(?:,|,? ?or |,? ?and )(?:\\S+=)?${NUMBER})+)(?![\\w^*≤<…]|,…)`,
    "gu",
  ),
  read({ 0: whole, 1: list, index, input }, context) {
    const numbers = (list.replace(/\S+=/g, "").match(new RegExp(NUMBER, "gu")) ?? []).map((one) =>
      (literalOf(context.sentence, one) ?? one).replace("+", ""),
    );
    const isChoice = /∈|or |^\]=/.test(whole) || /\b1 of\b|following|consist/.test(input);
    return (
      isChoice &&
      numbers.every((one) => /^-?\d+$/.test(one)) &&
      allow(
        context,
        index,
        numbers.sort((a, b) => Number(a) - Number(b)),
      )
    );
  },
};
