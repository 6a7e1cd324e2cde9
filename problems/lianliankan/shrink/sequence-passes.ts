// Passes for faults that need earlier queries or boards.

import { chunkStarts } from "../../../harness/shrink/chunks.ts";
import type { Pass } from "../../../harness/shrink/target.ts";
import {
  type Board,
  countQueries,
  filledBoard,
  type Input,
  type Puzzle,
  puzzleOf,
  type Query,
  queriesOf,
} from "../puzzle/board.ts";
import { BOUNDS } from "../puzzle/rules.ts";
import { repeatLastQuery, withinQueryBound } from "../puzzle/select.ts";

const MOST_RUNS = 16;
const FEW = 6;

export function dropBoards(length: number): Pass<Puzzle> {
  return function* (input) {
    for (const from of chunkStarts(input.length, length, input.length > 1000 ? 2 : MOST_RUNS))
      yield input.toSpliced(from, length);
  };
}

export function dropQueries(length: number): Pass<Puzzle> {
  return function* (input) {
    for (const from of chunkStarts(countQueries(input), length, input.length > MOST_RUNS ? 2 : BOUNDS.queries)) {
      let position = 0;
      yield input.flatMap((puzzle) => {
        const { length: own } = puzzle.starts;
        if (position + own <= from || position >= from + length) {
          position += own;
          return puzzle;
        }
        const kept = queriesOf(puzzle).filter(() => position++ < from || position > from + length);
        return withinQueryBound(puzzleOf(puzzle.board, kept));
      });
    }
  };
}

/** Replaces all queries with repeats of one, for a fault that depends on the number of searches. */
export function* repeatOneQuery(input: Input): Iterable<Input> {
  const total = countQueries(input);
  if (total === 1) return;
  for (const puzzle of new Set([input[input.length - 1], input[0]])) {
    for (const times of new Set([2, total, total + 1])) yield withinQueryBound(repeatLastQuery(puzzle, times));
    yield input.map(() => repeatLastQuery(puzzle, 1));
  }
}

/** Replaces each board but the last with an empty 1×2 one, for a fault that depends on the number of queries. */
export function* blankEarlierBoards(input: Input): Iterable<Input> {
  const blank = puzzleOf(filledBoard(1, 2), [[0, 1]]);
  yield input.map((puzzle, at) => (at < input.length - 1 ? repeatLastQuery(blank, puzzle.starts.length) : puzzle));
}

/** The same queries in the same order, with each run of copies of one board made one board. */
export function* joinCopies(input: Input): Iterable<Input> {
  const runs: { board: Board; queries: Query[] }[] = [];
  for (const puzzle of input) {
    if (runs.at(-1)?.board !== puzzle.board) runs.push({ board: puzzle.board, queries: [] });
    runs[runs.length - 1].queries.push(...queriesOf(puzzle));
  }
  yield runs.flatMap(({ board, queries }) => withinQueryBound(puzzleOf(board, queries)));
}

/** Replaces one of two neighbouring boards with an extra query on the other, trying each pair of its first tiles. */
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
