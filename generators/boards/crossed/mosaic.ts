import { filledBoard, puzzleOf, type Query } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { scatter } from "../parts/scatter.ts";
import { ADVERSARIAL } from "../small-mix.ts";
import { routeOf } from "./stretched.ts";

/** A small board, and a wall around it. */
const PATCH = 11;

export const mosaic: Generator = {
  name: "mosaic",
  summary: phrase.builtIn.mosaic,
  shape: (random) => ({ rows: random.between(PATCH, 100), cols: random.between(PATCH, 100) }),
  make(random, shape, rules) {
    const [down, across] = [shape.rows, shape.cols].map((side) => Math.floor(side / PATCH));
    if (down * across === 0) return undefined;
    const board = scatter(random, shape, 0.5, 1);
    const queries: Query[] = [];
    for (const slot of new Set(Array.from({ length: BOUNDS.queries }, () => random.below(down * across)))) {
      const corner = PATCH * (Math.floor(slot / across) * shape.cols + (slot % across));
      const wall = filledBoard(1, PATCH, 1).cells;
      for (let row = 0; row < PATCH; row++) board.cells.set(wall, corner + row * shape.cols);
      const { board: small, starts, goals } = routeOf(random.pick(ADVERSARIAL).name, random, rules);
      const place = (cell: number): number =>
        corner + (Math.floor(cell / small.cols) + 1) * shape.cols + (cell % small.cols) + 1;
      for (const [cell, kind] of small.cells.entries()) board.cells[place(cell)] = kind;
      queries.push([place(starts[0]), place(goals[0])]);
    }
    return puzzleOf(board, queries);
  },
};
