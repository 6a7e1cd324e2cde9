// Inputs made from parts of other inputs.
import { type Split, splitBy } from "../../../harness/model/split.ts";
import { EMPTY, type Input, type Puzzle, puzzleOf, queriesOf } from "./board.ts";
import { BOUNDS, type Rules } from "./rules.ts";

export function sliceQueries({ board, starts, goals }: Puzzle, from: number, to?: number): Puzzle {
  return { board, starts: starts.slice(from, to), goals: goals.slice(from, to) };
}

export const BY_QUERIES: Split<Puzzle> = splitBy(({ starts }) => starts.length, sliceQueries);
export const { queryAlone, upToQuery, eachQueryAlone } = BY_QUERIES;

/** Which board, and which of its queries, a position among all the queries of an input stands for. */
export function locate(input: Input, position: number): { board: number; query: number } {
  const [board, query] = BY_QUERIES.locate(input, position);
  return { board, query };
}

/** The same queries on as many copies of the board as the statement's bound calls for. */
export function withinQueryBound(puzzle: Puzzle): Puzzle[] {
  if (puzzle.starts.length <= BOUNDS.queries) return puzzle.starts.length > 0 ? [puzzle] : [];
  return Array.from({ length: Math.ceil(puzzle.starts.length / BOUNDS.queries) }, (_, part) =>
    sliceQueries(puzzle, part * BOUNDS.queries, (part + 1) * BOUNDS.queries),
  );
}

export function repeatLastQuery({ board, starts, goals }: Puzzle, times: number): Puzzle {
  const last = starts.length - 1;
  return { board, starts: new Array(times).fill(starts[last]), goals: new Array(times).fill(goals[last]) };
}

/** A user's input without the queries whose answer the rules leave open. */
export function settledPart(input: Input, rules: Rules): Input {
  return input.flatMap((puzzle) => {
    const settled = queriesOf(puzzle).filter(
      ([start, goal]) => rules.sameCell !== "either" || start !== goal || puzzle.board.cells[start] === EMPTY,
    );
    return withinQueryBound(puzzleOf(puzzle.board, settled));
  });
}
