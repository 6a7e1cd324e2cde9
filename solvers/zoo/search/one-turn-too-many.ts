import { rightSearch, underRules } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const oneTurnTooMany: Fault = {
  name: "one-turn-too-many",
  family: "search",
  variants: oneWay((setup) => rightSearch(underRules(setup, { turns: setup.rules.turns + 1 }))),
};
