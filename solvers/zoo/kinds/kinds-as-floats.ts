import { mapKinds } from "../../../puzzle/board.ts";
import { BOUNDS } from "../../../puzzle/rules.ts";
import { seeing } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const kindsAsFloats: Fault = {
  name: "kinds-as-floats",
  family: "kinds",
  title: "stores kinds as single-precision floats",
  advice: "Above 16,777,216, neighbouring kinds round to one value. Store them as 32-bit integers.",
  variants: oneWay((setup) =>
    seeing(setup, (board) => mapKinds(board, (kind) => Math.min(Math.fround(kind), BOUNDS.kind))),
  ),
};
