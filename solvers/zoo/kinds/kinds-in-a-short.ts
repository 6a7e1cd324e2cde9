import { mapKinds } from "../../../puzzle/board.ts";
import { seeing } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const kindsInAShort: Fault = {
  name: "kinds-in-a-short",
  family: "kinds",
  title: "stores kinds in 16 bits",
  advice: "Kinds that differ by 65,536 look equal, and a multiple of it looks empty. Store them as 32-bit integers.",
  variants: oneWay((setup) => seeing(setup, (board) => mapKinds(board, (kind) => kind & 0xffff))),
};
