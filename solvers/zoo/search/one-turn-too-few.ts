import { rightSearch, underRules } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const oneTurnTooFew: Fault = {
  name: "one-turn-too-few",
  family: "search",
  variants: singleVariant((setup) => rightSearch(underRules(setup, { turns: setup.rules.turns - 1 }))),
};
