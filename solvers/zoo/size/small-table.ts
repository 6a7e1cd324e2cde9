import { Crash } from "../../built-in.ts";
import { seeing } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

const SIDE = 100;

export const smallTable: Fault = {
  name: "small-table",
  family: "size",
  title: "has a table that is too small for the board",
  advice: "Boards go up to 1000×999. Size every table for that, with room for counting from 1.",
  variants: oneWay((setup) =>
    seeing(setup, (board) => {
      if (board.rows > SIDE || board.cols > SIDE) throw new Crash("wrote past the end of its table");
      return board;
    }),
  ),
};
