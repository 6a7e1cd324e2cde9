import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { worstCase } from "./worst-case.ts";

export const lastGap: Generator = worstCase("last-gap", phrase.builtIn.lastGap, (put, { rows, cols }) => {
  for (let col = 0; col < cols - 1; col++) put(rows - 2, col);
  return [put(0, 0), put(rows - 1, 0)];
});
