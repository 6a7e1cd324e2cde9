import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { walledInGoal, worstCase } from "./worst-case.ts";

export const centreStart: Generator = worstCase("centre-start", phrase.builtIn.centreStart, (put, board) => [
  put((board.rows >> 1) - 1, (board.cols >> 1) - 1),
  walledInGoal(put, board),
]);
