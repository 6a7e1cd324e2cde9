// An exponential search is often only slow on the small board that shows it, and then waiting proves nothing.
import { type Puzzle, puzzleOf, queriesOf, ringed, ringedIndex } from "../../puzzle/board.ts";
import { isHeavyInput } from "../../puzzle/heavy.ts";
import { BOUNDS } from "../../puzzle/rules.ts";
import { type Decide, suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";

/** Gives a run that is likelier than the suspect to use up the whole limit, if it finds one. */
export type Worsen = (decide: Decide, suspect: Outcome) => Promise<Outcome | undefined>;

function withAllQueries(puzzle: Puzzle): Puzzle {
  const queries = queriesOf(puzzle);
  return puzzleOf(
    puzzle.board,
    Array.from({ length: BOUNDS.queries }, (_, at) => queries[at % queries.length]),
  );
}

function withMoreRoom({ board, starts, goals }: Puzzle): Puzzle {
  const moved = (cell: number): number => ringedIndex(board, cell);
  return { board: ringed(board), starts: starts.map(moved), goals: goals.map(moved) };
}

/** Repeats the suspect's queries as often as one board allows, and gives the search more empty cells to wander in. */
export const crowdAndWiden: Worsen = async (decide, { batch, seconds }) => {
  if (batch.boards > 1) return undefined;
  const crowded = withAllQueries(batch.input()[0]);
  for (const input of [[withMoreRoom(crowded)], [crowded]].filter((candidate) => !isHeavyInput(candidate))) {
    const [worse] = suspectsIn(await decide(input, seconds));
    if (worse?.trouble === "timeout") return worse;
  }
  return undefined;
};
