import { filledBoard, puzzleOf, type Query, type Shape } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { plainKinds } from "../parts/scatter.ts";

const SHAPES: readonly Shape[] = [
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 1],
  [2, 2],
  [1, 4],
  [4, 1],
].map(([rows, cols]) => ({ rows, cols }));

/** A cell is empty or holds one of two kinds. */
const BOARDS = SHAPES.flatMap((shape) =>
  Array.from({ length: 3 ** (shape.rows * shape.cols) }, (_, layout) => ({ shape, layout })),
);

export const TINY_BOARDS: number = BOARDS.length;

export const UP_TO_THREE_CELLS: number = BOARDS.findIndex(({ shape }) => shape.rows * shape.cols > 3);

export const tiny: Generator = {
  name: "tiny",
  summary: phrase.builtIn.tiny,
  shape: (_random, index) => BOARDS[index % TINY_BOARDS].shape,
  make(_random, { rows, cols }, rules, index) {
    const board = filledBoard(rows, cols);
    const { layout } = BOARDS[index % TINY_BOARDS];
    const cells = Array.from({ length: Math.min(rows * cols, 7) }, (_, cell) => cell);
    for (const cell of cells) board.cells[cell] = plainKinds(rules, Math.floor(layout / 3 ** cell) % 3);
    const queries = cells
      .flatMap((start) => cells.map((goal): Query => [start, goal]))
      .filter(([start, goal]) => start !== goal || rules.sameCell !== "either");
    return queries.length > 0 ? puzzleOf(board, queries.slice(0, BOUNDS.queries)) : undefined;
  },
};
