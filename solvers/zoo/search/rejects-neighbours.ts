import { rightSearch } from "../changes.ts";
import { type Fault, oneWay } from "../fault.ts";

export const rejectsNeighbours: Fault = {
  name: "rejects-neighbours",
  family: "search",
  title: "says NO to two tiles that touch",
  advice: "A line of no empty cells is a line too. Test for the goal before testing that a cell is empty.",
  variants: oneWay((setup) => {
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
