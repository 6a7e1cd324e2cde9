import { depthFirst } from "../../search/depth-first.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const triesEveryPath: Fault = {
  name: "tries-every-path",
  family: "slow",
  variants: singleVariant((setup) =>
    depthFirst(setup, {
      admits: ({ marks }, target) => marks.claim(target),
      leaves: ({ marks }, cell) => marks.unset(cell),
    }),
  ),
};
