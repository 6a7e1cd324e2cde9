import { EMPTY } from "../../../problems/lianliankan/puzzle/board.ts";
import { joinsAnyCells } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

const CHECKS: { label: string; passes(first: number, second: number): boolean }[] = [
  { label: "any two tiles", passes: (first, second) => first !== EMPTY && second !== EMPTY },
  { label: "any two cells", passes: () => true },
  { label: "a tile and any cell", passes: (first) => first !== EMPTY },
  { label: "any cell and a tile", passes: (_first, second) => second !== EMPTY },
];

export const ignoresKinds: Fault = {
  name: "ignores-kinds",
  family: "ends",
  variants: variantsFor(
    CHECKS,
    ({ label }) => label,
    (setup, { passes }) => {
      const search = joinsAnyCells(setup);
      return (board) => {
        const joins = search(board);
        return (start, goal) => passes(board.cells[start], board.cells[goal]) && joins(start, goal);
      };
    },
  ),
};
