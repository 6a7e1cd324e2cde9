// The groups of cases that `grade` gives points for. Each holds both answers, so a program that always gives one earns nothing.

import type { Group } from "../../../harness/model/report.ts";
import { phrase } from "../../../words/phrase.ts";
import { countCells, countQueries, type Input } from "../puzzle/board.ts";
import { hasWideKinds, isBig } from "../puzzle/needs.ts";
import { largestBoard } from "../puzzle/size.ts";

/** No pair on so few cells needs two turns, unless the line may leave the board. */
export const TRIVIAL_CELLS = 5;
/** Several queries on boards this small test what one leaves for the next, and not the search. */
const SEQUENCE_CELLS = 6;

const POINTS = { basic: 15, search: 30, sequences: 10, limits: 10, speed: 10, kinds: 25 } as const;

export const GROUPS: readonly Group[] = (Object.keys(POINTS) as (keyof typeof POINTS)[]).map((name) => ({
  name,
  title: phrase.grade[name],
  tries: phrase.grade[`${name}Tries`],
  points: POINTS[name],
  rule: "share",
}));

export function groupOf({ input, large }: { input: Input; large: boolean }): keyof typeof POINTS {
  if (hasWideKinds(input)) return "limits";
  if (large) return "speed";
  if (isBig(input)) return "limits";
  if (countQueries(input) > 1) return largestBoard(input) <= SEQUENCE_CELLS ? "sequences" : "search";
  return countCells(input) <= TRIVIAL_CELLS ? "basic" : "search";
}
