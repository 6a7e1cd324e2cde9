import { breadthFirst } from "../../search/breadth-first.ts";
import { fewestTurnsForEachState } from "../../search/step-rule.ts";
import { type Fault, oneWay } from "../fault.ts";

export const keepsQueue: Fault = {
  name: "keeps-queue",
  family: "history",
  title: "keeps what an earlier search left in the queue",
  advice:
    "A search that stops at the goal leaves entries behind, and the next one goes on from them. Empty the queue before every search.",
  remembers: true,
  variants: oneWay((setup) =>
    breadthFirst(setup, {
      ...fewestTurnsForEachState,
      keepsQueue: true,
      expands: ({ field }, cell) => cell < field.cells.length,
    }),
  ),
};
