import { puzzleOf, queriesOf } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { askAtRandom, scatter } from "../parts/scatter.ts";

export const repeats: Generator = {
  name: "repeats",
  summary: phrase.builtIn.repeats,
  shape: sidesBetween(1, 5),
  make(random, shape, rules) {
    const puzzle = askAtRandom(random, scatter(random, shape, 0.45, 1), rules);
    if (!puzzle) return undefined;
    const few = queriesOf(puzzle).slice(0, random.between(1, 4));
    return puzzleOf(
      puzzle.board,
      Array.from({ length: BOUNDS.queries }, () => random.pick(few)),
    );
  },
};
