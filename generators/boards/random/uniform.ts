import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { askAtRandom, plainKinds, scatter } from "../parts/scatter.ts";

export const uniform: Generator = {
  name: "random",
  summary: phrase.builtIn.uniform,
  shape: sidesBetween(1, 9),
  make(random, shape, rules) {
    const kinds = plainKinds(rules, random.pick([1, 1, 2, 3, 9]));
    return askAtRandom(random, scatter(random, shape, 0.1 + 0.7 * random.fraction(), kinds), rules);
  },
};
