import { breadthFirst } from "../../search/breadth-first.ts";
import { type Fault, oneWay } from "../fault.ts";

export const queuesWithoutMarks: Fault = {
  name: "queues-without-marks",
  family: "slow",
  title: "searches breadth-first with no marks at all",
  advice:
    "The same cell is queued over and over, which fills time and memory on an open board. Keep the fewest turns for each cell and direction.",
  variants: oneWay((setup) =>
    breadthFirst(setup, { admits: ({ limit }, _target, _direction, turns) => turns <= limit }),
  ),
};
