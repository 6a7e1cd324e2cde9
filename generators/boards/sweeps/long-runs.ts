// Inputs that are long and cheap, for tables, buffers and counters that run out.
import { EMPTY, filledBoard, type Input, type Puzzle, puzzleOf } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { repeatLastQuery, withinQueryBound } from "../../../problems/lianliankan/puzzle/select.ts";
import { sketch } from "../../../problems/lianliankan/puzzle/sketch.ts";

/** This pair needs two turns, so a short cut for straight lines cannot spare a program the search. */
const DETOUR = sketch("1 1 1 / 0 0 0", "1 1 1 3");
const EMPTY_CELLS = sketch("0 0", "1 1 1 2");
const SEARCH_EVERY = 10;

/** Nine boards in ten ask only about empty cells, which costs most programs nothing. The last board asks for YES. */
export function manyQueries(queries: number): Input {
  const cheap = withinQueryBound(repeatLastQuery(EMPTY_CELLS, Math.max(0, queries - BOUNDS.queries)));
  const mixed = cheap.map((puzzle, at) =>
    at % SEARCH_EVERY === 0 ? repeatLastQuery(DETOUR, puzzle.starts.length) : puzzle,
  );
  return [...mixed, repeatLastQuery(DETOUR, Math.min(queries, BOUNDS.queries))];
}

const LANES = 3;

/** A board on which one search crosses cells that no other board of the run touches. */
function lane(number: number): Puzzle {
  const board = filledBoard(2 * number + 4, 3, 1);
  const { length } = board.cells;
  board.cells.fill(EMPTY, length - 3);
  return puzzleOf(board, [[length - 6, length - 4]]);
}

/**
 * Boards of one search each. A stamp that counts boards, queries or searches, and wraps around at
 * one of these periods, meets there both the cells that it never marked and those that it marked first.
 */
export function manyBoards(boards: number, periods: readonly number[] = []): Input {
  const input = new Array<Puzzle>(boards).fill(DETOUR);
  for (const [number, period] of periods.entries()) {
    const [fresh, old, older] = [0, 1, 2].map((at) => lane(number * LANES + at));
    // Each period has its own two boards at the start, so that a shorter one does not mark a longer one's cells again.
    input.splice(2 * number, 2, old, older);
    input.splice(period - 1, 1, fresh);
    input.splice(period + 2 * number, 2, old, older);
  }
  return input;
}
