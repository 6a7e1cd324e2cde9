import { filledBoard } from "../../../problems/lianliankan/puzzle/board.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import { onlyStepping } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

const MIX_UPS: { label: Text; bounds(rows: number, cols: number): [number, number] }[] = [
  { label: phrase.variant.sidesSwapped, bounds: (rows, cols) => [cols, rows] },
  { label: phrase.variant.rowsForBoth, bounds: (rows) => [rows, rows] },
  { label: phrase.variant.colsForBoth, bounds: (_rows, cols) => [cols, cols] },
];

export const swapsRowsAndColumns: Fault = {
  name: "swaps-rows-and-columns",
  family: "search",
  leavesBoard: true,
  variants: variantsFor(
    MIX_UPS,
    ({ label }) => label,
    (setup, { bounds }) => {
      let [maxRows, maxCols] = [0, 0];
      const search = onlyStepping(setup, (state, target) => {
        const { row, col } = state.onBoard(target);
        return row < maxRows && col < maxCols;
      });
      return ({ rows, cols, cells }) => {
        [maxRows, maxCols] = bounds(rows, cols);
        // The program's table is larger than the board, and empty beyond it.
        const side = Math.max(rows, cols);
        const table = filledBoard(side, side);
        const place = (index: number): number => Math.floor(index / cols) * side + (index % cols);
        cells.forEach((kind, index) => {
          table.cells[place(index)] = kind;
        });
        const ask = search(table);
        return (start, goal) => ask(place(start), place(goal));
      };
    },
  ),
};
