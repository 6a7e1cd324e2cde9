import { markEvenPastTheLimit } from "../../blog/blog2-wrong.ts";
import { breadthFirst } from "../../search/breadth-first.ts";
import type { StepRule } from "../../search/step-rule.ts";
import { visitOnce } from "../changes.ts";
import { type Fault, inEveryOrder } from "../fault.ts";

const goalStaysOpen = (rule: StepRule): StepRule => ({
  admits: (search, target, direction, turns, from) =>
    target === search.goal || rule.admits(search, target, direction, turns, from),
  expands: (search, cell, _direction, turns) => cell !== search.goal && turns <= search.limit,
});

export const marksOnFirstVisit: Fault = {
  name: "marks-on-first-visit",
  family: "search",
  variants: inEveryOrder(breadthFirst, markEvenPastTheLimit, visitOnce, goalStaysOpen(markEvenPastTheLimit)),
};
