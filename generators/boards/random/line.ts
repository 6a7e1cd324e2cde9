import { phrase } from "../../../words/phrase.ts";
import { eitherWayUp, type Generator } from "../generator.ts";
import { askAtRandom, plainKinds, scatter } from "../parts/scatter.ts";

export const line: Generator = {
  name: "line",
  summary: phrase.builtIn.line,
  shape: (random) => eitherWayUp(random, 1, random.between(2, 9)),
  make: (random, shape, rules) =>
    askAtRandom(
      random,
      scatter(random, shape, 0.6 * random.fraction(), plainKinds(rules, random.between(1, 3))),
      rules,
    ),
};
