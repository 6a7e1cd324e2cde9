import { mapKinds } from "../../../problems/lianliankan/puzzle/board.ts";
import { onChangedBoard } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const kindsInAShort: Fault = {
  name: "kinds-in-a-short",
  family: "kinds",
  variants: singleVariant((setup) => onChangedBoard(setup, (board) => mapKinds(board, (kind) => kind & 0xffff))),
};
