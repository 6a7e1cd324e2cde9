import { breadthFirst } from "../../search/breadth-first.ts";
import { depthFirst } from "../../search/depth-first.ts";
import type { StepRule } from "../../search/step-rule.ts";
import { type Fault, inEveryOrder } from "../fault.ts";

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
  title: "keeps the fewest turns for each cell, and drops an arrival with as few",
  advice:
    "Two routes with equal turns face different ways, and only one of them may be able to go straight on. Let an equal count in, or keep the count for each cell and direction. A search by whole lines must pass over marked cells.",
  variants: [
    ...inEveryOrder(breadthFirst, strictlyFewer),
    ...inEveryOrder(depthFirst, strictlyFewer).map((variant) => ({
      ...variant,
      label: `depth-first, ${variant.label}`,
    })),
  ],
};
