import type { Scope } from "../../generators/exhaustive.ts";
import { count } from "../../puzzle/wording.ts";

export function describeScope({ maxCells, maxTiles, maxTilesAtMaxCells, kinds, anyEnds }: Scope): string {
  const asMany = (most: number): string =>
    most < (anyEnds ? 0 : 2) ? "" : `, or with ${maxCells} and at most ${count(most, "tile")}`;
  const sizes =
    maxTilesAtMaxCells === undefined
      ? `of up to ${count(maxCells, "cell")}`
      : `with fewer than ${maxCells} cells${asMany(maxTilesAtMaxCells)}`;
  const tiles = maxTiles < maxCells ? `at most ${count(maxTiles, "tile")}` : "any number of tiles";
  const ofKinds = kinds === 1 ? "one kind" : `up to ${kinds} kinds`;
  return `every board ${sizes} (${tiles}, of ${ofKinds}), asked about every ordered pair of distinct ${anyEnds ? "cells" : "tiles"}`;
}
