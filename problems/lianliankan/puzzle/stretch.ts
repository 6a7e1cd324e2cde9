import { EMPTY, filledBoard, type Puzzle, type Shape } from "./board.ts";
import { transpose } from "./symmetry.ts";

/** Shares `extra` new lines among a board's gaps: before its first line, between each two, and after the last. */
export type Spread = (lines: number, extra: number) => number[];

export function inGap(choose: (lines: number) => number): Spread {
  return (lines, extra) => new Array<number>(lines + 1).fill(0).with(choose(lines), extra);
}

function stretchRows({ board, starts, goals }: Puzzle, rows: number, spread: Spread): Puzzle {
  const { cols, cells } = board;
  const ends = new Set([...starts, ...goals]);
  const wallAt = (cell: number): number => (ends.has(cell) ? EMPTY : cells[cell]);
  const stretched = filledBoard(rows, cols);
  const places: number[] = [];
  let row = 0;
  for (const [gap, added] of spread(board.rows, rows - board.rows).entries()) {
    // A new line is open only where a path could cross its gap, so it adds no route and closes none.
    const line = Int32Array.from({ length: added && cols }, (_, col) =>
      gap === 0 || gap === board.rows ? 1 : wallAt((gap - 1) * cols + col) || wallAt(gap * cols + col),
    );
    for (const last = row + added; row < last; row++)
      for (let col = 0; col < cols; col++) stretched.cells[row * cols + col] = line[col];
    if (gap === board.rows) break;
    places.push(row);
    stretched.cells.set(cells.subarray(gap * cols, (gap + 1) * cols), row++ * cols);
  }
  const move = (cell: number): number => places[Math.floor(cell / cols)] * cols + (cell % cols);
  return { board: stretched, starts: starts.map(move), goals: goals.map(move) };
}

/**
 * The same puzzle on a larger board: its walls and corridors grow longer, and their turns stay.
 * A single pair keeps its answer, unless the line may run around the board. Undefined if the shape is too small.
 */
export function stretch(puzzle: Puzzle, { rows, cols }: Shape, spread: Spread): Puzzle | undefined {
  if (rows < puzzle.board.rows || cols < puzzle.board.cols) return undefined;
  return stretchRows(transpose(stretchRows(transpose(puzzle), cols, spread)), rows, spread);
}
