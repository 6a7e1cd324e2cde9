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
  title: "marks a cell on first visit",
  advice:
    "The first route to reach a cell shuts out a later one that has more turns to spare. Keep the fewest turns for each cell and direction, and enter again whenever a route beats it.",
  variants: inEveryOrder(breadthFirst, markEvenPastTheLimit, visitOnce, goalStaysOpen(markEvenPastTheLimit)),
};
