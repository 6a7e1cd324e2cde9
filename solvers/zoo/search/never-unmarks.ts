import { markEvenPastTheLimit } from "../../blog/blog2-wrong.ts";
import { depthFirst } from "../../search/depth-first.ts";
import { visitOnce } from "../changes.ts";
import { type Fault, inEveryOrder } from "../fault.ts";

export const neverUnmarks: Fault = {
  name: "never-unmarks",
  family: "search",
  variants: inEveryOrder(depthFirst, visitOnce, markEvenPastTheLimit),
};
