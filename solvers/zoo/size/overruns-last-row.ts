import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { phrase } from "../../../words/phrase.ts";
import { Crash } from "../../built-in.ts";
import { breadthFirst } from "../../search/breadth-first.ts";
import { fewestTurnsForEachState } from "../../search/step-rule.ts";
import { onChangedBoard } from "../changes.ts";
import type { Fault } from "../fault.ts";

export const overrunsLastRow: Fault = {
  name: "overruns-last-row",
  family: "size",
  variants: [
    {
      label: phrase.variant.stepsBelowLastRow,
      start: (setup) =>
        breadthFirst(setup, {
          ...fewestTurnsForEachState,
          expands(search, cell) {
            if (search.onBoard(cell).row === BOUNDS.rows - 1) throw new Crash(phrase.builtIn.readsBelowTable);
            return true;
          },
        }),
    },
    {
      label: phrase.variant.noRoomForLastRow,
      start: (setup) =>
        onChangedBoard(setup, (board) => {
          if (board.rows === BOUNDS.rows) throw new Crash(phrase.builtIn.writesBelowTable);
          return board;
        }),
    },
  ],
};
