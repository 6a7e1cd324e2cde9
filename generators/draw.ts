import type { Puzzle, Shape } from "../puzzle/board.ts";
import type { Rules } from "../puzzle/rules.ts";
import type { Generator } from "./generator.ts";
import type { Random } from "./random-source.ts";

const TRIES = 300;
const CELLS_TO_TRY = 20_000_000;

/** One puzzle, or nothing if the generator cannot make one in this shape under these rules. */
export function draw(
  generator: Generator,
  random: Random,
  rules: Rules,
  index: number,
  fixed: Partial<Shape> = {},
): Puzzle | undefined {
  for (let tries = 0, cells = 0; tries < TRIES && cells < CELLS_TO_TRY; tries++) {
    const chosen = generator.shape(random, index);
    const shape = { rows: fixed.rows ?? chosen.rows, cols: fixed.cols ?? chosen.cols };
    const puzzle = generator.make(random, shape, rules, index);
    if (puzzle) return puzzle;
    cells += shape.rows * shape.cols;
  }
  return undefined;
}
