import { markEvenPastTheLimit } from "../../blog/blog2-wrong.ts";
import { depthFirst } from "../../search/depth-first.ts";
import { visitOnce } from "../changes.ts";
import { type Fault, inEveryOrder } from "../fault.ts";

export const neverUnmarks: Fault = {
  name: "never-unmarks",
  family: "search",
  title: "marks cells in a depth-first search and never unmarks them",
  advice:
    "A dead end keeps its cells from every later route. Unmark a cell on the way back, and stop after the last turn unless the goal lies straight ahead.",
  variants: inEveryOrder(depthFirst, visitOnce, markEvenPastTheLimit),
};
