import { EMPTY } from "../../../problems/lianliankan/puzzle/board.ts";
import { changingBoard } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const removesLinkedPair: Fault = {
  name: "removes-linked-pair",
  family: "history",
  remembers: true,
  variants: singleVariant((setup) =>
    changingBoard(setup, (cells, start, goal, linked) => {
      if (!linked) return;
      cells[start] = EMPTY;
      cells[goal] = EMPTY;
    }),
  ),
};
