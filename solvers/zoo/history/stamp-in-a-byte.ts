import { breadthFirst } from "../../search/breadth-first.ts";
import { fewestTurnsForEachState } from "../../search/step-rule.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const stampInAByte: Fault = {
  name: "stamp-in-a-byte",
  family: "history",
  remembers: true,
  variants: singleVariant((setup) => {
    let searches = 0;
    // The 256th search has the number 0, which every untouched cell already holds.
    return breadthFirst(setup, {
      begin() {
        searches++;
      },
      admits: (search, target, direction, turns, from) =>
        searches % 256 !== 0 && fewestTurnsForEachState.admits(search, target, direction, turns, from),
    });
  }),
};
