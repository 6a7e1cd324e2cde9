import type { Cell, Puzzle, Shape } from "../../../problems/lianliankan/puzzle/board.ts";
import type { Rules } from "../../../problems/lianliankan/puzzle/rules.ts";
import { transpose } from "../../../problems/lianliankan/puzzle/symmetry.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Random } from "../../random-source.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { block, cellsAlong, walled } from "../parts/corridor.ts";

/** Each row and column, and the four lanes around the outside. */
export function lanesOf({ rows, cols }: Shape): number {
  return rows + cols + 4;
}

/** A route whose middle leg runs along this row, which may be −1 or one past the last. */
function alongRow(random: Random, shape: Shape, row: number, rules: Rules): Puzzle | undefined {
  if (shape.cols < 3) return undefined;
  const side = (edge: number, other: number): number => (random.chance(0.3) ? edge : other);
  const left = side(0, random.below(shape.cols - 2));
  const right = side(shape.cols - 1, random.between(left + 2, shape.cols - 1));
  const endIn = (col: number): Cell => ({ row: random.below(shape.rows), col });
  const corners = [endIn(left), { row, col: left }, { row, col: right }, endIn(right)];
  const route = cellsAlong(shape, corners).filter((cell) => cell >= 0 && cell < shape.rows * shape.cols);
  const puzzle = walled(shape, route, rules);
  if (random.chance(0.25)) block(random, puzzle, route, rules);
  return puzzle;
}

export const lane: Generator = {
  name: "lane",
  summary: phrase.builtIn.lane,
  shape: sidesBetween(3, 9),
  make(random, { rows, cols }, rules, index) {
    const number = index % lanesOf({ rows, cols });
    if (number < rows + 2) return alongRow(random, { rows, cols }, number - 1, rules);
    const turned = alongRow(random, { rows: cols, cols: rows }, number - rows - 3, rules);
    return turned && transpose(turned);
  },
};
