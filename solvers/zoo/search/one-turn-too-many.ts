import { rightSearch, underRules } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const oneTurnTooMany: Fault = {
  name: "one-turn-too-many",
  family: "search",
  variants: singleVariant((setup) => rightSearch(underRules(setup, { turns: setup.rules.turns + 1 }))),
};
