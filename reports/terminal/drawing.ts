import type { ChalkInstance } from "chalk";
import { type Cell, EMPTY } from "../../puzzle/board.ts";
import type { Scene } from "../scene.ts";

const MOST_ROWS = 24;
const MOST_WIDTH = 110;

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];
const GLYPHS = " │─└││┌├─┘─┴┐┤┬┼";

/** For each cell on a route, the sides through which the line leaves it. */
function sidesAlong(corners: readonly Cell[]): Map<string, number> {
  const sides = new Map<string, number>();
  const open = (row: number, col: number, side: number): unknown =>
    sides.set(`${row},${col}`, (sides.get(`${row},${col}`) ?? 0) | side);
  for (const [at, to] of corners.slice(1).entries()) {
    let { row, col } = corners[at];
    while (row !== to.row || col !== to.col) {
      const [out, back] =
        row < to.row ? [DOWN, UP] : row > to.row ? [UP, DOWN] : col < to.col ? [RIGHT, LEFT] : [LEFT, RIGHT];
      open(row, col, out);
      if (row === to.row) col += Math.sign(to.col - col);
      else row += Math.sign(to.row - row);
      open(row, col, back);
    }
  }
  return sides;
}

function centred(text: string, width: number, left = " ", right = " "): string {
  const before = (width - text.length) >> 1;
  return left.repeat(before) + text + right.repeat(width - text.length - before);
}

/** The lines of a board with its ends in brackets, its path, and an X on `marked`. Nothing, if it would not fit a screen. */
export function drawScene(
  { board, start, goal, path = [] }: Partial<Scene> & Pick<Scene, "board">,
  paint: ChalkInstance,
  marked?: Cell,
): string[] | undefined {
  if (board.rows > MOST_ROWS || board.cols * 3 > MOST_WIDTH) return undefined;
  const width = Math.max(String(Math.max(...board.cells)).length, String(board.cols).length) + 2;
  if (board.cols * width > MOST_WIDTH) return undefined;
  const span = (size: number, used: number[]): number[] => {
    const first = Math.min(0, ...used);
    return Array.from({ length: Math.max(size - 1, ...used) - first + 1 }, (_, at) => first + at);
  };
  const rows = span(
    board.rows,
    path.map(({ row }) => row),
  );
  const cols = span(
    board.cols,
    path.map(({ col }) => col),
  );
  const sides = sidesAlong(path);

  const draw = (row: number, col: number): string => {
    const is = (cell?: Cell): boolean => cell?.row === row && cell.col === col;
    const onBoard = row >= 0 && row < board.rows && col >= 0 && col < board.cols;
    const kind = onBoard ? board.cells[row * board.cols + col] : EMPTY;
    const open = sides.get(`${row},${col}`) ?? 0;
    const [left, right] = [LEFT, RIGHT].map((side) => (open & side ? "─" : " "));
    if (is(start) || is(goal)) return paint.bold.yellow(centred(`[${kind}]`, width, left, right));
    if (is(marked)) return paint.bold.red(centred("X", width, left, right));
    if (open) return (marked ? paint.red : paint.green)(centred(GLYPHS[open], width, left, right));
    return kind === EMPTY ? paint.dim(centred(onBoard ? "·" : "", width)) : centred(String(kind), width);
  };
  const label = (index: number, size: number): string => (index >= 0 && index < size ? String(index + 1) : "");
  const gutter = String(board.rows).length;
  return [
    paint.dim(`${" ".repeat(gutter)} ${cols.map((col) => centred(label(col, board.cols), width)).join("")}`),
    ...rows.map(
      (row) => `${paint.dim(label(row, board.rows).padStart(gutter))} ${cols.map((col) => draw(row, col)).join("")}`,
    ),
  ];
}
