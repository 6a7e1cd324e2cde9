// Chains such as 1 ≤ l ≤ r ≤ n, as conditions on the lines that have their values.

import type { Draft } from "../guess/draft.ts";
import type { Row, Value } from "../guess/values.ts";
import { hasOwnLength, isMany, itemOf } from "../guess/values.ts";
import type { Context, Extractor } from "./context.ts";
import { RUNNING, valuesNamed } from "./context.ts";
import type { Sentence } from "./sentences.ts";
import { LITERAL, literalOf } from "./sentences.ts";

const RELATION = /[≤≥≠<>=]/;
const SIGNS: Record<string, string> = { "≤": "<=", "≥": ">=", "≠": "!=" };
const NAME = /(\|?)(?<![\d.](?=e\d))([A-Za-z]+)(?:\[([^\]]*)\])?(\|?)/g;
const NAME_ALONE = /^\|?[A-Za-z]+(?:\[[^\]]*\])?\|?$/;

/** Splits at the signs that are not in brackets, and keeps the signs. */
function splitOutside(text: string, sign: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    depth += Number("([{".includes(character)) - Number(")]}".includes(character));
    if (depth === 0 && sign.test(character)) parts.push(character, "");
    else parts[parts.length - 1] += character;
  }
  return parts;
}

/** A chain's terms and relations in turn. A term may be a list, as in 1 ≤ n, m ≤ 100. */
function chainsIn(formula: string): string[][][] {
  const chains: string[][][] = [];
  for (const piece of splitOutside(formula, /[,;]/).filter((text) => !/^[,;]?$/.test(text))) {
    const [chain, open] = [splitOutside(piece, RELATION).map((term) => [term]), chains.at(-1)];
    const last = open?.[open.length - 1] ?? [];
    const isOpen =
      open &&
      (open.length === 1 ||
        chain.length === 1 ||
        (open.length === 3 && /[≤<≥>]/.test(open[1][0]) && chain[1][0] !== "≠" && !NAME_ALONE.test(open[0][0])));
    if (open && isOpen && /[A-Za-z…]/.test(last[last.length - 1]) && /^(?:[|A-Za-z…]|\d+[A-Za-z])/.test(chain[0][0])) {
      last.push(...chain[0]);
      open.push(...chain.slice(1));
    } else chains.push(chain);
  }
  return chains.filter(({ length }) => length > 1);
}

/**
 * A term in the spec's language, or undefined if it names a value that the row cannot see. Adds its values to `named`.
 */
function termOn(
  row: Row,
  term: string,
  draft: Draft,
  sentence: Sentence,
  named: Set<Value>,
  own?: Value,
): string | undefined {
  const visible = [...row.scope, ...row.values];
  let isKnown = true;
  const text = term.replace(NAME, (whole, before: string, base: string, index: string | undefined, after: string) => {
    if (/^(?:min|max|gcd|abs)$/.test(base)) return whole;
    const all = valuesNamed(draft, base, index).filter((one) => visible.includes(one));
    const value = all.find((one) => one === own) ?? all.at(-1);
    if (!value) {
      const factors =
        index === undefined && base.length === 2
          ? [...base].map((letter) => termOn(row, letter, draft, sentence, named))
          : [];
      isKnown &&= /^[ij]$/.test(base) || (factors.length > 0 && factors.every(Boolean));
      return before + (factors.join("*") || base) + after;
    }
    named.add(value);
    if (
      value.isSpelled &&
      ((before && after) ||
        (hasOwnLength(value) && !index && !value.clue.isNumeral && /^[a-z]$/.test(base) && !/[s-w]/.test(base)))
    )
      return value.length ?? `|${value.name}|`;
    if (
      index === undefined ||
      RUNNING.test(index) ||
      (/^[a-z]$/.test(index) && valuesNamed(draft, index).length === 0) ||
      value.clue.index
    )
      return before + itemOf(value) + after;
    const places = index.split(",").map((place) => termOn(row, place, draft, sentence, new Set()));
    isKnown &&= value.length !== undefined && places.every(Boolean);
    return `${before}${value.name}[${places.join("][")}]${after}`;
  });
  return isKnown ? text.replace(new RegExp(LITERAL, "g"), (sign) => `"${literalOf(sentence, sign)}"`) : undefined;
}

function isConstant(term: string): boolean {
  return !/[A-Za-z]/.test(term.replace(/\de\d/, ""));
}

/** In a repeat, a statement's i is the number of the round. */
function withRound(condition: string, row: Row, draft: Draft): string | undefined {
  const index = /(?<!\[)\bi\b/g;
  if (!row.rounds || row.isGrid || !index.test(condition)) return condition;
  const round = draft.roundOf(row);
  return round && condition.replace(index, round);
}

/** Gives one chain of single terms to the first line that sees all its values, or to each such line of a "one of". */
function addChain({ draft, sentence }: Context, chain: readonly string[]): boolean {
  const results: boolean[] = [];
  const subject = chain
    .map((term) => /^\|?([A-Za-z]+)(?:\[([^\]]*)\])?\|?$/.exec(term))
    .map((found) => (found ? valuesNamed(draft, found[1], found[2]) : []));
  // A sentence that introduces one branch of a "one of" is not about the other branches.
  const isOwnBranch = ({ opening, values }: Row): boolean => opening !== "" && values[0]?.clue.at === sentence.at;
  for (const row of draft.rows.filter((one) => !one.opening || isOwnBranch(one) || !draft.rows.some(isOwnBranch))) {
    const several = subject
      .map((values) => values.filter((value) => value.row === row))
      .find(({ length }) => length > 1);
    for (const own of several ?? [undefined]) {
      const named = new Set<Value>();
      const terms = chain.map((term, at) =>
        at % 2 === 1 ? (SIGNS[term] ?? term) : termOn(row, term, draft, sentence, named, own),
      );
      if (!terms.every((term) => term !== undefined) || ![...named].some((value) => value.row === row)) continue;
      const condition = withRound(terms.join(" "), row, draft);
      const isAdded = condition !== undefined && draft.add(row, condition);
      results.push(isAdded);
      const top = terms[terms.length - 1];
      const cap = isConstant(top)
        ? top
        : draft.values.flatMap((value) => (value.name === top ? (draft.about(value).cap ?? []) : []))[0];
      if (
        isAdded &&
        terms.every((term, at) => at % 2 === 0 || /^<|^=/.test(term)) &&
        !/[-/]/.test(terms.slice(2, -1).join("") + (terms.length === 3 ? terms[0] : ""))
      )
        for (const value of named) if (!value.isText || hasOwnLength(value)) draft.about(value).cap ??= cap;
    }
  }
  return results.length > 0 && results.every(Boolean);
}

/** A chain whose values no line sees together is added in halves. */
function addParts(context: Context, chain: readonly string[]): boolean {
  if (addChain(context, chain)) return true;
  if (chain.length <= 3) return chain.every((term, at) => at % 2 === 1 || isConstant(term));
  return [chain.slice(0, 3), chain.slice(2)].map((half) => addParts(context, half)).every(Boolean);
}

/** Reads an order such as `a[1]<a[2]<…<a[n]`. `rest` is the formula with `a[i]` in its place. */
function withoutOrder(context: Context, formula: string): { rest: string; isRead: boolean } {
  const { draft } = context;
  // In "1=a[1]<…<a[n]=m" the ends are given, and bound the items between them.
  const ends = [/^(\w+)=([A-Za-z]+\[\w+\])(?=[≤<].*…)/, /(?<=….*[≤<])([A-Za-z]+\[\w+\])=(\w+)$/].flatMap(
    (end) => end.exec(formula)?.[0] ?? [],
  );
  let isRead = ends.map((end) => addChain(context, end.split(/(=)/))).every(Boolean);
  const rest = ends
    .reduce((text, end) => text.replace(end, end.replace("=", "≤")), formula)
    .replace(
      /([A-Za-z]+)\[[^\]]+\](?:[≤<≥>]\1\[[^\]]+\])*([≤<≥>])…[≤<≥>]\1\[[^\]]+\]|([A-Za-z]+)\[(?:i(?=\][≤<≥>]\3\[i\+1\])|i-1(?=\][≤<≥>]\3\[i\]))\]([≤<≥>])\3\[[^\]]+\]/g,
      (_, ...groups: string[]) => {
        const [base, sign] = groups[0] ? groups : groups.slice(2);
        const order = { "<": "increasing", "≤": "sorted", ">": "decreasing" }[sign] ?? "descending";
        const values = valuesNamed(draft, base, "i").filter(isMany);
        isRead &&=
          values.length > 0 &&
          values.every((value) =>
            draft.add(value.row, value.row.values.at(-1) === value ? order : `${order} ${value.name}`),
          );
        return `${base}[i]`;
      },
    );
  return { rest: rest.replace(/([A-Za-z]+)\[[^\]]+\](?:,\1\[[^\]]+\])*,?…,?\1\[[^\]]+\]/g, "$1[i]"), isRead };
}

/** Such as `(x[i],y[i])≠(x[j],y[j])`, `a[i]≠a[j]` and `(x,y)≠(0,0)`. */
function addDifference(context: Context, left: string, right: string): boolean {
  const { draft, sentence } = context;
  const [lefts, rights] = [left, right].map((side) =>
    splitOutside(side.replace(/^[({](.*)[)}]$/, "$1"), /,/).filter((term) => term !== ","),
  );
  const baseOf = (term: string): string => term.replace(/\[[^\]]*\]/, "");
  const isAnyTwo =
    lefts.map(baseOf).sort().join() === rights.map(baseOf).sort().join() &&
    /\[i/.test(left) &&
    /\[(?:j|k|i'|i,k)/.test(right);
  const values = lefts.flatMap((term) => valuesNamed(draft, baseOf(term), "i"));
  if (isAnyTwo && values.length === lefts.length) {
    const [{ row }] = values;
    if (lefts.map(baseOf).join() !== rights.map(baseOf).join()) return false;
    return draft.add(
      row,
      values.length === row.values.length ? "distinct" : `distinct ${values.map(({ name }) => name).join(" ")}`,
    );
  }
  if (lefts.length === 1) return addChain(context, [left, "≠", right]);
  return draft.rows.some((row) => {
    const named = new Set<Value>();
    const terms = [...lefts, ...rights].map((term) => termOn(row, term, draft, sentence, named));
    const tests = lefts.map((_, at) => `${terms[at]} != ${terms[at + lefts.length]}`);
    return terms.every(Boolean) && [...named].some((value) => value.row === row) && draft.add(row, tests.join(" or "));
  });
}

function readChain(context: Context, chain: readonly string[][]): boolean {
  const { draft, sentence } = context;
  const terms = chain.filter((_, at) => at % 2 === 0).flat();
  const isIndex = (term: string): boolean => /^[ijk]'?$/.test(term) && valuesNamed(draft, term).length === 0;
  if (
    chain
      .slice(0, Math.max(1, chain.length - 2))
      .flat()
      .some(isIndex) &&
    !terms.some((term) => term.includes("["))
  )
    return true;
  // The story words the task like a bound, so only a chain that ends in a constant is taken from it.
  if (sentence.part === "story" && !/guaranteed/.test(sentence.text) && !isConstant(terms[terms.length - 1]))
    return false;
  if (chain.length === 3 && chain[1][0] === "≠")
    return chain[0].every((left) => chain[2].every((right) => addDifference(context, left, right)));
  const singles = chain.reduce<string[][]>(
    (all, list) => all.flatMap((start) => list.filter((term) => term !== "…").map((term) => [...start, term])),
    [[]],
  );
  return singles
    .slice(0, 40)
    .map((single) => addParts(context, single))
    .every(Boolean);
}

/** Strips the brackets and marks around a formula, and any word that ran into it. */
function trimmed(run: string): string {
  let text = run
    .replace(/^(?:[A-Za-z]+(?:\[[^\]]*\])?,?)*\((?<!(?:min|max|gcd|abs)\()(?=[^()]*[≤≥≠<>=])/, "(")
    .replace(/[.,;:]+$|^[.,;:]+/g, "");
  const count = (sign: string): number => text.split(sign).length;
  while (count(")") > count("(")) text = text.replace(/\)[^)]*$/, "");
  while (count("(") > count(")")) text = text.replace(/^[^(]*\(/, "");
  return text.replace(/(?<!min|max|gcd|abs)\(((?:[^()]|\([^()]*\))*[≤≥≠<>=](?:[^()]|\([^()]*\))*)\)/g, ";$1;");
}

/** Such as "If t=1, then", at the start of a sentence. */
const PREMISE = /^If ([^ =≠]+)([=≠])([^ ,]+),? (?:then )?/;

/** A chain that holds only if the sentence's premise does. */
function addImplied(context: Context, [, left, sign, right]: RegExpExecArray, chain: readonly string[][]): boolean {
  const { draft, sentence } = context;
  const whole = [left, sign === "=" ? "≠" : "=", right, "or", ...chain.map(([term]) => term)];
  return (
    chain.every(({ length }) => length === 1) &&
    draft.rows.some((row) => {
      const named = new Set<Value>();
      const terms = whole.map((term, at) =>
        at % 2 === 1 ? (SIGNS[term] ?? term) : termOn(row, term, draft, sentence, named),
      );
      return (
        terms.every(Boolean) && [...named].some((value) => value.row === row) && draft.add(row, `(${terms.join(" ")})`)
      );
    })
  );
}

export const COMPARISONS: Extractor = {
  pattern: /[\w()[\]{}|,;.'…*^/+\ue000-\ue0ff-]*[≤≥≠<>=][\w()[\]{}|,;.'…*^/+≤≥≠<>=\ue000-\ue0ff-]*/g,
  read({ 0: run, index, input }, context) {
    const [before, after, premise] = [input.slice(0, index), input.slice(index + run.length), PREMISE.exec(input)];
    if (/∑ ?\S*$/.test(before)) return false;
    if (premise && before === "If ") return /^ (?:then )?\S*[≤≥≠<>=]/.test(after);
    const isConditional =
      /(?:\b(?:[Ii]f|[Ww]hen|unless|or|either|means)\b|[当若如]|或)[^,;]*$/.test(before) || /^ ?or\b/.test(after);
    const isPromised = context.sentence.part === "limits" || /guaranteed/.test(before) || /^\(\S+\+/.test(run);
    const readOne = (chain: string[][]): boolean => {
      // Elsewhere, an equation only explains what a value means.
      if (chain[1][0] === "=" && !isPromised) return true;
      const isAboutIndexes = chain.flat().some((term) => /^[ij]$/.test(term));
      if (premise && !isAboutIndexes && addImplied(context, premise, chain)) return true;
      const isBound = chain.length > 3 && isConstant(chain[0][0]) && /^[≤<]$/.test(chain[1][0]);
      return (!isConditional || isBound || isAboutIndexes) && readChain(context, chain);
    };
    const { rest, isRead } = withoutOrder(context, trimmed(run));
    return chainsIn(rest).map(readOne).every(Boolean) && isRead;
  },
};
