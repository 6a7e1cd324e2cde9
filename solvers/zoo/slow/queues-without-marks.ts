import { breadthFirst } from "../../search/breadth-first.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const queuesWithoutMarks: Fault = {
  name: "queues-without-marks",
  family: "slow",
  variants: singleVariant((setup) =>
    breadthFirst(setup, { admits: ({ limit }, _target, _direction, turns) => turns <= limit }),
  ),
};
