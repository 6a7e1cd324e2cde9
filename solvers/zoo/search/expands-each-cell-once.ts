import { breadthFirst } from "../../search/breadth-first.ts";
import { type Fault, inEveryOrder } from "../fault.ts";

export const expandsEachCellOnce: Fault = {
  name: "expands-each-cell-once",
  family: "search",
  title: "goes on from each cell only once, with the first entry taken from the queue",
  advice:
    "Entries that reach a cell from other directions are thrown away, though they may have more turns to spare. Keep the fewest turns for each cell and direction, and enter again whenever a route beats it.",
  variants: inEveryOrder(breadthFirst, {
    expands: ({ marks }, cell) => marks.claim(cell),
    admits: ({ marks, limit }, target, _direction, turns) => turns <= limit && !marks.has(target),
  }),
};
