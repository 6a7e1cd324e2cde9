import { directionsOf, ORDERS } from "../../search/directions.ts";
import { BLOCKED, Search } from "../../search/search.ts";
import { type Fault, forEach } from "../fault.ts";

export const linesStopAtMarks: Fault = {
  name: "lines-stop-at-marks",
  family: "search",
  title: "follows whole lines, but stops a line at a marked cell",
  advice:
    "A line may cross an earlier one and reach new cells beyond it. Pass over marked cells, and stop only at tiles.",
  variants: forEach(
    ORDERS,
    (order) => `order ${order}`,
    (setup, order) => {
      const search = new Search(setup);
      const directions = directionsOf(order);
      return search.program(() => {
        search.marks.clear();
        let corners = [search.start];
        for (let turns = 0; turns <= search.limit; turns++) {
          const reached: number[] = [];
          for (const corner of corners) {
            for (const direction of directions) {
              for (let cell = search.step(corner, direction); cell !== BLOCKED; cell = search.step(cell, direction)) {
                setup.meter.step();
                const taken = search.marks.claim(cell);
                setup.tracer?.weigh(search.onBoard(cell), direction, turns, taken);
                if (cell === search.goal) return true;
                if (!taken) break;
                reached.push(cell);
              }
            }
          }
          corners = reached;
        }
        return false;
      });
    },
  ),
};
