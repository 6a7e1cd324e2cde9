import { rightSearch, underRules } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const oneTurnTooMany: Fault = {
  name: "one-turn-too-many",
  family: "search",
  title: "allows one turn too many",
  advice:
    "The limit is off by one: often the first step is let off twice, or the count is checked before the turn is added.",
  variants: oneWay((setup) => rightSearch(underRules(setup, { turns: setup.rules.turns + 1 }))),
};
