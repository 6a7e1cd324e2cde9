import { rightSearch, underRules } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const goesOutside: Fault = {
  name: "goes-outside",
  family: "search",
  title: "lets the line run around the outside of the board",
  advice:
    "The real game allows that, but the statement does not. Keep every step within rows 1 to n and columns 1 to m.",
  leavesBoard: true,
  variants: oneWay((setup) => rightSearch(underRules(setup, { border: true }))),
};
