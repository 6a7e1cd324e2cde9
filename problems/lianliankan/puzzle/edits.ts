// Changes to one puzzle. They know nothing of solvers, and keep every query on the board.
import { type Board, copyOf, EMPTY, filledBoard, type Puzzle } from "./board.ts";

type Axis = "rows" | "cols";
export const AXES: readonly Axis[] = ["rows", "cols"];

export function lineOf({ cols }: Board, axis: Axis, cell: number): number {
  return axis === "rows" ? Math.floor(cell / cols) : cell % cols;
}

/** A board whose line `at` is the old line `sources[at]`, or empty for −1. Each end goes to `place(line)`, with its tile. */
function withLinesFrom(
  { board, starts, goals }: Puzzle,
  axis: Axis,
  sources: readonly number[],
  place: (line: number) => number,
): Puzzle {
  const next = axis === "rows" ? filledBoard(sources.length, board.cols) : filledBoard(board.rows, sources.length);
  for (let row = 0, index = 0; row < next.rows; row++) {
    const fromRow = axis === "rows" ? sources[row] : row;
    for (let col = 0; col < next.cols; col++, index++) {
      const fromCol = axis === "cols" ? sources[col] : col;
      if (fromRow >= 0 && fromCol >= 0) next.cells[index] = board.cells[fromRow * board.cols + fromCol];
    }
  }
  const move = (cell: number): number => {
    const [row, col] = [lineOf(board, "rows", cell), lineOf(board, "cols", cell)];
    const to = axis === "rows" ? place(row) * next.cols + col : row * next.cols + place(col);
    next.cells[to] = board.cells[cell];
    return to;
  };
  return { board: next, starts: starts.map(move), goals: goals.map(move) };
}

function lines(board: Board, axis: Axis): number[] {
  return [...new Array(board[axis]).keys()];
}

/** Removes consecutive lines. An end on one of them moves to the nearest line that is left. */
export function dropLines(puzzle: Puzzle, axis: Axis, from: number, length: number): Puzzle {
  const kept = lines(puzzle.board, axis).toSpliced(from, length);
  return withLinesFrom(puzzle, axis, kept, (line) =>
    line < from ? line : Math.min(Math.max(from, line - length), kept.length - 1),
  );
}

export function insertEmptyLine(puzzle: Puzzle, axis: Axis, at: number, count = 1): Puzzle {
  const sources = lines(puzzle.board, axis).toSpliced(at, 0, ...new Array<number>(count).fill(-1));
  return withLinesFrom(puzzle, axis, sources, (line) => (line < at ? line : line + count));
}

/** Folds line `at` into the next, keeping the tiles of both. */
export function mergeLines(puzzle: Puzzle, axis: Axis, at: number): Puzzle {
  const { rows, cols } = puzzle.board;
  const cells = copyOf(puzzle.board).cells;
  const [first, stride, onward, length] = axis === "rows" ? [at * cols, 1, cols, cols] : [at, cols, 1, rows];
  for (let cell = first, left = length; left > 0; cell += stride, left--) cells[cell + onward] ||= cells[cell];
  return dropLines({ ...puzzle, board: { rows, cols, cells } }, axis, at, 1);
}

/** Empties a run of cells, except any that is in `spared`. */
export function clearCells(puzzle: Puzzle, from: number, length: number, spared: readonly number[] = []): Puzzle {
  const cells = copyOf(puzzle.board).cells.fill(EMPTY, from, from + length);
  for (const cell of spared) cells[cell] = puzzle.board.cells[cell];
  return { ...puzzle, board: { ...puzzle.board, cells } };
}

/** Moves what is at `from` onto `to`. An end moves with it. */
export function slide({ board, starts, goals }: Puzzle, from: number, to: number): Puzzle {
  const cells = copyOf(board).cells;
  cells[to] = cells[from];
  cells[from] = EMPTY;
  const move = (cell: number): number => (cell === from ? to : cell);
  return { board: { ...board, cells }, starts: starts.map(move), goals: goals.map(move) };
}

export function neighboursOf({ rows, cols }: Board, cell: number): number[] {
  const col = cell % cols;
  return [cell - cols, cell + cols, col > 0 ? cell - 1 : -1, col < cols - 1 ? cell + 1 : -1].filter(
    (next) => next >= 0 && next < rows * cols,
  );
}

/** Without the lines that repeat the one before, where neither holds an end. Every answer stays the same. */
export function squeeze(puzzle: Puzzle): Puzzle {
  return AXES.reduce((current, axis) => {
    const { board } = current;
    const withEnd = new Set([...current.starts, ...current.goals].map((cell) => lineOf(board, axis, cell)));
    const [stride, back, length] = axis === "rows" ? [1, board.cols, board.cols] : [board.cols, 1, board.rows];
    const repeats = (line: number): boolean => {
      for (let cell = line * back, left = length; left > 0; cell += stride, left--) {
        if (board.cells[cell] !== board.cells[cell - back]) return false;
      }
      return true;
    };
    const kept = lines(board, axis).filter(
      (line) => line === 0 || withEnd.has(line) || withEnd.has(line - 1) || !repeats(line),
    );
    return withLinesFrom(current, axis, kept, (line) => kept.indexOf(line));
  }, puzzle);
}
