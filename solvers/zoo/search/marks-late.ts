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
  title: "marks a cell when the search leaves it",
  advice:
    "Several routes can enter a cell before it is marked, which hides the fault on small boards, but a longer route with fewer turns still finds it shut. Keep the fewest turns for each cell and direction, and enter again whenever a route beats it.",
  variants: inEveryOrder(breadthFirst, markTheCellLeft, markWhenTaken),
};
