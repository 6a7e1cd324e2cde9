import { depthFirst } from "../../search/depth-first.ts";
import { type Fault, oneWay } from "../fault.ts";

export const triesEveryPath: Fault = {
  name: "tries-every-path",
  family: "slow",
  title: "counts turns only at the goal, and so tries every path",
  advice: "That is exponential even on small boards. Drop a route as soon as it has too many turns.",
  variants: oneWay((setup) =>
    depthFirst(setup, {
      admits: ({ marks }, target) => marks.claim(target),
      leaves: ({ marks }, cell) => marks.unset(cell),
    }),
  ),
};
