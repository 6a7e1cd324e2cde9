import { markTheCellLeft } from "../../blog/blog1-mark-late.ts";
import { breadthFirst } from "../../search/breadth-first.ts";
import type { StepRule } from "../../search/step-rule.ts";
import { type Fault, inEveryOrder } from "../fault.ts";

const markWhenTaken: StepRule = {
  expands({ marks }, cell) {
    marks.set(cell);
    return true;
  },
  admits: ({ marks, limit }, target, _direction, turns) => turns <= limit && !marks.has(target),
};

export const marksLate: Fault = {
  name: "marks-late",
  family: "search",
  variants: inEveryOrder(breadthFirst, markTheCellLeft, markWhenTaken),
};
