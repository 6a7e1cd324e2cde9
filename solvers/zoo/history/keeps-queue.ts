import { breadthFirst } from "../../search/breadth-first.ts";
import { fewestTurnsForEachState } from "../../search/step-rule.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const keepsQueue: Fault = {
  name: "keeps-queue",
  family: "history",
  remembers: true,
  variants: singleVariant((setup) =>
    breadthFirst(setup, {
      ...fewestTurnsForEachState,
      keepsQueue: true,
      expands: ({ field }, cell) => cell < field.cells.length,
    }),
  ),
};
