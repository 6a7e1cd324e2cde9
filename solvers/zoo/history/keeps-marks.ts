import { breadthFirst } from "../../search/breadth-first.ts";
import { fewestTurnsForEachState } from "../../search/step-rule.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const keepsMarks: Fault = {
  name: "keeps-marks",
  family: "history",
  remembers: true,
  variants: variantsFor(
    ["never cleared", "cleared for each board only"],
    (when) => when,
    (setup, when) => {
      let searched = false;
      const search = breadthFirst(setup, {
        ...fewestTurnsForEachState,
        keepsMarks: () => searched,
        begin() {
          searched = true;
        },
      });
      return (board) => {
        if (when !== "never cleared") searched = false;
        return search(board);
      };
    },
  ),
};
