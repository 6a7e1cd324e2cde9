import { rightSearch } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const firstBoardOnly: Fault = {
  name: "first-board-only",
  family: "history",
  remembers: true,
  variants: singleVariant((setup) => {
    const search = rightSearch(setup);
    let boards = 0;
    return (board) => (boards++ === 0 ? search(board) : () => "");
  }),
};
