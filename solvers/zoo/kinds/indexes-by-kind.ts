import { phrase } from "../../../words/phrase.ts";
import { Crash } from "../../built-in.ts";
import { onChangedBoard } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

const TABLE_LENGTH = 1010;

export const indexesByKind: Fault = {
  name: "indexes-by-kind",
  family: "kinds",
  variants: singleVariant((setup) =>
    onChangedBoard(setup, (board) => {
      if (board.cells.some((kind) => kind >= TABLE_LENGTH)) throw new Crash(phrase.builtIn.overrunsKindTable);
      return board;
    }),
  ),
};
