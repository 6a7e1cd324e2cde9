import { mapKinds } from "../../../puzzle/board.ts";
import { seeing } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const kindsInAByte: Fault = {
  name: "kinds-in-a-byte",
  family: "kinds",
  title: "stores kinds in one byte",
  advice: "Kinds that differ by 256 look equal, and a multiple of 256 looks empty. Store them as 32-bit integers.",
  variants: oneWay((setup) => seeing(setup, (board) => mapKinds(board, (kind) => kind & 0xff))),
};
