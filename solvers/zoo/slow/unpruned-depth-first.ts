import { depthFirst } from "../../search/depth-first.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const unprunedDepthFirst: Fault = {
  name: "unpruned-depth-first",
  family: "slow",
  variants: singleVariant((setup) =>
    depthFirst(setup, {
      admits: ({ marks, limit }, target, _direction, turns) => turns <= limit && marks.claim(target),
      leaves: ({ marks }, cell) => marks.unset(cell),
    }),
  ),
};
