export interface Shape {
  readonly rows: number;
  readonly cols: number;
}

/** A grid in row order, in which 0 is empty and any other number is the kind of a tile. */
export interface Board extends Shape {
  readonly cells: Int32Array;
}

/** A place on a board, counted from 0. A path around the outside also has −1, `rows` and `cols`. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** Two indexes into a board's cells. */
export type Query = readonly [start: number, goal: number];

/** A board with its queries, kept in two flat lists so that a query costs no allocation. */
export interface Puzzle {
  readonly board: Board;
  readonly starts: readonly number[];
  readonly goals: readonly number[];
}

/** All that a program reads in one run. */
export type Input = readonly Puzzle[];

export const EMPTY = 0;

const SLAB_CELLS = 4096;
let slab = new Int32Array(0);
let slabUsed = 0;

/** A typed array of its own costs a call to the system's allocator, so small boards are cut from a shared one. */
function emptyCells(length: number): Int32Array {
  if (length <= 16 || length > SLAB_CELLS / 8) return new Int32Array(length);
  if (slabUsed + length > slab.length) [slab, slabUsed] = [new Int32Array(SLAB_CELLS), 0];
  slabUsed += length;
  return new Int32Array(slab.buffer, 4 * (slabUsed - length), length);
}

export function copyOf({ rows, cols, cells }: Board): Board {
  const copy = filledBoard(rows, cols);
  copy.cells.set(cells);
  return copy;
}

export function filledBoard(rows: number, cols: number, kind: number = EMPTY): Board {
  const cells = emptyCells(rows * cols);
  return { rows, cols, cells: kind === EMPTY ? cells : cells.fill(kind) };
}

export function boardOf(grid: readonly (readonly number[])[]): Board {
  return { rows: grid.length, cols: grid[0].length, cells: Int32Array.from(grid.flat()) };
}

export function gridOf({ rows, cols, cells }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) => Array.from(cells.subarray(row * cols, (row + 1) * cols)));
}

export function cellAt({ cols }: Board, index: number): Cell {
  return { row: Math.floor(index / cols), col: index % cols };
}

/** The cell moved down and to the right by this many lines. */
export function shifted({ row, col }: Cell, by: number): Cell {
  return { row: row + by, col: col + by };
}

export function sameCell(first: Cell, second: Cell): boolean {
  return first.row === second.row && first.col === second.col;
}

/** Undefined for a cell outside the board. */
export function kindAt({ rows, cols, cells }: Board, { row, col }: Cell): number | undefined {
  return row >= 0 && row < rows && col >= 0 && col < cols ? cells[row * cols + col] : undefined;
}

export function puzzleOf(board: Board, queries: readonly Query[]): Puzzle {
  return { board, starts: queries.map(([start]) => start), goals: queries.map(([, goal]) => goal) };
}

export function queriesOf({ starts, goals }: Puzzle): Query[] {
  return starts.map((start, at) => [start, goals[at]]);
}

export function countQueries(input: Input): number {
  return input.reduce((sum, { starts }) => sum + starts.length, 0);
}

export function countCells(input: Input): number {
  return input.reduce((sum, { board }) => sum + board.cells.length, 0);
}

export function holdsPair({ cells }: Board, start: number, goal: number): boolean {
  return cells[start] !== EMPTY && cells[start] === cells[goal];
}

export function mapKinds(board: Board, change: (kind: number) => number): Board {
  const changed = copyOf(board);
  const { cells } = changed;
  for (let index = 0; index < cells.length; index++) if (cells[index] !== EMPTY) cells[index] = change(cells[index]);
  return changed;
}

/** The board inside a ring of empty cells, which is all that a line around the outside needs. */
export function ringed({ rows, cols, cells }: Board): Board {
  const ring = filledBoard(rows + 2, cols + 2);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) ring.cells[(row + 1) * ring.cols + col + 1] = cells[row * cols + col];
  }
  return ring;
}

/** Where a cell of `board` lies in `ringed(board)`. */
export function ringedIndex({ cols }: Board, index: number): number {
  return index + 2 * Math.floor(index / cols) + cols + 3;
}
