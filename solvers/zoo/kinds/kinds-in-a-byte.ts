import { mapKinds } from "../../../problems/lianliankan/puzzle/board.ts";
import { seeing } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const kindsInAByte: Fault = {
  name: "kinds-in-a-byte",
  family: "kinds",
  variants: singleVariant((setup) => seeing(setup, (board) => mapKinds(board, (kind) => kind & 0xff))),
};
