import { EMPTY } from "../../../problems/lianliankan/puzzle/board.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import { joinsAnyCells } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

const CHECKS: { label: Text; passes(first: number, second: number): boolean }[] = [
  { label: phrase.variant.anyTwoTiles, passes: (first, second) => first !== EMPTY && second !== EMPTY },
  { label: phrase.variant.anyTwoCells, passes: () => true },
  { label: phrase.variant.tileAndAnyCell, passes: (first) => first !== EMPTY },
  { label: phrase.variant.anyCellAndTile, passes: (_first, second) => second !== EMPTY },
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
