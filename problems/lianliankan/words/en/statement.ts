// The statement of an exported problem. Text in backticks is literal.
import type { Rules } from "../../puzzle/rules.ts";
import { report } from "./report.ts";

export interface Statement {
  readonly title: string;
  readonly story: string;
  readonly input: readonly [heading: string, text: string];
  readonly output: readonly [heading: string, text: string];
  readonly sample: readonly [input: string, output: string];
}

export const statement = (rules: Rules): Statement => ({
  title: "Lianliankan",
  story: `A board has n rows and m columns. Each cell is empty or holds a tile of some kind. Two tiles of one kind can be linked if a line of horizontal and vertical segments joins them, crossing only empty cells, and ${report.rules(rules.turns, rules.border)}. Decide for each query whether its two cells hold tiles that can be linked. No tile is ever removed.`,
  input: [
    "Input",
    `The input holds any number of boards, and ends with the line \`0 0\`. A board begins with a line with n and m (1 ≤ n ≤ 1000, 1 ≤ m ≤ 999). Each of the next n lines has m integers from 0 to ${rules.maxTile}: 0 for an empty cell, and otherwise the kind of its tile. Then come a line with q (1 ≤ q ≤ 49) and q lines of four integers: the row and column of one cell and then of another, counted from 1. A query may name empty cells. ${
      rules.sameCell === "either"
        ? "A query never names one tile twice."
        : `If a query names one tile twice, the answer is \`${rules.sameCell.toUpperCase()}\`.`
    }`,
  ],
  output: ["Output", "For each query, print a line with `YES` or `NO`."],
  sample: ["Sample input", "Sample output"],
});
