import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { walledInGoal, worstCase } from "./worst-case.ts";

export const openField: Generator = worstCase("open-field", phrase.builtIn.openField, (put, board) => [
  put(0, 0),
  walledInGoal(put, board),
]);
