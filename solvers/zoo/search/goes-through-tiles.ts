import { EMPTY } from "../../../problems/lianliankan/puzzle/board.ts";
import { phrase } from "../../../words/phrase.ts";
import { rightSearch } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const goesThroughTiles: Fault = {
  name: "goes-through-tiles",
  family: "search",
  variants: variantsFor(
    [true, false],
    (anyTile) => (anyTile ? phrase.variant.throughAnyTile : phrase.variant.throughOwnKind),
    (setup, anyTile) => {
      const search = rightSearch(setup);
      return (board) => (start, goal) => {
        const passes = (kind: number): boolean => anyTile || kind === board.cells[start];
        const cells = board.cells.map((kind, index) =>
          passes(kind) && index !== start && index !== goal ? EMPTY : kind,
        );
        return search({ ...board, cells })(start, goal);
      };
    },
  ),
};
