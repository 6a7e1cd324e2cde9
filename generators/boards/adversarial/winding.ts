import { phrase } from "../../../words/phrase.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { randomRoute, randomTurns, walled } from "../parts/corridor.ts";

export const winding: Generator = {
  name: "winding",
  summary: phrase.builtIn.winding,
  shape: sidesBetween(6, 9),
  make(random, shape, rules, index) {
    // The index sets the count, or the routes that are easiest to fit would crowd out the rest.
    const turns = index % 2 === 0 ? random.between(0, rules.turns) : rules.turns + 1 + ((index >> 1) % 7);
    for (let tries = 0; tries < 10; tries++) {
      const route = randomRoute(random, shape, randomTurns(random, turns), rules);
      if (route) return walled(shape, route, rules);
    }
    return undefined;
  },
};
