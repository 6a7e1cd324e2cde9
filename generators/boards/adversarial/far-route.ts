import { flip, transpose } from "../../../problems/lianliankan/puzzle/symmetry.ts";
import { phrase } from "../../../words/phrase.ts";
import { eitherWayUp, type Generator } from "../generator.ts";
import { block, cellsAlong, walled } from "../parts/corridor.ts";

export const farRoute: Generator = {
  name: "far-route",
  summary: phrase.builtIn.farRoute,
  shape: (random) => eitherWayUp(random, random.between(3, 40), random.pick([3, 5, random.between(3, 40)])),
  make(random, wanted, rules) {
    const turned = random.chance(0.5);
    const shape = turned ? { rows: wanted.cols, cols: wanted.rows } : wanted;
    if (shape.rows < 2 || shape.cols < 3) return undefined;
    const far = random.chance(0.6) ? shape.rows - 1 : random.between(shape.rows >> 1, shape.rows - 1);
    const left = random.below(shape.cols - 2);
    const right = random.between(left + 2, shape.cols - 1);
    const route = cellsAlong(shape, [
      { row: random.below(Math.min(far, 3)), col: left },
      { row: far, col: left },
      { row: far, col: right },
      { row: random.below(Math.min(far, 3)), col: right },
    ]);
    const puzzle = walled(shape, route, rules);
    if (random.chance(1 / 3)) block(random, puzzle, route, rules);
    const placed = random.chance(0.5) ? flip(puzzle) : puzzle;
    return turned ? transpose(placed) : placed;
  },
};
