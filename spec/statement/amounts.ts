// Bounds that are put in words, such as "its length does not exceed 100".

import type { Value } from "../guess/values.ts";
import { hasOwnLength, isList, itemOf } from "../guess/values.ts";
import type { Context, Extractor } from "./context.ts";
import { addToAll, formulaOf, isDescribedBy, subjectsAt, valuesIn } from "./context.ts";
import { AMOUNT } from "./glossary.ts";
import { LITERAL, literalOf } from "./sentences.ts";

const MOST_DECIMALS = 15;
const LIMIT = `(?<how>atmost|atleast|below|above|exactly|range) (?<first>${AMOUNT})(?:(?<=range \\S+) (?<second>${AMOUNT}))?`;
const NAME = String.raw`\|?[A-Za-z]{1,2}(?:\[[^\]]*\])?\|?`;
const FILLER =
  "is|are|be|will|must|both|all|each|an?|the|and|which|that|its?|whose|values?|integers?|numbers?|positive|non-negative|natural|always|guaranteed|lies?|fits?|into|in|also|strictly|of|with|absolute|by|\\p{sc=Han}{1,3}";
const SUBJECTS = new RegExp(
  `(?<![\\w'])((?:(?!(?:is|an?|be|in|of|it|by|to) [a-z])${NAME}(?:,| and |,and |,?…,?))*(?!(?:is|an|be|in|of|it|by|to)\\b)${NAME})[ ,(]+(?:(?:${FILLER})[ ,]+)*$`,
  "u",
);

/** A character after an amount, unless it only begins a list of those that are allowed. */
const COUNTED = new RegExp(
  `^ (?:(?!from|of)[a-z]+ |\\p{sc=Han}+ ){0,3}(${LITERAL})(?!(?:,| ?or | ?and )${LITERAL})`,
  "u",
);
/** What may follow a bound on a value. Any other word means that the amount counts something else. */
const MAY_FOLLOW =
  /^(?! [a-z]{2})|^ (?:(?:and|in|by|each|that|which|where|for|but|never|cm|km|kg)\b|respectively|representing|denoting|meter|metre|second|minute|dollar|degree)/;

/** An amount in a sentence, such as "atmost 100" or "range 1 n". */
interface Limit {
  readonly how: string;
  readonly low: string;
  readonly high: string;
  /** The sentence before and after the amount. `clause` is the last clause of `before`. */
  readonly before: string;
  readonly after: string;
  readonly clause: string;
}

/**
 * One thing that a limit may be about. Returns undefined if the limit is about something else, or else whether it was
 * added.
 */
type Interpretation = (limit: Limit, context: Context) => boolean | undefined;

function conditionOn(term: string, { how, low, high }: Limit): string {
  const halves = {
    atmost: `${term} <= ${high}`,
    below: `${term} < ${high}`,
    atleast: `${low} <= ${term}`,
    above: `${low} < ${term}`,
  };
  return halves[how as keyof typeof halves] ?? `${low} <= ${term} <= ${high}`;
}

function isUnbounded({ draft }: Context, value: Value): boolean {
  return !draft.boundsOf(value)[1];
}

/** The numbers that a limit names, or else the latest that have no bound yet. */
function numbersFor({ before, after }: Limit, context: Context): Value[] {
  const { draft, sentence } = context;
  // Chinese puts the limit before its noun, and the name before the limit is then a count.
  const noun = /^ ?(?:的|之间的|以内的) (?:\S+ )?(?:integer|real|numbers?)(.{0,12})/.exec(after);
  const isCount =
    (noun !== null && /(?<!is)(?<=[\w)]) $/.test(before)) ||
    /\d (?:\S+ )?$|[Tt]he number of \w+ $/.test(before.replace(SUBJECTS, "")) ||
    /\b[A-Za-z] (?:\w+ )?(?:integers|numbers)\W*(?:\w+ )*$/.test(before);
  const names = [isCount ? "" : SUBJECTS.exec(before)?.[1], noun?.[1]];
  const named = names
    .map((text) => valuesIn(draft, text ?? "").filter(({ isText }) => !isText))
    .find(({ length }) => length > 0);
  // The story words the task like a bound, so it may only bound values that have no bound yet.
  if (named) return named.filter((value) => sentence.part !== "story" || isUnbounded(context, value));
  const open = draft.values.filter((value) => !value.isText && isUnbounded(context, value));
  if (sentence.part === "story") return [];
  if (/\b(?:[Aa]ll|Every)\b|所有/.test(before))
    return open.filter((value) => !value.isCount || /input|输入/.test(before));
  const counts = draft.values.filter((value) => value.isCount && !draft.boundsOf(value).every(Boolean));
  if (/\bnumber of\b|个数|数量|数目/.test(before) && counts.length > 0 && !/—|\bline\b/.test(before))
    return counts.slice(-1);
  const earlier = open.filter((value) => isDescribedBy(draft, value, sentence.at + before.length + (noun ? 30 : 0)));
  const latest = earlier.filter(({ row }) => row === earlier[earlier.length - 1].row);
  const isPlural =
    /integers|numbers|values|coordinates|each|them|both|\[i\]|每/i.test(before.replace(/each line/g, "")) ||
    noun !== null;
  return isPlural && !latest.some(isList) ? latest : latest.slice(-1);
}

/** The words that a limit names, or else all so far whose length has no bound yet. */
function wordsFor({ before }: Limit, context: Context): Value[] {
  const { draft, sentence } = context;
  const isWord = ({ isSpelled }: Value): boolean => isSpelled;
  const named = valuesIn(draft, before.replace(/\b[Ee]ach of them.*/, "")).filter(isWord);
  const open = draft.values.filter(
    (value) =>
      hasOwnLength(value) && isUnbounded(context, value) && isDescribedBy(draft, value, sentence.at + before.length),
  );
  return [named, open].find(({ length }) => length > 0) ?? subjectsAt(context, before.length, isWord);
}

const decimals: Interpretation = ({ after, clause, high }, { draft }) => {
  if (
    !/^ (?:位 ?)?(?:(?:digits?|places?|characters|signs) after|decimal|real)/.test(after) &&
    !/decimals\D*$/.test(clause)
  )
    return undefined;
  const reals = draft.values.filter(
    ({ words, clue, isText }) => !isText && (clue.type === "real" || words.some((word) => word.includes("."))),
  );
  return draft.setDecimals(reals, Math.min(MOST_DECIMALS, Number(high)));
};

const cases: Interpretation = (limit, { draft }) =>
  limit.how === "atmost" && limit.after.startsWith(" cases")
    ? draft.add(undefined, conditionOn("cases", limit))
    : undefined;

const characters: Interpretation = ({ how, low, before, after }, context) => {
  const [, sign] = COUNTED.exec(after) ?? [];
  if (!sign || how === "range" || /length $|consist\w* of $/.test(before)) return undefined;
  const character = literalOf(context.sentence, sign);
  const holders = subjectsAt(
    context,
    before.length,
    ({ isSpelled, words }) => isSpelled && words.join("").includes(character),
  );
  return addToAll(context, holders, () => `${how.replace("at", "at ")} ${low === "1" ? "one" : low} "${character}"`);
};

const length: Interpretation = (limit, context) => {
  const { how, low, before, after, clause } = limit;
  const isStated =
    /^ (?:[\w-]+ ){0,3}(?:characters?|letters?|digits|位)/.test(after) ||
    /\b(?:lengths?|long)\b(?:(?![,(] ?\S+ is).)*$|(?:digits|characters|letters) (?:is )?$/i.test(clause);
  const isImplied =
    /\b(?:size|letters|characters|sequence)\b/.test(clause) && how !== "exactly" && MAY_FOLLOW.test(after);
  // "Digits from 1 to 9" is an alphabet.
  const isAlphabet = how === "range" && /(?:digits|letters) $/.test(clause);
  const words =
    isAlphabet || !(isStated || (isImplied && numbersFor(limit, context).length === 0)) ? [] : wordsFor(limit, context);
  if (words.length === 0) return undefined;
  // "At least one letter that …" is about the letters.
  if (how === "atleast" && !/length $/.test(before) && !/^ characters?\W*$/.test(after)) return false;
  return (
    (how === "exactly" && words.every((word) => word.length === low)) ||
    addToAll(context, words, (word) => conditionOn(word.length ?? `|${word.name}|`, limit))
  );
};

const size: Interpretation = (limit, context) => {
  const { how, high, after, clause } = limit;
  // "Exactly n integers" only repeats the shape.
  if (how === "exactly") return /^ (?:[\w-]+ ){0,2}(?:integers?|numbers?|lines?|spaces?|strings?)/.test(after);
  if (!MAY_FOLLOW.test(after)) return false;
  const [, other] = (how === "range" && /^,? ?or (-1|0)\b/.exec(after)) || [];
  const isAbsolute = /absolute/.test(clause + after.slice(0, 30));
  const values = numbersFor(limit, context);
  const isKept = addToAll(context, values, (value) => {
    const item = itemOf(value);
    const within = conditionOn(isAbsolute ? `|${item}|` : item, limit);
    return other ? `${other} <= ${item} <= ${high}, (${item} = ${other} or ${within})` : within;
  });
  // The lower bound often has an exception, such as the zeros of a diagonal.
  if (!isKept && how === "range") addToAll(context, values, (value) => `${itemOf(value)} <= ${high}`);
  return isKept;
};

const WORDED: Extractor = {
  pattern: new RegExp(LIMIT, "g"),
  read({ groups: { how, first, second } = {}, index, input, 0: whole }, context) {
    const [before, after] = [input.slice(0, index), input.slice(index + whole.length)];
    const clause = before.replace(/^.*(?:[;—]|, (?:and|but|where))/, "");
    const [low, high] = [first, second ?? first].map((amount) => formulaOf(context, amount));
    if (
      !low ||
      !high ||
      (how === "range" && !second) ||
      /\b(?:sum|total)\b|numbered|编号.{0,6}$/i.test(clause) ||
      /^ 编号/.test(after)
    )
      return /numbered|编号/.test(input);
    // Between two values lies what a query is about, and no bound.
    if (how === "range" && [low, high].every((end) => /[A-Za-z]/.test(end))) return true;
    const limit = { how, low, high, before, after, clause };
    return (
      (context.sentence.part === "story" && !/guaranteed/.test(input)
        ? [size]
        : [decimals, cases, characters, length, size]
      ).reduce<boolean | undefined>((isKept, interpret) => isKept ?? interpret(limit, context), undefined) === true
    );
  },
};

const DIGITS: Extractor = {
  pattern: /\b([2-9]|1\d)(?:-digit (?:\w+ )?(?:number|integer)| ?位(?:数| positive integer))/g,
  read: ({ 1: digits, index }, context) =>
    context.sentence.part !== "story" &&
    addToAll(
      context,
      subjectsAt(context, index, (value) => !value.isText && isUnbounded(context, value)),
      (value) => `10^${Number(digits) - 1} <= ${itemOf(value)} < 10^${digits}`,
    ),
};

/** "Positive integers" gives a lower bound to the values that it introduces. */
const SIGN: Extractor = {
  pattern: /\b(positive|non-negative|natural)\b(?= (?:[\w-]+ )?(?:int|number|real)|\W*$| and)/g,
  read({ 1: sign, index, input }, { draft, sentence }) {
    if (sentence.part === "story") return false;
    const [at, before, least] = [sentence.at + index, input.slice(0, index), sign === "non-negative" ? 0 : 1];
    const named = /(?:is|are|be) (?:an? )?$/.test(before) ? valuesIn(draft, before) : [];
    const all = /\b[Aa]ll\b|所有/.test(before) ? draft.values.filter(({ isCount }) => !isCount) : [];
    const near = draft.values.filter(({ clue }) => clue.at !== undefined && clue.at <= at + 12 && clue.at >= at - 30);
    for (const value of [named, all].find((values) => values.length > 0) ?? near)
      if (!value.isText && value.words.every((word) => Number(word) >= least)) draft.about(value).least ??= least;
    return true;
  },
};

const MAY_BE_NEGATIVE: Extractor = {
  pattern: /\b(?:may(?! not)|possibly)\b[^,;]{0,20}(?<!non-)\bnegative/g,
  read({ index }, context) {
    const values = subjectsAt(context, index, ({ isText, isCount }) => !isText && !isCount);
    for (const value of values) context.draft.about(value).isSigned = true;
    return values.length > 0;
  },
};

export const AMOUNTS: readonly Extractor[] = [WORDED, DIGITS, SIGN, MAY_BE_NEGATIVE];
