import { COST } from "../../../harness/model/input.ts";
import type { Worsening } from "../../../harness/shrink/worsening.ts";
import { type Input, type Puzzle, puzzleOf, queriesOf } from "../puzzle/board.ts";
import { AXES, insertEmptyLine } from "../puzzle/edits.ts";
import { PLAIN_SIDE } from "../puzzle/needs.ts";
import { BOUNDS } from "../puzzle/rules.ts";

/** On a smaller board only an endless loop is slow, and a larger one may make a right search slow. */
function applies(input: Input): boolean {
  const { length } = input[0].board.cells;
  return input.length === 1 && length > COST.tiny && length < COST.small;
}

/** Adds an empty line at each edge, as long as the board stays small. */
function withMoreRoom(puzzle: Puzzle): Puzzle {
  let wider = puzzle;
  for (const axis of AXES) {
    if (wider.board[axis] < PLAIN_SIDE) wider = insertEmptyLine(wider, axis, 0);
    if (wider.board[axis] < PLAIN_SIDE) wider = insertEmptyLine(wider, axis, wider.board[axis]);
  }
  return wider;
}

/** A slow board gets more empty cells, and its queries are asked as often as one board allows. */
export const worsening: Worsening<Puzzle> = {
  repeats: BOUNDS.queries,
  applies,
  widened(input) {
    const wider = input.map(withMoreRoom);
    return wider[0] !== input[0] && applies(input) && applies(wider) ? wider : undefined;
  },
  repeated(input) {
    const queries = queriesOf(input[0]);
    const times = Math.floor(BOUNDS.queries / queries.length);
    return applies(input) && times > 1 ? [puzzleOf(input[0].board, new Array(times).fill(queries).flat())] : undefined;
  },
};
