import { breadthFirst } from "../../search/breadth-first.ts";
import { type Fault, oneWay } from "../fault.ts";

export const queuesWithoutMarks: Fault = {
  name: "queues-without-marks",
  family: "slow",
  variants: oneWay((setup) =>
    breadthFirst(setup, { admits: ({ limit }, _target, _direction, turns) => turns <= limit }),
  ),
};
