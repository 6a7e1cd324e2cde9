import { mapKinds } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { onChangedBoard } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const kindsAsFloats: Fault = {
  name: "kinds-as-floats",
  family: "kinds",
  variants: singleVariant((setup) =>
    onChangedBoard(setup, (board) => mapKinds(board, (kind) => Math.min(Math.fround(kind), BOUNDS.kind))),
  ),
};
