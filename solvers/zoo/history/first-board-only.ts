import { rightSearch } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const firstBoardOnly: Fault = {
  name: "first-board-only",
  family: "history",
  remembers: true,
  variants: oneWay((setup) => {
    const search = rightSearch(setup);
    let boards = 0;
    return (board) => (boards++ === 0 ? search(board) : () => "");
  }),
};
