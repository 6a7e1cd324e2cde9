import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { linkerFor } from "../parts/linkers.ts";
import { askWhere, scatter } from "../parts/scatter.ts";

export const outside: Generator = {
  name: "outside",
  summary: phrase.builtIn.outside,
  shape: sidesBetween(1, 6),
  make(random, shape, { turns }) {
    const board = scatter(random, shape, 0.4 + 0.5 * random.fraction(), 1);
    const [within, around] = [linkerFor(board, turns, false), linkerFor(board, turns, true)];
    let onlyAround = 0;
    const puzzle = askWhere(random, board, (start, goal) => {
      if (within.links(start, goal)) return random.chance(0.3);
      if (!around.links(start, goal)) return false;
      onlyAround++;
      return true;
    });
    return onlyAround > 0 ? puzzle : undefined;
  },
};
