import { Meter } from "../../../solvers/meter.ts";
import { breadthFirst } from "../../../solvers/search/breadth-first.ts";
import { ORDERS } from "../../../solvers/search/directions.ts";
import { visitOnce } from "../../../solvers/zoo/changes.ts";
import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { linkerFor } from "../parts/linkers.ts";
import { askWhere, scatter } from "../parts/scatter.ts";

export const crossing: Generator = {
  name: "crossing",
  summary: phrase.builtIn.crossing,
  shape: sidesBetween(2, 7),
  make(random, shape, rules) {
    const board = scatter(random, shape, 0.15 + 0.2 * random.fraction(), 1);
    const linker = linkerFor(board, rules.turns, rules.border);
    // A search that gives each cell to the first route fails on just these pairs.
    const firstComeFirstServed = breadthFirst({ rules, meter: new Meter() }, visitOnce, random.pick(ORDERS))(board);
    let crossed = 0;
    const puzzle = askWhere(random, board, (start, goal) => {
      if (!linker.links(start, goal)) return random.chance(0.1);
      if (firstComeFirstServed(start, goal)) return false;
      crossed++;
      return true;
    });
    return crossed > 0 ? puzzle : undefined;
  },
};
