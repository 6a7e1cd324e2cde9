import { mapKinds } from "../../../problems/lianliankan/puzzle/board.ts";
import { onChangedBoard } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const kindsInAByte: Fault = {
  name: "kinds-in-a-byte",
  family: "kinds",
  variants: singleVariant((setup) => onChangedBoard(setup, (board) => mapKinds(board, (kind) => kind & 0xff))),
};
