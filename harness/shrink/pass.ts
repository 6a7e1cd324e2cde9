import type { Board, Input, Puzzle } from "../../puzzle/board.ts";
import { withinQueryBound } from "../../puzzle/select.ts";

/** Yields inputs that may be smaller, boldest first. The loop drops any that is not smaller or not valid. */
export type Pass = (input: Input) => Iterable<Input>;

const MOST_BOARDS = 6;

/** Applies a puzzle's edits to each board of an input in turn. Copies of one board change together. */
export function onEachBoard(edits: (puzzle: Puzzle) => Iterable<Puzzle>): Pass {
  return function* (input) {
    const boards: Board[] = [...new Set(input.map(({ board }) => board))].slice(-MOST_BOARDS);
    for (const board of boards) {
      const copies = input.filter((puzzle) => puzzle.board === board);
      const joined = {
        board,
        starts: copies.flatMap(({ starts }) => starts),
        goals: copies.flatMap(({ goals }) => goals),
      };
      for (const edited of edits(joined)) {
        let taken = 0;
        yield input.flatMap((puzzle) => {
          if (puzzle.board !== board) return puzzle;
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
