import { breadthFirst } from "../../search/breadth-first.ts";
import { depthFirst } from "../../search/depth-first.ts";
import type { StepRule } from "../../search/step-rule.ts";
import { type Fault, inEveryOrder, labelledDepthFirst } from "../fault.ts";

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
  variants: [
    ...inEveryOrder(breadthFirst, withinLimit, evenPastLimit),
    ...labelledDepthFirst(inEveryOrder(depthFirst, withinLimit, evenPastLimit)),
  ],
};
