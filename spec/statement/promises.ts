// Promises about a whole list or repeat, and about the kind of a number, such as odd or prime.

import type { Row, Value } from "../guess/values.ts";
import { hasOwnLength, isList, isMany, itemOf } from "../guess/values.ts";
import type { Context, Extractor } from "./context.ts";
import { addToAll, subjectsAt, valuesIn, valuesNamed } from "./context.ts";
import { AMOUNT } from "./glossary.ts";

/** Whether the words before a match deny it, or only describe what a value counts. */
function isNegated({ input, index }: RegExpExecArray): boolean {
  return /\b(?:may|not|number of|any|arbitrary)\b[^,;]*$/.test(input.slice(0, index).replace(/\bany 2\b/, ""));
}

function ruleFor(value: Value, rule: string): string {
  return value.row.values.length === 1 ? rule : `${rule} ${value.name}`;
}

function pairwise({ draft }: Context, values: readonly Value[]): boolean {
  return values.every((later, at) =>
    values.slice(0, at).every((earlier) => draft.add(later.row, `${itemOf(earlier)} != ${itemOf(later)}`)),
  );
}

const DISTINCT: Extractor = {
  pattern:
    /\bdistinct\b|\b[Nn]o 2 [^,;]*?(?:same|equal|coincide|identical)\w*|(?:does|do) not (?:appear|occur|repeat) (?:twice|more than once)|(?:appears?|occurs?)[^,;]*? (?:atmost|exactly) once|atmost 1 [\w ]+ (?:at|in) (?:each|any) (?:coordinate|point|position|cell)|(?:不会|没有|不存在)[^,]*?(?:相同|重合|同1)/g,
  read(match, context) {
    if (isNegated(match)) return true;
    const { draft, sentence } = context;
    const { index, input } = match;
    const isAdjective = /^distinct (?:[\w-]+ )?(?:int|number|digit|string|word|letter|point)/.test(input.slice(index));
    const beside = draft.values.filter(
      ({ clue: { at = -1 } }) => isAdjective && Math.abs(at - sentence.at - index) < 20,
    );
    const named =
      beside.length > 0
        ? beside
        : valuesIn(draft, input.slice(0, index).replace(/\([^()]*≤[^()]*\)|^.*(?:guaranteed|[;—])/g, "")).filter(
            (value) => !value.isCount || !/\b(?:[Aa]ll|[Tt]he) \S+ [a-z]{3}/.test(input),
          );
    const isSingle = (value: Value): boolean => value.length === undefined && !value.isText;
    const isEach = named.every(isMany) && !isAdjective && /\b[Aa]ll\b|pairs|points|\(\S+,\S+\)/.test(input);
    if (named.length > 1 && named.every(isSingle) && !isEach)
      return pairwise(
        context,
        draft.values.filter((value) => named.includes(value)),
      );
    const isGroup = (value: Value): boolean => isMany(value) || value.isSpelled;
    const values = named.some(isGroup) ? named.filter(isGroup) : subjectsAt(context, index, isGroup);
    const [first] = values;
    if (!first) return false;
    const onLine = values.filter((value) => value.row === first.row && !isList(value));
    const places = onLine.filter(({ name }) => /^[xyz]$/.test(name));
    const together = /coordinate|point|position/.test(input) && places.length > 0 ? places : onLine;
    if (together.length < 2)
      return (together.length < onLine.length ? together : values).every((value) =>
        draft.add(value.row, ruleFor(value, "distinct")),
      );
    // No spec rule treats several fields as one group, so each is made distinct, and the sentence is still quoted as
    // unread.
    if (/\b[Aa]ll (?:\w+ ){0,2}(?:numbers|integers|values|results)\b/.test(input) && named.length === 0) {
      for (const value of together) draft.add(value.row, `distinct ${value.name}`);
      pairwise(context, together);
      return false;
    }
    const [some, all] = [together.slice(0, together[2]?.name === "z" ? 3 : 2), together].map(
      (group) => `distinct ${group.map(({ name }) => name).join(" ")}`,
    );
    return named.length > 0 ? draft.add(first.row, all) : draft.add(first.row, some, "distinct");
  },
};

const ORDERS: Record<string, string[]> = {
  increasing: ["increasing", "sorted"],
  "non-decreasing": ["sorted"],
  sorted: ["sorted"],
  chronological: ["sorted"],
  decreasing: ["decreasing", "descending"],
  "non-increasing": ["descending"],
};

const ORDER: Extractor = {
  pattern: new RegExp(`(?:strictly )?(?<![\\w-])(${Object.keys(ORDERS).join("|")})\\b(?: order)?`, "g"),
  read(match, context) {
    if (isNegated(match) || (match[1] === "sorted" && /creasing/.test(match.input))) return true;
    const values = subjectsAt(context, match.index, (value) => isMany(value) && !value.isText);
    return values.some((value) =>
      context.draft.add(value.row, ...ORDERS[match[1]].map((rule) => ruleFor(value, rule))),
    );
  },
};

const PERMUTATION: Extractor = {
  pattern:
    /(?:[01],\S*…\S+|range [01] \S+) (?:\w+ ){0,2}exactly once|\bpermutations?\b(?: of \(?\S+…\S+| of (?:the )?(?:integers |numbers )?range \S+ \S+)?/g,
  read(match, context) {
    const { draft } = context;
    const values = subjectsAt(context, match.index, (value) => isMany(value) && !value.isText && !value.isCount);
    const added = values.map((value) => {
      const { row, length } = value;
      const size = row.isGrid ? `${row.rounds}*${length}` : (length ?? row.rounds);
      return draft.add(
        row,
        ...[`1..${size}`, `0..${size}-1`].map((range) => `${ruleFor(value, "a permutation")} of ${range}`),
      );
    });
    return (
      added.includes(true) ||
      /(?:length|size|number|elements) (?:of|in) (?:the |a )?$/.test(match.input.slice(0, match.index))
    );
  },
};

const KINDS: Record<string, (item: string, by: string) => string> = {
  odd: (item) => `${item} % 2 = 1`,
  even: (item) => `${item} % 2 = 0`,
  prime: (item) => `prime(${item})`,
  multiple: (item, by) => `${item} % ${by} = 0`,
  divisible: (item, by) => `${item} % ${by} = 0`,
};

const KIND: Extractor = {
  pattern: new RegExp(
    `\\b(odd|even|prime)\\b(?! if| though| 次| positions?| number of)|\\b(multiple|divisible) (?:of|by) (${AMOUNT})`,
    "g",
  ),
  read(match, context) {
    const { draft, sentence } = context;
    const { 1: plain, 2: related, 3: by = "", index, input } = match;
    const subject =
      /((?:[^ ,]+(?:,| and )){0,5}[^ (;,]+)[ ,]+(?:(?:is|are|an?|both|always|all|be|will|integers?|positive|guaranteed|to) +)+$/.exec(
        input.slice(0, index),
      )?.[1];
    const beside = draft.values.filter(({ clue: { at = -99 } }) => Math.abs(at - sentence.at - index) < 15);
    const named = valuesIn(draft, subject?.replace(/^.*[;(≤<]/, "") ?? "");
    const values = (named.length > 0 || related ? named : beside).filter(({ isText }) => !isText);
    const divisor = valuesNamed(draft, by)[0];
    const rowOf = (value: Value): Row =>
      (divisor && draft.values.indexOf(divisor) > draft.values.indexOf(value) ? divisor : value).row;
    return (
      !isNegated(match) &&
      values.length > 0 &&
      values.every((value) => draft.add(rowOf(value), KINDS[plain ?? related](itemOf(value), by)))
    );
  },
};

const NOT_ZERO: Extractor = {
  pattern: /\bnon-?(?:zero|0)\b|\bnone of (?:them|which) (?:is|are|equals) 0\b|非零|不 is 0\b/g,
  read: ({ index }, context) =>
    addToAll(
      context,
      subjectsAt(context, index, ({ isText, isCount }) => !isText && !isCount),
      (value) => `${itemOf(value)} != 0`,
    ),
};

const LEADING_ZERO: Extractor = {
  pattern:
    /(?:without|\bno|not|n't)(?: \w+){0,3} (?:leading|starts? with|begins? with) (?:a )?(?:zeroe?s|0s?)|[无没不]\S{0,3}前导 ?[0零]/g,
  read: ({ index }, context) =>
    subjectsAt(context, index, ({ isSpelled }) => isSpelled).every(({ row, name }) =>
      context.draft.add(row, `${name}[1] != "0"`, `${name}[1] != "0" or |${name}| = 1`),
    ),
};

const SAME_LENGTH: Extractor = {
  pattern:
    /(?:same|equal) (?:lengths?|number of (?:letters|characters|digits))|[Ll]engths? [^,;]*?(?:are equal|are the same|相[同等])/g,
  read(_match, { draft }) {
    const [first, ...others] = draft.values.filter(hasOwnLength);
    return others.length > 0 && others.every(({ row, name }) => draft.add(row, `|${name}| = |${first.name}|`));
  },
};

/** Promises that the shape already implies. */
const REDUNDANT: Extractor = {
  pattern:
    /\b(?:not (?:be )?empty|non-?empty|atleast 1 characters?\W*$|no (?:\w+ )?spaces|(?:does|do)(?: not|n't) contain (?:any )?spaces)/g,
  read: () => true,
};

export const PROMISES: readonly Extractor[] = [
  PERMUTATION,
  DISTINCT,
  ORDER,
  KIND,
  NOT_ZERO,
  LEADING_ZERO,
  SAME_LENGTH,
  REDUNDANT,
];
