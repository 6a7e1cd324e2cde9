// Passes for faults that need earlier queries or boards.
import { countQueries, type Input, puzzleOf, queriesOf } from "../../puzzle/board.ts";
import { repeatLastQuery, withinQueryBound } from "../../puzzle/select.ts";
import type { Pass } from "./pass.ts";
import { runStarts } from "./runs.ts";

const MOST_RUNS = 16;
const FEW = 6;

export function dropBoards(length: number): Pass {
  return function* (input) {
    for (const from of runStarts(input.length, length, MOST_RUNS)) yield input.toSpliced(from, length);
  };
}

export function dropQueries(length: number): Pass {
  return function* (input) {
    for (const from of runStarts(countQueries(input), length, 49)) {
      let position = 0;
      yield input.flatMap((puzzle) => {
        const kept = queriesOf(puzzle).filter(() => position++ < from || position > from + length);
        return withinQueryBound(puzzleOf(puzzle.board, kept));
      });
    }
  };
}

/** One query in place of all, on as few boards as will hold the repeats: what a fault that counts its searches needs. */
export function* repeatOneQuery(input: Input): Iterable<Input> {
  const total = countQueries(input);
  if (total === 1) return;
  for (const puzzle of new Set([input[input.length - 1], input[0]])) {
    for (const times of new Set([2, total, total + 1])) yield withinQueryBound(repeatLastQuery(puzzle, times));
    yield input.map(() => repeatLastQuery(puzzle, 1));
  }
}

/** Moves the queries of one board onto its neighbour, as each of the queries that the neighbour could be asked. */
export function* repack(input: Input): Iterable<Input> {
  if (input.length < 2 || input.length > FEW) return;
  for (let at = 0; at + 1 < input.length; at++) {
    for (const host of [input[at + 1], input[at]]) {
      const own = queriesOf(host);
      const tiles = [...host.board.cells.keys()].filter((cell) => host.board.cells[cell]).slice(0, FEW);
      for (const start of tiles) {
        for (const goal of tiles) {
          const queries = host === input[at] ? [...own, [start, goal] as const] : [[start, goal] as const, ...own];
          yield input.toSpliced(at, 2, ...withinQueryBound(puzzleOf(host.board, queries)));
        }
      }
    }
  }
}
