import { mapKinds } from "../../../problems/lianliankan/puzzle/board.ts";
import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { askAtRandom, scatter } from "../parts/scatter.ts";

/** Pairs that look equal once cut to a digit, a byte, 16 or 24 bits, or a float. */
const COLLISIONS: readonly (readonly [number, number])[] = [
  [1, 11],
  [1, 12],
  [1, 129],
  [1, 257],
  [1, 65_537],
  [1, 2 ** 24 + 1],
  [2 ** 24, 2 ** 24 + 1],
  [2 ** 31 - 2, 2 ** 31 - 1],
];

export const collidingKinds: Generator = {
  name: "colliding-kinds",
  summary: phrase.builtIn.collidingKinds,
  shape: sidesBetween(1, 4),
  make(random, shape, rules, index) {
    const allowed = COLLISIONS.filter(([, higher]) => higher <= rules.maxTile);
    if (allowed.length === 0) return undefined;
    const pair = allowed[index % allowed.length];
    // The queries are chosen while the tiles are of one kind, so that many then join the two.
    const puzzle = askAtRandom(random, scatter(random, shape, 0.45, 1), rules);
    return puzzle && { ...puzzle, board: mapKinds(puzzle.board, () => random.pick(pair)) };
  },
};
