import { mapKinds } from "../../../problems/lianliankan/puzzle/board.ts";
import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { edgeKinds } from "../parts/edge-kinds.ts";
import { askAtRandom, plainKinds, scatter } from "../parts/scatter.ts";

export const wideKinds: Generator = {
  name: "wide-kinds",
  summary: phrase.builtIn.wideKinds,
  shape: sidesBetween(1, 4),
  make(random, shape, rules, index) {
    const puzzle = askAtRandom(random, scatter(random, shape, 0.55, plainKinds(rules, 2)), rules);
    const kinds = edgeKinds(rules);
    const [first, second] = [
      kinds[index % kinds.length],
      random.chance(0.5) ? 1 : random.between(1, kinds[index % kinds.length]),
    ];
    return puzzle && { ...puzzle, board: mapKinds(puzzle.board, (kind) => (kind === 1 ? first : second)) };
  },
};
