import { mapKinds } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { seeing } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const kindsAsFloats: Fault = {
  name: "kinds-as-floats",
  family: "kinds",
  variants: singleVariant((setup) =>
    seeing(setup, (board) => mapKinds(board, (kind) => Math.min(Math.fround(kind), BOUNDS.kind))),
  ),
};
