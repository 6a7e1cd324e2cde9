// Gets a board from a generator, retrying until one lies in the domain.
import type { Puzzle, Shape } from "../../problems/lianliankan/puzzle/board.ts";
import { leastShape, nearestShape, partInDomain } from "../../problems/lianliankan/puzzle/domain.ts";
import type { Rules } from "../../problems/lianliankan/puzzle/rules.ts";
import { Random } from "../random-source.ts";
import { shapeFor } from "./fit.ts";
import type { Generator } from "./generator.ts";
import { SMALL_MIX } from "./small-mix.ts";

const TRIES = 300;
const CELLS_TO_TRY = 20_000_000;
/** After `where` has refused this many boards, shapes that the generator never chooses are tried. */
const REFUSALS = 10;
const OTHER_SIDES = 20;

function anyShape(random: Random, rules: Rules): Shape {
  const { rows, cols } = leastShape(rules);
  return nearestShape({ rows: rows + random.below(OTHER_SIDES), cols: cols + random.below(OTHER_SIDES) }, rules);
}

/** One puzzle, or nothing if the generator cannot make one in this shape under these rules. */
export function draw(
  generator: Generator,
  random: Random,
  rules: Rules,
  index: number,
  fixed: Partial<Shape> = {},
): Puzzle | undefined {
  for (let tries = 0, cells = 0, refusals = 0; tries < TRIES && cells < CELLS_TO_TRY; tries++) {
    const chosen = rules.where && refusals >= REFUSALS ? anyShape(random, rules) : generator.shape(random, index);
    const shape = shapeFor({ rows: fixed.rows ?? chosen.rows, cols: fixed.cols ?? chosen.cols }, rules);
    const made = generator.make(random, shape, rules, index);
    const [puzzle] = partInDomain(made ? [made] : [], rules);
    if (puzzle || (made && !rules.where)) return puzzle;
    if (made) refusals++;
    cells += shape.rows * shape.cols;
  }
  return undefined;
}

const STEADY_DRAWS = 10;

/** Whether the rules leave enough boards to test with: some generator makes one every time. */
export function canDraw(rules: Rules): boolean {
  const random = new Random("can draw");
  const indexes = [...new Array(STEADY_DRAWS).keys()];
  return SMALL_MIX.some(([generator]) => indexes.every((index) => draw(generator, random, rules, index)));
}
