import { rightSearch, underRules } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const oneTurnTooFew: Fault = {
  name: "one-turn-too-few",
  family: "search",
  title: "allows one turn too few",
  advice:
    "The limit is off by one: often the first step is counted as a turn. Start the count at −1, or with no direction.",
  variants: oneWay((setup) => rightSearch(underRules(setup, { turns: setup.rules.turns - 1 }))),
};
