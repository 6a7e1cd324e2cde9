import type { Pass } from "../../../harness/shrink/target.ts";
import type { Board, Input, Puzzle } from "../puzzle/board.ts";
import { withinQueryBound } from "../puzzle/select.ts";

const MOST_BOARDS = 6;

/** Groups of indexes to edit together: all copies of each of the last few boards, and then single copies. */
function groupsIn(input: Input): number[][] {
  const copies = new Map<Board, number[]>();
  for (const [at, { board }] of input.entries())
    copies
      .set(board, copies.get(board) ?? [])
      .get(board)
      ?.push(at);
  const shared = [...input.keys()].slice(-MOST_BOARDS).filter((at) => copies.get(input[at].board)?.length !== 1);
  return [...[...copies.values()].slice(-MOST_BOARDS), ...shared.map((at) => [at])];
}

/** Applies a puzzle's edits to each board of an input in turn. Copies of one board change together first. */
export function onEachBoard(edits: (puzzle: Puzzle) => Iterable<Puzzle>): Pass<Puzzle> {
  return function* (input) {
    for (const group of groupsIn(input)) {
      const places = new Set(group);
      const copies = group.map((at) => input[at]);
      const [{ board }] = copies;
      const joined = {
        board,
        starts: copies.flatMap(({ starts }) => starts),
        goals: copies.flatMap(({ goals }) => goals),
      };
      for (const edited of edits(joined)) {
        let taken = 0;
        yield input.flatMap((puzzle, at) => {
          if (!places.has(at)) return puzzle;
          const from = taken;
          taken += puzzle.starts.length;
          return withinQueryBound({
            board: edited.board,
            starts: edited.starts.slice(from, taken),
            goals: edited.goals.slice(from, taken),
          });
        });
      }
    }
  };
}
