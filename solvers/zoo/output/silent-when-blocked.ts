import { holdsPair } from "../../../problems/lianliankan/puzzle/board.ts";
import { rightSearch } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const silentWhenBlocked: Fault = {
  name: "silent-when-blocked",
  family: "output",
  variants: singleVariant((setup) => {
    const search = rightSearch(setup);
    return (board) => {
      const ask = search(board);
      return (start, goal) => ask(start, goal) || (holdsPair(board, start, goal) ? "" : false);
    };
  }),
};
