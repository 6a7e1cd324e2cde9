import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { walledInGoal, worstCase } from "./worst-case.ts";

export const shadowedStart: Generator = worstCase("shadowed-start", phrase.builtIn.shadowedStart, (put, board) => {
  put(1, 0);
  put(0, board.cols >> 1);
  return [put(0, 0), walledInGoal(put, board)];
});
