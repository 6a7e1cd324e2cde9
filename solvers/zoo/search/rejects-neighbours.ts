import { rightSearch } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

export const rejectsNeighbours: Fault = {
  name: "rejects-neighbours",
  family: "search",
  variants: singleVariant((setup) => {
    const search = rightSearch(setup);
    return (board) => {
      const ask = search(board);
      return (start, goal) => {
        const apart = Math.abs(start - goal);
        const touching = apart === board.cols || (apart === 1 && Math.max(start, goal) % board.cols !== 0);
        return !touching && ask(start, goal);
      };
    };
  }),
};
