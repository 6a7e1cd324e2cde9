import type { Scope } from "../../generators/exhaustive.ts";
import { phrase, type Text } from "../../words/phrase.ts";

export function describeScope({ maxCells, maxTiles, maxTilesAtMaxCells, kinds, anyEnds = false }: Scope): Text {
  const tiles = maxTiles < maxCells ? maxTiles : null;
  return maxTilesAtMaxCells === undefined
    ? phrase.scope.boards(maxCells, tiles, kinds, anyEnds)
    : phrase.scope.smaller(maxCells, maxTilesAtMaxCells >= (anyEnds ? 0 : 2), tiles, kinds, anyEnds);
}
