import { holdsPair } from "../../../problems/lianliankan/puzzle/board.ts";
import { phrase } from "../../../words/phrase.ts";
import { rightSearch } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

const RESETS = [false, true].flatMap((eachBoard) => [true, false].map((checksEnds) => ({ eachBoard, checksEnds })));

export const keepsFoundFlag: Fault = {
  name: "keeps-found-flag",
  family: "history",
  remembers: true,
  variants: variantsFor(
    RESETS,
    ({ eachBoard }) => phrase.variant.flagReset(eachBoard),
    (setup, { eachBoard, checksEnds }) => {
      const search = rightSearch(setup);
      let found = false;
      return (board) => {
        const ask = search(board);
        if (eachBoard) found = false;
        return (start, goal) => {
          found = ask(start, goal) || found;
          return found && (!checksEnds || holdsPair(board, start, goal));
        };
      };
    },
  ),
};
