import { depthFirst } from "../../search/depth-first.ts";
import { type Fault, oneWay } from "../fault.ts";

export const unprunedDepthFirst: Fault = {
  name: "unpruned-depth-first",
  family: "slow",
  title: "follows every line to its end after the last turn",
  advice: "That is cubic on an open board. After the last turn, go on only if the goal lies straight ahead.",
  variants: oneWay((setup) =>
    depthFirst(setup, {
      admits: ({ marks, limit }, target, _direction, turns) => turns <= limit && marks.claim(target),
      leaves: ({ marks }, cell) => marks.unset(cell),
    }),
  ),
};
