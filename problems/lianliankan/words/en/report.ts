// What a report says of boards and their rules.

import { count, countOfQueries, withCommas } from "../../../../words/wording.ts";
import { aBoard } from "./finding.ts";

const POWERS = ["n", "n", "n²", "n³", "n⁴"];

export const report = {
  rules: (turns: number, border: boolean): string =>
    `the line turns at most ${count(turns, "time")} and ${border ? "may run around the board" : "stays on the board"}`,

  query: "Query",
  key: "[ ] is the start, and ( ) is the goal.",

  about: (power: number): string => `about ${POWERS[power] ?? "n⁵ or worse"}`,
  tooSteep: "too steep to measure",
  tooFast: "too fast to measure",
  compared: "AC means no wrong answer on these boards of up to 9×9. It says nothing of speed, or of reading the input.",
  underRules: (rules: string): string => `Rules: ${rules}.`,
};

/** Whole sentences. */
export const note = {
  narrowed: "Each sort of input was fitted to --ask, --rows and --cols. No other boards or queries were tried.",
  sameCell: (queries: number): string =>
    `Left out ${countOfQueries(queries)} naming one tile twice: either answer passes, unless --same-cell settles it.`,
  notRun: (seconds: number | null): string =>
    `It would take ${seconds === null ? "very long" : `${withCommas(seconds)} s or more`} on the worst full-size board, which was not run.`,
};

export const mend = {
  testedWith: (tested: string, cells: number, large: boolean): string =>
    `${tested}, with every board of up to ${cells} cells${large ? " and full-size boards" : ""}`,
  adds: (verdict: string, rows: number, cols: number, message: string): string =>
    `It gets ${verdict} on ${aBoard(rows, cols)}, where the original does not. ${message}`,
};
