import { joinsAnyCells } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const linksEmptyCells: Fault = {
  name: "links-empty-cells",
  family: "ends",
  variants: singleVariant((setup) => {
    const search = joinsAnyCells(setup);
    return (board) => {
      const joins = search(board);
      return (start, goal) => board.cells[start] === board.cells[goal] && joins(start, goal);
    };
  }),
};
