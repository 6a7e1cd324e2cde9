// The values of a guessed shape, with their final names and all that the samples show of them.

import type { Clue } from "./clues.ts";
import { NUMBER, UNNAMED } from "./naming.ts";
import type { Column, Lines, Part, Shape } from "./shape.ts";
import { countAt, fits, ROUND } from "./shape.ts";

export interface Value {
  readonly name: string;
  readonly clue: Clue;
  readonly row: Row;
  /** A count of its items, or of the characters of a word. */
  readonly length?: string;
  /** The index of its first item. */
  readonly first: number;
  readonly isText: boolean;
  /** Whether it is one word, and not a list of them. */
  readonly isSpelled: boolean;
  readonly isLine: boolean;
  /** Whether it gives the length of a list, a word or a repeat. */
  readonly isCount: boolean;
  /** Its words in the samples, and the names of the earlier values that it never exceeds there. */
  readonly words: readonly string[];
  readonly atMost: readonly string[];
}

/** A line of the spec. */
export interface Row {
  readonly indent: number;
  /** What stands before its values, such as `repeat n`. */
  opening: string;
  readonly values: Value[];
  /** The values of earlier lines that it may name. */
  readonly scope: readonly Value[];
  /** The count of the repeat around it. */
  readonly rounds?: string;
  /** Whether its one value stands for the whole repeat. */
  readonly isGrid?: boolean;
}

/** The assumed bound on the lines before a closing line. It is low enough to be within most real bounds. */
const UNCOUNTED_LINES = 50;

interface Seen {
  readonly words: string[];
  atMost?: string[];
  /** The count formulas that always equalled the word's length in characters. */
  asLongAs?: string[];
}

function observe(shape: Shape, inputs: readonly Lines[]): Map<Column, Seen> {
  const all = new Map<Column, Seen>();
  for (const lines of inputs) {
    fits(shape, lines, (column, word, known) => {
      const seen = all.get(column) ?? { words: [] };
      const others = [...known.keys()].filter((name) => name !== column.name && name !== ROUND);
      all.set(column, seen);
      seen.words.push(word);
      seen.atMost = (seen.atMost ?? others).filter((name) => Number(word) <= countAt(name, { known }));
      seen.asLongAs = (
        seen.asLongAs ?? [...others, ...others.flatMap((name) => [`2*${name}`, `${name}-1`]), column.clue?.length ?? ""]
      ).filter((count) => [...word].length === countAt(count, { known }));
    });
  }
  return all;
}

function namesIn(formula: string | undefined): string[] {
  return formula?.match(/[A-Za-z_]\w*/g) ?? [];
}

function columnsIn(parts: readonly Part[]): Column[] {
  return parts.flatMap((part) =>
    "columns" in part ? part.columns : "body" in part ? columnsIn(part.body) : [...part.branches.values()].flat(),
  );
}

function countsIn(parts: readonly Part[]): string[] {
  return parts.flatMap((part) =>
    "body" in part ? [...namesIn("count" in part ? part.count : ""), ...countsIn(part.body)] : [],
  );
}

function closingLine(words: readonly string[]): string {
  return words.map((word) => (/^-?\d+$/.test(word) ? word : `"${word}"`)).join(" ") || "end";
}

class RowMaker {
  readonly rows: Row[] = [];
  private readonly seen: Map<Column, Seen>;
  private readonly counts: Set<string>;
  private readonly names = new Map<string, string>();
  private readonly taken: Set<string>;

  constructor(shape: Shape, inputs: readonly Lines[]) {
    const { parts, cases } = shape;
    const columns = columnsIn(parts);
    this.seen = observe(shape, inputs);
    this.taken = new Set(columns.map(({ name }) => name));
    this.counts = new Set([...countsIn(parts), ...columns.flatMap((column) => namesIn(this.lengthOf(column)))]);
    if (!cases) this.block(parts, 0, []);
    else if ("name" in cases) {
      if (cases.name.startsWith(UNNAMED)) this.names.set(cases.name, this.unusedName("tTQ"));
      this.counts.add(cases.name);
      const [count] = this.line([cases], { indent: 0, opening: "", scope: [] });
      this.line([], { indent: 0, opening: `repeat ${count.name} cases`, scope: [] });
      this.block(parts, 1, []);
    } else {
      this.line([], { indent: 0, opening: `repeat until ${closingLine(cases)}`, scope: [] });
      this.block(parts, 1, []);
    }
  }

  private isText(column: Column): boolean {
    const { words = [], asLongAs = [] } = this.seen.get(column) ?? {};
    const { type, length } = column.clue ?? {};
    const isAsLong = type !== "number" && asLongAs.includes(length ?? "") && words.some((word) => word.length > 1);
    const looksSpelled = !column.clue && new Set(words.map(({ length }) => length)).size > 1 && asLongAs.length > 0;
    return (
      words.some((word) => !NUMBER.test(word)) ||
      (!column.length && (type === "text" || type === "line" || isAsLong || looksSpelled))
    );
  }

  private lengthOf(column: Column): string | undefined {
    if (column.length || !this.isText(column)) return column.length;
    const { asLongAs = [], words = [] } = this.seen.get(column) ?? {};
    const stated = column.clue?.length;
    if (stated && asLongAs.includes(stated)) return stated === "1" ? undefined : stated;
    const plain = asLongAs.filter((count) => /^\w+$/.test(count));
    const varies = new Set(words.map(({ length }) => length)).size > 1;
    // A word may be as long as some count by chance.
    const isSignificant = varies || !column.clue?.isWord || words.length > 5;
    return words.every(({ length }) => length === 1) || !isSignificant
      ? undefined
      : (plain.at(-1) ?? (varies ? asLongAs[0] : undefined));
  }

  private unusedName(letters: string): string {
    const name = [...letters].find((letter) => !this.taken.has(letter)) ?? letters[0] + this.taken.size;
    this.taken.add(name);
    return name;
  }

  private formula(count: string): string {
    return count.replace(/[A-Za-z_]\w*|#/g, (name) => this.names.get(name) ?? name);
  }

  private line(columns: readonly Column[], place: Omit<Row, "values">): Value[] {
    const row: Row = { ...place, values: [] };
    for (const column of columns) {
      const [isText, isCount, length] = [this.isText(column), this.counts.has(column.name), this.lengthOf(column)];
      const { words = [], atMost = [] } = this.seen.get(column) ?? {};
      const letters = column.length ? "abcd" : isCount ? "nmqk" : isText ? "sw" : "xyzuvpe";
      // Unnamed values need a name, and so do those whose name is a keyword of the spec.
      const needsName = /^(?:_|(?:[ij]|in|or|and|sum)$)/.test(column.name);
      if (needsName && (place.opening || !this.names.has(column.name)))
        this.names.set(column.name, this.unusedName(letters));
      const clue = column.clue ?? {};
      row.values.push({
        ...{ name: this.formula(column.name), clue, row, isText, isCount, words },
        ...{
          length: length && this.formula(length),
          first: /^[02]$/.test(clue.first ?? "") && length === clue.length ? Number(clue.first) : 1,
        },
        ...{
          isSpelled: isText && !column.length,
          isLine: column.isLine === true,
          atMost: atMost.map((name) => this.formula(name)),
        },
      });
    }
    this.rows.push(row);
    return row.values;
  }

  private block(parts: readonly Part[], indent: number, outer: readonly Value[], rounds?: string): void {
    let scope = outer;
    for (const part of parts) {
      const place = { indent, opening: "", scope, rounds };
      if ("columns" in part) scope = [...scope, ...this.line(part.columns, place)];
      else if ("branches" in part) {
        this.line([], { ...place, opening: "one of" });
        for (const [word, columns] of part.branches)
          this.line(columns, {
            ...place,
            indent: indent + 1,
            opening: /^\w+$/.test(word) && /^\d/.test(word) ? word : `"${word}"`,
          });
      } else if ("until" in part) {
        const count = this.unusedName("qkp");
        this.line([], {
          ...place,
          opening: `repeat ${count} until ${closingLine(part.until)}  1 <= ${count} <= ${UNCOUNTED_LINES}`,
        });
        this.block(part.body, indent + 1, scope, count);
      } else {
        const [count, columns, [first]] = [this.formula(part.count), columnsIn(part.body), part.body];
        const isJagged = columns.some(({ length }) => length?.includes(ROUND));
        if (
          part.body.length === 1 &&
          "columns" in first &&
          columns.length === 1 &&
          !isJagged &&
          this.lengthOf(columns[0])
        ) {
          scope = [...scope, ...this.line(columns, { ...place, rounds: count, isGrid: true })];
          continue;
        }
        if (isJagged) this.names.set(ROUND, this.unusedName("rp"));
        this.line([], { ...place, opening: `repeat ${isJagged ? `${this.names.get(ROUND)} in 1..` : ""}${count}` });
        this.block(part.body, indent + 1, scope, count);
      }
    }
  }
}

export function rowsOf(shape: Shape, inputs: readonly Lines[]): Row[] {
  return new RowMaker(shape, inputs).rows;
}

export function isList({ length, isSpelled }: Value): boolean {
  return length !== undefined && !isSpelled;
}

/** Whether a case may hold this value more than once. */
export function isMany(value: Value): boolean {
  return isList(value) || value.row.rounds !== undefined;
}

/** The current item, as a condition names it. */
export function itemOf(value: Value): string {
  return value.name + (value.length === undefined ? "" : value.row.isGrid ? "[i][j]" : "[i]");
}

/** Whether the value is a word whose length the input does not give. A single character does not count. */
export function hasOwnLength({ isSpelled, length, words, clue }: Value): boolean {
  return (
    isSpelled && !length && (words.some((word) => word.length > 1) || (clue.isWord === true && clue.length !== "1"))
  );
}

/** What the value's bounds are about: itself, or its length. */
export function measureOf(value: Value): string | undefined {
  return hasOwnLength(value) ? `|${value.name}|` : value.isText ? undefined : itemOf(value);
}
