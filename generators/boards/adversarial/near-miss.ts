import { EMPTY } from "../../../problems/lianliankan/puzzle/board.ts";
import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { randomRoute, randomTurns, walled } from "../parts/corridor.ts";
import { linkerFor } from "../parts/linkers.ts";

export const nearMiss: Generator = {
  name: "near-miss",
  summary: phrase.builtIn.nearMiss,
  shape: sidesBetween(2, 9),
  make(random, shape, rules, index) {
    const needed = rules.turns + (index % 2 === 0 ? 1 : 0);
    const route = randomRoute(random, shape, randomTurns(random, needed), rules);
    if (!route) return undefined;
    const puzzle = walled(shape, route, rules);
    const { board, starts } = puzzle;
    // Holes in the wall add dead ends. The board is dropped if they open a route with fewer turns.
    for (let holes = random.below(Math.min(board.cells.length, 30)); holes > 0; holes--) {
      const cell = random.below(board.cells.length);
      if (!starts.includes(cell)) board.cells[cell] = EMPTY;
    }
    const hasBetter = needed > 0 && linkerFor(board, needed - 1, rules.border).links(starts[0], starts[1]);
    return hasBetter ? undefined : puzzle;
  },
};
