import { filledBoard } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { repeatLastQuery } from "../../../problems/lianliankan/puzzle/select.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";

export const longCorridor: Generator = {
  name: "long-corridor",
  summary: phrase.builtIn.longCorridor,
  shape: () => ({ rows: BOUNDS.rows, cols: 1 }),
  make(_random, { rows, cols }) {
    if (rows < 2) return undefined;
    const board = filledBoard(rows, cols);
    const goal = (rows - 1) * cols;
    board.cells[0] = 1;
    board.cells[goal] = 1;
    return repeatLastQuery({ board, starts: [0], goals: [goal] }, BOUNDS.queries);
  },
};
