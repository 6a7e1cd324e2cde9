import { phrase } from "../../../words/phrase.ts";
import { Crash } from "../../built-in.ts";
import { onChangedBoard } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

const SIDE = 100;

export const smallTable: Fault = {
  name: "small-table",
  family: "size",
  variants: singleVariant((setup) =>
    onChangedBoard(setup, (board) => {
      if (board.rows > SIDE || board.cols > SIDE) throw new Crash(phrase.builtIn.overrunsTable);
      return board;
    }),
  ),
};
