import { filledBoard } from "../../../problems/lianliankan/puzzle/board.ts";
import { rightSearch } from "../changes.ts";
import { type Fault, singleVariant } from "../fault.ts";

const WALL = -1;

export const keepsOldBoard: Fault = {
  name: "keeps-old-board",
  family: "history",
  remembers: true,
  variants: singleVariant((setup) => {
    const search = rightSearch(setup);
    let table = filledBoard(0, 0);
    return ({ rows, cols, cells }) => {
      const old = table;
      table = filledBoard(Math.max(rows, old.rows), Math.max(cols, old.cols), WALL);
      for (let row = 0; row < old.rows; row++)
        table.cells.set(old.cells.subarray(row * old.cols, (row + 1) * old.cols), row * table.cols);
      for (let row = 0; row < rows; row++)
        table.cells.set(cells.subarray(row * cols, (row + 1) * cols), row * table.cols);
      const place = (index: number): number => Math.floor(index / cols) * table.cols + (index % cols);
      const ask = search(table);
      return (start, goal) => ask(place(start), place(goal));
    };
  }),
};
