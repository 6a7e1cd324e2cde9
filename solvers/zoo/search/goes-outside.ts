import { rightSearch, underRules } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const goesOutside: Fault = {
  name: "goes-outside",
  family: "search",
  leavesBoard: true,
  variants: singleVariant((setup) => rightSearch(underRules(setup, { border: true }))),
};
