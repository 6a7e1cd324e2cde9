import { phrase } from "../../../words/phrase.ts";
import { breadthFirst } from "../../search/breadth-first.ts";
import { fewestTurnsForEachState } from "../../search/step-rule.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const keepsMarks: Fault = {
  name: "keeps-marks",
  family: "history",
  remembers: true,
  variants: variantsFor([false, true], phrase.variant.marksCleared, (setup, eachBoard) => {
    let searched = false;
    const search = breadthFirst(setup, {
      ...fewestTurnsForEachState,
      keepsMarks: () => searched,
      begin() {
        searched = true;
      },
    });
    return (board) => {
      if (eachBoard) searched = false;
      return search(board);
    };
  }),
};
