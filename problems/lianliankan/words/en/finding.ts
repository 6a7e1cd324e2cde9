// What happened, and the parts of its description.

import { count, countOfQueries, withCommas } from "../../../../words/wording.ts";
import type { Cell } from "../../puzzle/board.ts";
import type { Ends } from "../../puzzle/ends.ts";
import type { PathRule } from "../../puzzle/path.ts";

const WHY_NOT: Record<Ends, string> = {
  pair: "no line within the rules joins the two tiles",
  unequal: "the two cells differ",
  empty: "both cells are empty",
  "same-cell": "the query names one cell twice",
};
const BROKEN: Record<Exclude<PathRule, "turns">, string> = {
  list: "something other than a list of cells",
  ends: "a path that does not run from one of the two tiles to the other",
  straight: "a path with a leg that runs along neither a row nor a column",
  border: "a path that leaves the board",
  reach: "a path that goes more than one cell outside the board",
  empty: "a path that runs through a tile",
};

export function aBoard(rows: number, cols: number): string {
  return `${/^(?:8|1[18]$)/.test(String(rows)) ? "an" : "a"} ${rows}×${cols} board`;
}

const MAY_HAVE_NONE = "The statement allows that, but the judge's own data may have none.";

export const finding = {
  falseNo: "It says NO, but the two tiles can be linked.",
  falseNoToItself: "It says NO to a tile and itself, which --same-cell settles as YES.",
  falseYes: (ends: Ends): string => `It says YES, but ${WHY_NOT[ends]}.`,
  disagrees: (answer: string, against: string): string => `It says ${answer}, but ${against} does not.`,
  strayWord: (word: string): string => `It prints ${word}, which is neither YES nor NO.`,
  miscount: (answers: number, queries: number): string =>
    `It prints ${answers === 0 ? "nothing" : count(answers, "answer")} for ${countOfQueries(queries)}.`,
  letterCase: (word: string): string => `It prints ${word}, but letter case counts: the judge takes only YES and NO.`,
  changedGrid: "The function changes the grid that it is given.",
  notBoolean: "The function returns something other than true or false.",
  badPath: (rule: PathRule, turns: number): string =>
    `The function returns ${rule === "turns" ? `a path with more than ${count(turns, "turn")}` : BROKEN[rule]}.`,
  otherProblem: (message: string): string =>
    `It may be a program for another problem, as it gives nothing like answers to the sample of HDU 1175. ${message}`,
  board: "the board",
  rightPath: "the right path",
  rival: "the route that gets to X first",
  refusedAt: "X is where it is refused",
  wrongRoute: "the route that such a program takes",
  returnedPath: "the path that it returns",
  brokenAt: "X is where the path breaks the rule.",
  numbered: (query: number, board: number | null): string =>
    `${board ? `board ${withCommas(board)}, ` : ""}query ${withCommas(query)}`,
  answeredWrongly: (query: string): string => `${query}: ✕ fails here`,
  alsoWrong: (query: string, actual: string, expected: string): string => `${query}: ✕ ${actual}, not ${expected}`,
  unanswered: (query: string, expected: string): string => `${query}: should be ${expected}`,
  leftOut: (queries: number): string =>
    `${countOfQueries(queries)} of the input ${queries === 1 ? "is" : "are"} not drawn.`,
  closeUp: (rows: number, cols: number): string =>
    `The board is ${rows}×${cols}, and … stands for the rows or columns that are left out.`,
  ends: (start: Cell, goal: Cell): string =>
    `from row ${start.row + 1}, column ${start.col + 1} to row ${goal.row + 1}, column ${goal.col + 1}`,
  inAll: (answers: string, total: number): string => `${answers} (${withCommas(total)} in all)`,
  likely: (cause: string): string => `Most likely, the program ${cause}.`,
  either: (causes: number): string =>
    `${causes} mistakes give these very answers, and each is as likely as the ${causes === 2 ? "other" : "others"}.`,
  option: (number: number, cause: string): string => `${number}. The program ${cause}.`,
  collision: (rivalTurns: number, rightTurns: number): string =>
    rivalTurns === rightTurns
      ? `Both routes reach X with ${count(rightTurns, "turn")}, but they come from different sides. The right path comes later, and is refused.`
      : `Another route reaches X first, with ${count(rivalTurns, "turn")}. The right path comes later with ${count(rightTurns, "turn")}, and is refused.`,
  size: (rows: number, cols: number, tiles: number, queries: number): string =>
    `${aBoard(rows, cols)} with ${tiles === 0 ? "no tiles" : count(tiles, "tile")}${queries > 1 ? ` and ${countOfQueries(queries)}` : ""}`,
  boards: (boards: number, queries: number): string => `${count(boards, "board")} with ${countOfQueries(queries)}`,
};

/** What a finding needs that the judge may never give. */
export const caveat = {
  wideKind: (kind: number): string => `It needs a kind of 10 or more (here ${kind}). ${MAY_HAVE_NONE}`,
  longSide: (side: number): string => `It needs a board with a long side (here ${side}). ${MAY_HAVE_NONE}`,
  longInput: (queries: number, boards: number): string =>
    `It needs a long input (here ${countOfQueries(queries)} on ${count(boards, "board")}). ${MAY_HAVE_NONE}`,
  notAPair: "It needs a query whose ends are empty or unequal.",
};
