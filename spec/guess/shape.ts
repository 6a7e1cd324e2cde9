// The shape of an input, which is a spec with no conditions, and matching lines against it.

import type { Clue } from "./clues.ts";

/** In a count, the number of the innermost repeat's round. */
export const ROUND = "#";

/** One value or list of a line. */
export interface Column {
  readonly name: string;
  /** Given for a list, as a formula of earlier names. */
  readonly length?: string;
  /** Whether it is all of its line, spaces included. */
  readonly isLine?: boolean;
  readonly clue?: Clue;
}

export type Part =
  | { readonly columns: readonly Column[] }
  | { readonly branches: ReadonlyMap<string, readonly Column[]> }
  | { readonly count: string; readonly body: readonly Part[] }
  | { readonly until: readonly string[]; readonly body: readonly Part[] };

export interface Shape {
  readonly parts: readonly Part[];
  /**
   * Set if the parts are one of many cases: the count of cases, or the words of the closing line, or no words for end
   * of file.
   */
  readonly cases?: Column | readonly string[];
}

export type Lines = readonly (readonly string[])[];

/** A position in one input, and the single values read so far. */
export interface Cursor {
  readonly lines: Lines;
  readonly at: number;
  readonly known: ReadonlyMap<string, number>;
}

type Visit = (column: Column, word: string, known: Cursor["known"]) => void;

/** The value of a sum of products and powers. It is NaN if a name is not known. */
export function countAt(formula: string, { known }: Pick<Cursor, "known">): number {
  const value = (term: string): number => known.get(term) ?? Number(term || Number.NaN);
  const power = (factor: string): number =>
    factor
      .split("^")
      .map(value)
      .reduce((base, exponent) => base ** exponent);
  const product = (term: string): number => term.split("*").reduce((all, factor) => all * power(factor), 1);
  return (
    known.get(formula) ??
    formula
      .split(/(?=[-+])/)
      .reduce((sum, term) => sum + (term.startsWith("-") ? -1 : 1) * product(term.replace(/^[-+]/, "")), 0)
  );
}

function matchLine(
  columns: readonly Column[] | undefined,
  cursor: Cursor,
  skipped: number,
  visit?: Visit,
): Cursor | undefined {
  const [first] = columns ?? [];
  // An empty list is a blank line, and blank lines have been dropped.
  if (columns?.length === 1 && first.length && countAt(first.length, cursor) === 0) return cursor;
  const [line, known] = [cursor.lines[cursor.at], new Map(cursor.known)];
  const words = first?.isLine && line ? [line.join(" ")] : line;
  let used = skipped;
  for (const column of columns ?? []) {
    const count = column.length ? countAt(column.length, { known }) : 1;
    if (!words || !(count >= 0) || used + count > words.length) return undefined;
    if (!column.length) known.set(column.name, /^\d{1,8}$/.test(words[used]) ? Number(words[used]) : Number.NaN);
    for (let at = 0; visit && at < count; at++) visit(column, words[used + at], known);
    used += count;
  }
  return columns && used === words?.length ? { ...cursor, at: cursor.at + 1, known } : undefined;
}

function matchRounds(count: string, body: readonly Part[], start: Cursor, visit?: Visit): Cursor | undefined {
  const rounds = countAt(count, start);
  let { at } = start;
  if (!(rounds >= 0 && rounds <= start.lines.length)) return undefined;
  for (let round = 1; round <= rounds; round++) {
    const end = match(body, { ...start, at, known: new Map(start.known).set(ROUND, round) }, visit);
    if (!end) return undefined;
    ({ at } = end);
  }
  return { ...start, at };
}

function matchUntil(until: readonly string[], body: readonly Part[], start: Cursor, visit?: Visit): Cursor | undefined {
  const closing = start.lines.findIndex((words, at) => at >= start.at && words.join() === until.join());
  const end = closing < 0 ? undefined : matchRounds(String(closing - start.at), body, start, visit);
  return end?.at === closing ? { ...end, at: closing + 1 } : undefined;
}

/** Where the parts end, if the input has them next. */
export function match(parts: readonly Part[], start: Cursor, visit?: Visit): Cursor | undefined {
  let cursor: Cursor | undefined = start;
  for (const part of parts) {
    if (!cursor) break;
    if ("columns" in part) cursor = matchLine(part.columns, cursor, 0, visit);
    else if ("branches" in part) cursor = matchLine(part.branches.get(cursor.lines[cursor.at]?.[0]), cursor, 1, visit);
    else if ("until" in part) cursor = matchUntil(part.until, part.body, cursor, visit);
    else cursor = matchRounds(part.count, part.body, cursor, visit);
  }
  return cursor;
}

export function fits({ parts, cases }: Shape, lines: Lines, visit?: Visit): boolean {
  const start: Cursor = { lines, at: 0, known: new Map() };
  if (!cases || "name" in cases) {
    const all = cases ? [{ columns: [cases] }, { count: cases.name, body: parts }] : parts;
    return match(all, start, visit)?.at === lines.length;
  }
  const end = lines.length - Math.min(1, cases.length);
  let at = 0;
  while (at < end) {
    const next = match(parts, { ...start, at }, visit)?.at ?? at;
    if (next === at) return false;
    at = next;
  }
  return at === end;
}
