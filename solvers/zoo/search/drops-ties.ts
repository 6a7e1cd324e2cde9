import { breadthFirst } from "../../search/breadth-first.ts";
import { depthFirst } from "../../search/depth-first.ts";
import type { StepRule } from "../../search/step-rule.ts";
import { type Fault, inEveryOrder, labelledDepthFirst } from "../fault.ts";

const strictlyFewer: StepRule = {
  admits({ marks, limit }, target, _direction, turns) {
    if (turns > limit || turns >= marks.get(target)) return false;
    marks.set(target, turns);
    return true;
  },
};

export const dropsTies: Fault = {
  name: "drops-ties",
  family: "search",
  variants: [
    ...inEveryOrder(breadthFirst, strictlyFewer),
    ...labelledDepthFirst(inEveryOrder(depthFirst, strictlyFewer)),
  ],
};
