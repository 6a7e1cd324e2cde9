import { EMPTY } from "../../../problems/lianliankan/puzzle/board.ts";
import { rightSearch } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const goesThroughTiles: Fault = {
  name: "goes-through-tiles",
  family: "search",
  variants: variantsFor(
    ["any tile", "tiles of the pair's kind"],
    (which) => `through ${which}`,
    (setup, which) => {
      const search = rightSearch(setup);
      return (board) => (start, goal) => {
        const passes = (kind: number): boolean => which === "any tile" || kind === board.cells[start];
        const cells = board.cells.map((kind, index) =>
          passes(kind) && index !== start && index !== goal ? EMPTY : kind,
        );
        return search({ ...board, cells })(start, goal);
      };
    },
  ),
};
