// Bounds on a sum, and characters that an input has just once.

import type { Value } from "../guess/values.ts";
import { hasOwnLength, isList, isMany } from "../guess/values.ts";
import type { Context, Extractor } from "./context.ts";
import { addToAll, formulaOf, subjectsAt, valuesIn } from "./context.ts";
import { AMOUNT } from "./glossary.ts";
import { LITERAL, literalOf } from "./sentences.ts";

/** A total length that names no word is about all the words. */
function lengthsIn(context: Context, place: number, said: string): Value[] {
  const all = context.draft.values.filter(hasOwnLength);
  const isNamed = valuesIn(context.draft, said).some(({ isSpelled }) => isSpelled);
  return !isNamed && all.length > 1 ? all : subjectsAt(context, place, ({ isSpelled }) => isSpelled);
}

const SUM: Extractor = {
  pattern: new RegExp(
    `(?:(?:\\b[Ss]um|\\b[Tt]otal) (?<after>.{1,120}?)|∑ ?(?:[_^]\\S+ |[_^]\\{[^}]*\\}|\\^\\w)* ?(?<sigma>[^≤=]+)|(?<before>[^ ]+) total (?:is |\\p{sc=Han}+ )*)(?:atmost |(?:is|equals|is equal to) (?:exactly )?(?<equal>)|≤)(?<most>${AMOUNT})`,
    "gu",
  ),
  read({ groups: { after, sigma, before, most, equal } = {}, index, input }, context) {
    const { draft } = context;
    const [said, limit] = [after ?? sigma ?? before, formulaOf(context, most)];
    const isOverCases = draft.hasCases && (sigma !== undefined || /cases|test|input|file|数据/.test(input));
    const formula =
      /(?<![\w'])[A-Za-z]{1,2}(?:[*+^][A-Za-z\d]+)+|\b(?!of|in|is|to|by|an|on|it|be|do)[A-Za-z]{2}\b(?!\[)/.exec(
        said,
      )?.[0];
    const values = /lengths?\b/.test(said)
      ? lengthsIn(context, index, said)
      : valuesIn(draft, said.replace(/\ball [A-Za-z] [a-z]/, ""));
    const product = formula && formulaOf(context, formula);
    const terms = product
      ? [product]
      : values.map((value) => (value.isSpelled ? (value.length ?? `|${value.name}|`) : value.name));
    if (!limit || terms.length === 0) return false;
    const conditions = terms.map((term) => `sum ${term} ${equal === undefined ? "<=" : "="} ${limit}`);
    return conditions
      .map((condition, at) => {
        const value: Value | undefined = values[at];
        const isAdded =
          (isOverCases && draft.add(undefined, condition)) ||
          (value && isMany(value) && draft.add(value.row, condition));
        const counts = draft.values.filter(
          ({ name }) => name === value?.row.rounds || (name === value?.length && isList(value)),
        );
        // No term exceeds the sum, and the count of terms hardly does.
        if (isAdded && value?.words.every((word) => !word.startsWith("-")))
          for (const one of [value, ...counts]) draft.about(one).cap ??= limit;
        return isAdded;
      })
      .every(Boolean);
  },
};

const CHARACTER = `(?:${LITERAL}|\\b[A-Z]\\b(?!\\[))`;

const ONCE: Extractor = {
  pattern: new RegExp(
    `(${CHARACTER}(?:(?:,| and )${CHARACTER})*)[^,;]{0,50}?(?:exactly|only) once|exactly 1 \\S+ such that \\S+=(${LITERAL})`,
    "gu",
  ),
  read({ 1: signs, 2: sign }, context) {
    const characters = ((signs ?? sign).match(new RegExp(CHARACTER, "gu")) ?? []).map(
      (one) => literalOf(context.sentence, one) ?? one,
    );
    const holders = (character: string): Value[] =>
      context.draft.values.filter(({ isSpelled, words }) => isSpelled && words.join("").includes(character));
    return characters.every((character) => addToAll(context, holders(character), () => `exactly one "${character}"`));
  },
};

export const COUNTS: readonly Extractor[] = [SUM, ONCE];
