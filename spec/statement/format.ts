// Clues from a template of the input, as in AtCoder's statements, which has a line of names for each line of input.

import type { Clue, Clues } from "../guess/clues.ts";
import { asFormula, nameOf } from "../guess/clues.ts";
import type { Sentence } from "./sentences.ts";
import { LITERAL, literalOf, plainFormulas } from "./sentences.ts";

interface Item {
  readonly base: string;
  /** The parts of its index. */
  readonly indexes: readonly string[];
  readonly row: number;
}

const ITEM = /([A-Za-z]+)(?:\[((?:[^[\]]|\[[^\]]*\])*)\])?/g;
const DOWNWARDS = /^[⋮…:. ]+$/;
/** A name that stands for a whole case or query, which is drawn further down. */
const PLACEHOLDER = /^(?:case|test|query|event|operation)/i;
const NAMES = String.raw`((?: [A-Za-z]{1,3}(?:\[\w+\])?){0,5})`;
const BRANCH = new RegExp(
  `(?:^(?:\\(\\d\\) ?|\\d\\. ?)?|(?:\\bas |form |: ?)(?=\\S+ [A-Za-z]\\b))(?:(\\d|[A-Z][A-Za-z]*(?= [a-z]\\b))|(${LITERAL}))${NAMES}(?:$| ?[—:(,]|\\.$)`,
);

/** Copied text has lost the marks of its indexes, as in `A1,N` or `query2`. */
function withIndexes({ quote, text }: Sentence): string {
  if (/[_[]|(?!query|case|test)\b[A-Za-z]{4}/.test(quote)) return text;
  return quote.replace(/(query|case|test|[A-Za-z])((?:(?!\1\w*,)[\w,+-])*)/g, (_, base: string, index: string) =>
    index ? `${base}[${index}]` : base,
  );
}

function isTemplateLine(text: string): boolean {
  const words = text.replace(ITEM, (_, base: string, index) =>
    index || base.length < 3 || PLACEHOLDER.test(base) ? "" : base,
  );
  return /^[ ⋮…:.,]*$/.test(words);
}

function itemsIn(line: string, row: number): Item[] {
  return Array.from(line.matchAll(ITEM), ([, base, index = ""]) => ({
    base,
    indexes: index ? index.split(",") : [],
    row,
  }));
}

/**
 * The branches of a "one of": lines that begin with a number or a keyword, such as "1 l r", in a template, a list or
 * quotes.
 */
export function branchesIn(sentences: readonly Sentence[]): Clues["branches"] {
  const branches = new Map<string, Clue[]>();
  for (const sentence of sentences) {
    const [, digit, literal, names] = BRANCH.exec(sentence.text) ?? [];
    const opening = digit ?? (literal && literalOf(sentence, literal));
    for (const line of [
      ...(opening ? [opening + names] : []),
      ...sentence.literals.filter((text) => text.includes(" ")),
    ]) {
      const [word, ...rest] = plainFormulas(line.replace(/^(\S+) /, "$1\n")).split(/\s+/);
      const items = itemsIn(rest.join(" "), 0);
      if (items.length !== rest.length || items.some(({ base }) => base.length > 3) || branches.has(word)) continue;
      branches.set(
        word,
        items.map(({ base, indexes: [index] }) => ({
          base,
          index: /^\d/.test(index) ? index : undefined,
          at: sentence.at,
        })),
      );
    }
  }
  return branches;
}

function countOf(first: string, last: string): string {
  return first === "1" ? last : `${last}${first === "0" ? "+1" : `-${Number(first) - 1}`}`.replace(/-1\+1$/, "");
}

/** Returns undefined if the statement has no template. */
export function cluesFromTemplate(sentences: readonly Sentence[], all: readonly Sentence[]): Clues | undefined {
  const lines = sentences.map(withIndexes).filter(isTemplateLine);
  const items = lines.flatMap(itemsIn);
  if (items.length === 0 || !sentences.some(({ text }) => /format|格式|形式/i.test(text))) return undefined;
  const values: Clue[] = [];
  const isName = (word: string): boolean => values.some((clue) => nameOf(clue) === word);
  let [cases, within]: [Clues["cases"], string?] = [undefined];
  for (const [at, item] of items.entries()) {
    const { base, indexes, row } = item;
    const same = items.filter((other) => other.base === base && other.indexes.length > 0);
    const [first, last] = [same[0], same[same.length - 1]];
    const skipped = lines.slice(
      /^\d+$/.test(last?.indexes[0]) ? Math.max(first.row, last.row - 1) : first?.row,
      last?.row ?? 0,
    );
    const goesDown = skipped.some((line) => DOWNWARDS.test(line));
    const onRow = same.filter((other) => other.row === first.row);
    const goesAcross = onRow.length > 1 && (goesDown || lines[first.row].includes("…"));
    if (indexes.length === 0 || !(goesDown || goesAcross)) {
      const index = indexes.join("").replace(/^[ij]$/, "") || undefined;
      if (!isName(nameOf({ base, index }) ?? "") && !PLACEHOLDER.test(base))
        values.push({ base, index, rounds: within });
      continue;
    }
    if (items.indexOf(first) !== at) continue;
    // With no comma, an index such as 1W is a row and a column.
    const partsOf = ({ indexes: own }: Item): readonly string[] =>
      goesDown && goesAcross && own.length === 1 ? [own[0][0], own[0].slice(1)] : own;
    const [from, across, down] = [first, onRow[onRow.length - 1], last].map(partsOf);
    const start = from[from.length - 1];
    const rounds: string | undefined = goesDown ? asFormula(countOf(from[0], down[0]), isName) : within;
    const end = across[across.length - 1];
    if (!PLACEHOLDER.test(base))
      values.push({
        base,
        rounds,
        isIndexed: true,
        ...(goesAcross && { length: asFormula(countOf(start, end), isName), first: start }),
      });
    else if (/^(?:case|test)/i.test(base) && row === 1) cases = "counted";
    else within = rounds;
  }
  return { values, branches: branchesIn([...sentences, ...all]), cases };
}
