import { breadthFirst } from "../../search/breadth-first.ts";
import { fewestTurnsForEachState } from "../../search/step-rule.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const resetsAfterSearching: Fault = {
  name: "resets-after-searching",
  family: "history",
  remembers: true,
  variants: singleVariant((setup) => {
    let searches = 0;
    return breadthFirst(setup, {
      begin() {
        searches++;
      },
      admits: (search, target, direction, turns, from) =>
        (searches > 1 || turns === 0) && fewestTurnsForEachState.admits(search, target, direction, turns, from),
    });
  }),
};
