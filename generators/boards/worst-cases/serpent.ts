import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { walledInGoal, worstCase } from "./worst-case.ts";

export const serpent: Generator = worstCase("serpent", phrase.builtIn.serpent, (put, board) => {
  for (let row = 1; row < board.rows; row += 2) {
    const gap = row % 4 === 1 ? board.cols - 1 : 0;
    for (let col = 0; col < board.cols; col++) if (col !== gap) put(row, col);
  }
  return [put(0, 0), walledInGoal(put, board)];
});
