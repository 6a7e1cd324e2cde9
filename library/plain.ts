// Grids as arrays of arrays and cells as objects, which is how a game holds them.
import {
  type Board,
  boardOf,
  type Cell,
  cellAt,
  gridOf,
  type Puzzle as PackedPuzzle,
  puzzleOf,
  queriesOf,
} from "../puzzle/board.ts";
import { outOfBounds } from "../puzzle/bounds.ts";
import { BOUNDS, HDU_RULES, type Rules } from "../puzzle/rules.ts";
import { readInput as readPacked } from "../puzzle/text/read.ts";
import { writeInput as writePacked } from "../puzzle/text/write.ts";
import { Linker } from "../solvers/linker.ts";

/** A board and the queries on it. Rows and columns count from 0. */
export interface Puzzle {
  grid: number[][];
  queries: { from: Cell; to: Cell }[];
}

export interface RuleOptions {
  /** The most turns that a line may make. Default 2. */
  turns?: number;
  /** Whether the line may run around the outside of the board. Default false. */
  border?: boolean;
  /** The answer for a tile and itself. By default it is never asked, and `findPath` finds none. */
  sameCell?: "yes" | "no";
  /** The highest kind of tile. Default 2,147,483,647. */
  maxTile?: number;
}

type Grid = readonly (readonly number[])[];

export function requireWhole(name: string, value: number, lowest: number, highest: number): void {
  if (!Number.isInteger(value) || value < lowest || value > highest) {
    throw new RangeError(`${name} must be a whole number from ${lowest} to ${highest}, not ${String(value)}`);
  }
}

export function rulesOf({
  turns = HDU_RULES.turns,
  border = false,
  sameCell,
  maxTile = HDU_RULES.maxTile,
}: RuleOptions): Rules {
  requireWhole("turns", turns, 0, BOUNDS.turns);
  requireWhole("maxTile", maxTile, 1, BOUNDS.kind);
  if (typeof border !== "boolean") throw new TypeError("border must be true or false");
  if (![undefined, "yes", "no"].includes(sameCell)) throw new TypeError('sameCell must be "yes" or "no"');
  return { turns, border, sameCell: sameCell ?? "either", maxTile };
}

function checkedBoard(grid: Grid): Board {
  if (!grid[0]?.length) throw new RangeError("the grid needs at least one row and one column");
  for (const [row, kinds] of grid.entries()) {
    if (kinds.length !== grid[0].length)
      throw new RangeError(`grid[${row}] has ${kinds.length} cells, but grid[0] has ${grid[0].length}`);
    const col = kinds.findIndex((kind) => (kind | 0) !== kind || kind < 0);
    if (col >= 0) requireWhole(`grid[${row}][${col}]`, kinds[col], 0, BOUNDS.kind);
  }
  return boardOf(grid);
}

function indexOf({ rows, cols }: Board, name: string, { row, col }: Cell): number {
  requireWhole(`${name}.row`, row, 0, rows - 1);
  requireWhole(`${name}.col`, col, 0, cols - 1);
  return row * cols + col;
}

export function pack({ grid, queries }: Puzzle): PackedPuzzle {
  const board = checkedBoard(grid);
  return puzzleOf(
    board,
    queries.map(({ from, to }) => [indexOf(board, "from", from), indexOf(board, "to", to)]),
  );
}

export function unpack(puzzle: PackedPuzzle): Puzzle {
  const { board } = puzzle;
  return {
    grid: gridOf(board),
    queries: queriesOf(puzzle).map(([start, goal]) => ({ from: cellAt(board, start), to: cellAt(board, goal) })),
  };
}

/** The ends and corners of a path with the fewest turns, or null if the two cannot be linked. */
export function findPath(grid: Grid, from: Cell, to: Cell, rules: RuleOptions = {}): Cell[] | null {
  const board = checkedBoard(grid);
  return new Linker(rulesOf(rules)).load(board).path(indexOf(board, "from", from), indexOf(board, "to", to)) ?? null;
}

/** Reads the judge's format, generously. An error names the line and the cause. */
export function readInput(text: string): Puzzle[] {
  return readPacked(text).map(unpack);
}

/** Writes the judge's format, and refuses what the statement does not allow. */
export function writeInput(puzzles: readonly Puzzle[]): string {
  const input = puzzles.map(pack);
  const problem = input.length > 0 ? outOfBounds(input, HDU_RULES) : undefined;
  if (problem) throw new RangeError(`not a valid input: ${problem}`);
  return writePacked(input);
}
