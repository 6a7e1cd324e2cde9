import { holdsPair } from "../../../problems/lianliankan/puzzle/board.ts";
import { rightSearch } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const answersTwice: Fault = {
  name: "answers-twice",
  family: "output",
  variants: singleVariant((setup) => {
    const search = rightSearch(setup);
    return (board) => {
      const ask = search(board);
      return (start, goal) => (holdsPair(board, start, goal) ? ask(start, goal) : "NO\nNO\n");
    };
  }),
};
