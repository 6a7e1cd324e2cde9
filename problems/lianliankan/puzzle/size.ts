import { countCells, countQueries, EMPTY, type Input, type Puzzle } from "./board.ts";

interface Size {
  readonly cells: number;
  readonly queries: number;
  readonly tiles: number;
  readonly highestKind: number;
  readonly kindSum: number;
}

/** Below this, counting again is quicker than looking up. */
const WORTH_REMEMBERING = 1000;
const measured = new WeakMap<Input, Size>();

export function sizeOf(input: Input): Size {
  const cells = countCells(input);
  const known = cells > WORTH_REMEMBERING && measured.get(input);
  if (known) return known;
  let tiles = 0;
  let highestKind = 0;
  let kindSum = 0;
  for (const { board } of input) {
    for (let index = 0; index < board.cells.length; index++) {
      const kind = board.cells[index];
      if (kind !== EMPTY) tiles++;
      if (kind > highestKind) highestKind = kind;
      kindSum += kind;
    }
  }
  const size = { cells, queries: countQueries(input), tiles, highestKind, kindSum };
  if (cells > WORTH_REMEMBERING) measured.set(input, size);
  return size;
}

/** The one order on inputs: fewer cells, then fewer queries, then fewer tiles, then lower kinds. */
export function compareSize(first: Input, second: Input): number {
  const byCells = countCells(first) - countCells(second);
  if (byCells !== 0) return byCells;
  const a = sizeOf(first);
  const b = sizeOf(second);
  return a.queries - b.queries || a.tiles - b.tiles || a.highestKind - b.highestKind || a.kindSum - b.kindSum;
}

export function largestBoard(input: Input): number {
  return input.reduce((most, { board }) => Math.max(most, board.cells.length), 0);
}

export function longestSide(input: Input): number {
  return input.reduce((most, { board }) => Math.max(most, board.rows, board.cols), 0);
}

/** At least the bytes of its text. */
export function textLength(input: Input): number {
  const cellBytes = (puzzle: Puzzle): number =>
    puzzle.board.cells.length * (String(sizeOf([puzzle]).highestKind).length + 1);
  return input.reduce((sum, puzzle) => sum + 12 + cellBytes(puzzle) + 18 * puzzle.starts.length, 4);
}
