// The inputs that were tried, and what they cover.

import { count, countOfQueries } from "../../../../words/wording.ts";
import type { Ends } from "../../puzzle/ends.ts";
import { aBoard } from "./finding.ts";

const UNLINKED: Record<Ends, string> = {
  pair: "two equal tiles that cannot be linked",
  unequal: "two cells that differ",
  empty: "two empty cells",
  "same-cell": "one cell named twice",
};

function within(tiles: number | null, kinds: number, anyEnds: boolean): string {
  const ofKinds = kinds === 1 ? "one kind" : `up to ${kinds} kinds`;
  return `, where a board holds ${tiles === null ? "any number of" : `up to ${tiles}`} tiles of ${ofKinds} and any two ${anyEnds ? "cells" : "tiles"} are asked about`;
}

/** Each names one sort of input. */
export const tried = {
  everyBoard: (cells: number): string => `every board of up to ${cells} cells`,
  inScope: "every board in scope, smallest first",
  small: "random and adversarial boards up to 9×9",
  lanes: "routes along every row, column and edge",
  fresh: "single boards in a fresh process",
  repeats: "repeated queries, and small boards after larger ones",
  kinds: "kinds up to the largest allowed",
  shapes: "every shape up to 20×20, and every length up to 1000",
  someShapes: "every shape up to 20×20, long thin boards, and squares up to 100×100",
  colliding: "queries that collide in a cache",
  stretched: "stretched routes on boards of up to 10,000 cells",
  literals: "sizes, counts and kinds around the numbers in its source",
  manyBoards: "thousands of boards in one process",
  manyQueries: "over 65,536 queries in one process",
  oblongs: "stretched routes on larger boards",
  regions: "queries that cover 65,536 cells or more",
  mosaics: "small boards walled in all over larger ones",
  crossed: (large: boolean): string =>
    `crossed shapes, routes, densities, kinds, queries and orders, up to ${large ? "1000×999" : "10,000 cells"}`,
  worstCases: "worst cases for time and memory",
  slowest: (seconds: number): string => `the slowest case at full size, for up to ${seconds} s`,
};

/** Replacements for the titles above under --ask, --rows and --cols, which change the sizes that they name. */
export const fitted = {
  everyBoard: (_cells: number): string => "the simplest patterns of tiles",
  small: "random and adversarial boards",
  repeats: "repeated queries, and one board after another",
  shapes: "a sweep of the allowed shapes",
  someShapes: "a sample of the allowed shapes",
  stretched: "stretched routes",
  literals: "inputs made from the numbers in its source",
  manyBoards: "many boards in one process",
  manyQueries: "many queries in one process",
  oblongs: "stretched routes",
  regions: "queries that cover many cells",
  mosaics: "walled-in routes",
  crossed: (_large: boolean): string => "crossed routes, densities, kinds, queries and orders",
};

/** How far a failing input is known to be the smallest. */
export const scope = {
  boards: (cells: number, tiles: number | null, kinds: number, anyEnds: boolean): string =>
    `every board of up to ${count(cells, "cell")}${within(tiles, kinds, anyEnds)}`,
  smaller: (cells: number, fewerTiles: boolean, tiles: number | null, kinds: number, anyEnds: boolean): string =>
    `every board with fewer than ${cells} cells${fewerTiles ? ", or with as many cells as this one and fewer tiles" : ""}${within(tiles, kinds, anyEnds)}`,
  counted: (scope: string, queries: number): string => `${scope} (${countOfQueries(queries)})`,
  ofItsSort: (scope: string): string =>
    `${scope}; this covers only queries like the one shown, with the same right answer`,
  anyCase: (scope: string): string => `${scope}, letter case aside`,
  nothingSmaller: "all smaller boards, as none has two cells to ask about",
  inDomain: (scope: string): string => `${scope}, of those that the options allow`,
  noneInDomain: "all smaller boards, as the options allow none",
};

/** What a case of `regress` tries. */
export const test = {
  one: (rows: number, cols: number, query: string): string => `${aBoard(rows, cols)}: ${query}`,
  linked: (turns: number): string =>
    turns === 0 ? "two tiles in a clear line" : `a path with ${count(turns, "turn")}`,
  unlinked: (ends: Ends): string => UNLINKED[ends],
  inARow: (queries: number): string => `${countOfQueries(queries)} in a row`,
  boards: (boards: number, queries: number): string =>
    `${count(boards, "board")} in a row, with ${countOfQueries(queries)}`,
  withKind: (test: string, kind: number): string => `${test}, with a tile of kind ${kind}`,
  mirrored: "the small tests, turned and mirrored",
  farRoutes: "paths that go far from both ends",
  thin: "long, thin boards",
  everyShape: "every shape up to 20×20",
  everyLength: "every length up to 1000",
  longLines: "very long lines of input",
  scattered: "a full-size board with scattered tiles, for speed",
};
