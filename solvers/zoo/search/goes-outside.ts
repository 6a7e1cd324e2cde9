import { rightSearch, underRules } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const goesOutside: Fault = {
  name: "goes-outside",
  family: "search",
  leavesBoard: true,
  variants: oneWay((setup) => rightSearch(underRules(setup, { border: true }))),
};
