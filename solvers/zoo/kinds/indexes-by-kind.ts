import { Crash } from "../../built-in.ts";
import { seeing } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

const TABLE_LENGTH = 1010;

export const indexesByKind: Fault = {
  name: "indexes-by-kind",
  family: "kinds",
  title: "uses the kind as an index into a table",
  advice: "The statement puts no bound on kinds. Compare them directly, or use a map.",
  variants: oneWay((setup) =>
    seeing(setup, (board) => {
      if (board.cells.some((kind) => kind >= TABLE_LENGTH)) throw new Crash("wrote past the end of its table of kinds");
      return board;
    }),
  ),
};
