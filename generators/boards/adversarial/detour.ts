import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { linkerFor } from "../parts/linkers.ts";
import { askWhere, scatter } from "../parts/scatter.ts";

export const detour: Generator = {
  name: "detour",
  summary: phrase.builtIn.detour,
  shape: sidesBetween(4, 9),
  make(random, shape, rules) {
    const board = scatter(random, shape, 0.1 + 0.15 * random.fraction(), 1);
    const linker = linkerFor(board, rules.turns, rules.border);
    let detours = 0;
    const puzzle = askWhere(random, board, (start, goal) => {
      if (linker.linksBetweenEnds(start, goal)) return false;
      if (!linker.links(start, goal)) return random.chance(0.3);
      detours++;
      return true;
    });
    return detours > 0 ? puzzle : undefined;
  },
};
