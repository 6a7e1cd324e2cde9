// A YES, followed by NO queries that share its key in a careless cache. The boards are full of one kind, so only
// neighbours link.
import {
  filledBoard,
  type Input,
  type Puzzle,
  puzzleOf,
  type Query,
} from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { sketch } from "../../../problems/lianliankan/puzzle/sketch.ts";
import { swapEnds, transpose } from "../../../problems/lianliankan/puzzle/symmetry.ts";

const PER_BOARD = BOUNDS.queries - 1;
/** Every multiplier up to this is tried, and above it only common ones: each needs a board as long as itself. */
export const SWEPT_MULTIPLIER = 3 * PER_BOARD + 1;
const COMMON_MULTIPLIERS = [200, 233, 251, 255, 256, 257, 500, 512, 997];

/** For keys such as `row * k + col`, and such as `start * k + goal`, with each of these multipliers k. */
export function multiplierCollisions(multipliers: readonly number[]): Puzzle[] {
  const cols = Math.max(...multipliers) + 2;
  const last = cols - 1;
  const byRow = multipliers.map((k): Query => [last - 1, cols + last - k]);
  const byEnd = multipliers.map((k): Query => [last, last - k]);
  return [
    puzzleOf(filledBoard(2, cols, 1), [[last - 1, last], ...byRow]),
    puzzleOf(filledBoard(1, cols, 1), [[last - 1, last], ...byEnd]),
  ];
}

function digitsJoined(): Puzzle {
  const at = (row: number, col: number): number => (row - 1) * 12 + col - 1;
  return puzzleOf(filledBoard(12, 12, 1), [
    [at(1, 11), at(1, 12)],
    [at(11, 1), at(1, 12)],
    [at(1, 1), at(1, 2)],
    [at(11, 1), at(11, 2)],
    [at(1, 11), at(11, 2)],
    [at(1, 11), at(2, 11)],
    [at(1, 1), at(12, 11)],
  ]);
}

export function collidingQueries(): Input {
  const multipliers = Array.from({ length: SWEPT_MULTIPLIER - 1 }, (_, at) => at + 2);
  const summed = sketch("1 1 1 1", "1 2 1 3", "1 1 1 4");
  const sorted = sketch("1 0 1 1 / 1 0 1 1 / 1 0 0 1", "1 1 3 4", "1 4 3 1");
  const groups = Array.from({ length: Math.ceil(multipliers.length / PER_BOARD) }, (_, at) =>
    multipliers.slice(at * PER_BOARD, (at + 1) * PER_BOARD),
  );
  return [summed, sorted, digitsJoined(), ...[...groups, COMMON_MULTIPLIERS].flatMap(multiplierCollisions)]
    .flatMap((puzzle) => [puzzle, swapEnds(puzzle)])
    .flatMap((puzzle) => [puzzle, transpose(puzzle)]);
}
