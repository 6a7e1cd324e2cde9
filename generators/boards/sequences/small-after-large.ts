import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { askAtRandom, scatter } from "../parts/scatter.ts";

export const smallAfterLarge: Generator = {
  name: "small-after-large",
  summary: phrase.builtIn.smallAfterLarge,
  shape: (random, index) =>
    index % 2 === 0
      ? { rows: random.between(5, 8), cols: random.between(5, 8) }
      : { rows: random.between(1, 4), cols: random.between(1, 4) },
  make: (random, shape, rules, index) =>
    askAtRandom(random, scatter(random, shape, index % 2 === 0 ? 0.05 : 0.7, 1), rules),
};
