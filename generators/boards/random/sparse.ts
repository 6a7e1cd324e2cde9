import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { askAtRandom, plainKinds, scatter } from "../parts/scatter.ts";

export const sparse: Generator = {
  name: "sparse",
  summary: phrase.builtIn.sparse,
  shape: sidesBetween(4, 9),
  make: (random, shape, rules) =>
    askAtRandom(
      random,
      scatter(random, shape, 0.15 + 0.2 * random.fraction(), plainKinds(rules, random.between(1, 2))),
      rules,
    ),
};
