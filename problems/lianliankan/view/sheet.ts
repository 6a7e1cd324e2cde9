// Where the cells of a close-up go in a drawing.
import type { Cell } from "../puzzle/board.ts";
import { type CloseUp, sidesOf } from "../puzzle/close-up.ts";

export interface Slot {
  /** The row or column of the board. There is none in a gap. */
  readonly line?: number;
  /** Its number, an ellipsis for a gap, or nothing outside the board. */
  readonly label: string;
  /** Its place in the close-up's grid. */
  readonly index?: number;
}

export interface Sheet {
  readonly rows: readonly Slot[];
  readonly cols: readonly Slot[];
  /** For each row and column of the drawing. There is no kind in a gap, or outside the board. */
  readonly kinds: readonly (readonly (number | undefined)[])[];
  /** A cell of the board, as a row and a column of the drawing. */
  place(cell: Cell): Cell;
}

export const GAP = "…";

function slotsOf(lines: readonly number[], side: number, used: readonly number[], firstLine: number): Slot[] {
  const outside = (line: number): Slot[] => (used.includes(line) ? [{ line, label: "" }] : []);
  const shown = lines.flatMap((line, index): Slot[] => [
    ...(index > 0 && line > lines[index - 1] + 1 ? [{ label: GAP }] : []),
    { line, index, label: String(line + firstLine) },
  ]);
  return [...outside(-1), ...shown, ...outside(side)];
}

/** The sheet gets a lane outside the board on each side where a `used` cell lies. Lines are numbered from `firstLine`. */
export function sheetOf(view: CloseUp, used: readonly Cell[], firstLine = 1): Sheet {
  const [height, width] = sidesOf(view);
  const rows = slotsOf(
    view.rows,
    height,
    used.map(({ row }) => row),
    firstLine,
  );
  const cols = slotsOf(
    view.cols,
    width,
    used.map(({ col }) => col),
    firstLine,
  );
  const grid = view.grid.map((row) => row.split(" ").map(Number));
  return {
    rows,
    cols,
    kinds: rows.map(({ index: row = -1 }) => cols.map(({ index: col = -1 }) => grid[row]?.[col])),
    place: ({ row, col }) => ({
      row: rows.findIndex(({ line }) => line === row),
      col: cols.findIndex(({ line }) => line === col),
    }),
  };
}
