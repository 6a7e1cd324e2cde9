import { breadthFirst } from "../../search/breadth-first.ts";
import type { StepRule } from "../../search/step-rule.ts";
import { type Fault, forEachOrder } from "../fault.ts";

const firstArrivalDecides: StepRule = {
  expands: ({ limit }, _cell, _direction, turns) => turns <= limit,
  admits({ marks }, target, direction, turns) {
    if (turns >= marks.get(4 * target + direction)) return false;
    marks.set(4 * target + direction, turns);
    return true;
  },
  arrives: ({ limit }, turns) => turns <= limit,
};

export const trustsFirstArrival: Fault = {
  name: "trusts-first-arrival",
  family: "search",
  variants: forEachOrder(breadthFirst, firstArrivalDecides),
};
