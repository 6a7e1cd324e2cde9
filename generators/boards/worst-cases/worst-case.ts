import { type Board, filledBoard, type Query } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { repeatLastQuery } from "../../../problems/lianliankan/puzzle/select.ts";
import type { Phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";

/** Puts a tile on the board, and gives its index. */
export type Put = (row: number, col: number) => number;

const SHORTEST_SIDE = 6;

/** A family of boards that are costly at any size: `lay` puts tiles on an empty one, and its query is asked 49 times. */
export function worstCase(name: string, summary: Phrase, lay: (put: Put, board: Board) => Query): Generator {
  return {
    name,
    summary,
    shape: () => ({ rows: BOUNDS.rows, cols: BOUNDS.cols }),
    make(_random, { rows, cols }) {
      if (Math.min(rows, cols) < SHORTEST_SIDE) return undefined;
      const board = filledBoard(rows, cols);
      const put: Put = (row, col) => {
        board.cells[row * cols + col] = 1;
        return row * cols + col;
      };
      const [start, goal] = lay(put, board);
      return repeatLastQuery({ board, starts: [start], goals: [goal] }, BOUNDS.queries);
    },
  };
}

/** A goal that no search reaches, so that each does all the work it can. It touches no edge, so --border is no help. */
export function walledInGoal(put: Put, { rows, cols }: Board): number {
  put(rows - 3, cols - 2);
  put(rows - 1, cols - 2);
  put(rows - 2, cols - 3);
  put(rows - 2, cols - 1);
  return put(rows - 2, cols - 2);
}
