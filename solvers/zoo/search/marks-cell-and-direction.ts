import { breadthFirst } from "../../search/breadth-first.ts";
import { depthFirst } from "../../search/depth-first.ts";
import type { StepRule } from "../../search/step-rule.ts";
import { type Fault, inEveryOrder } from "../fault.ts";

const withinLimit: StepRule = {
  admits: ({ marks, limit }, target, direction, turns) => turns <= limit && marks.claim(4 * target + direction),
};

const evenPastLimit: StepRule = {
  expands: ({ limit }, _cell, _direction, turns) => turns <= limit,
  admits: ({ marks }, target, direction) => marks.claim(4 * target + direction),
};

export const marksCellAndDirection: Fault = {
  name: "marks-cell-and-direction",
  family: "search",
  title: "marks a cell and direction on first arrival, whatever the turns used",
  advice:
    "The shortest route into a cell and direction is not always the one with the fewest turns. Keep the fewest turns for each cell and direction, and enter again whenever a route beats it.",
  variants: [
    ...inEveryOrder(breadthFirst, withinLimit, evenPastLimit),
    ...inEveryOrder(depthFirst, withinLimit, evenPastLimit).map((variant) => ({
      ...variant,
      label: `depth-first, ${variant.label}`,
    })),
  ],
};
