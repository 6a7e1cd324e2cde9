// What to look at next, when no fault is named.

import { countOfQueries } from "../../../../words/wording.ts";
import type { PathRule } from "../../puzzle/path.ts";

export type SlowBoard = "thin" | "open" | "scattered" | "walled" | "crowded";

const BOARDS: Record<SlowBoard, string> = {
  thin: "The slow board is one long corridor, which suggests that routes may turn back and walk it again.",
  open: "The slow board is almost empty, where a search has the most lines to follow.",
  scattered: "The slow board has scattered tiles, where many routes reach one cell with equal turns.",
  walled: "The slow board has long walls, which make a search go far before it can answer.",
  crowded: "The slow board is full of tiles, so no search goes far, and the time goes on the board's size alone.",
};
const CURES = {
  crowded: "Read the input faster, and do not copy the board or clear a whole table for each query.",
  thin: "Never step back the way that the route came, and enter a cell and direction again only with fewer turns.",
  steps:
    "Keep marks in a plain array and not in a set or a map, and after the last turn go on only if the goal lies straight ahead.",
  method:
    "After the last turn, go on only if the goal lies straight ahead, and enter a cell and direction again only with fewer turns. Or do without a search: try each row and each column as the middle leg.",
};

const PATH_CURES: Record<PathRule, string> = {
  list: "Return a list of { row, col }, or null where there is no path.",
  ends: "The list must hold both tiles, one first and one last. If it lists only the corners, add the two ends. If it is kept from call to call, empty it first.",
  straight:
    "Look for a corner that is left out, for corners in the wrong order, and for a row and a column in each other's place.",
  border: "Keep every step on the board. If the line may run around it, set border: true.",
  reach: "One lane around the board is all that a line needs, so a bound on that side is too loose.",
  empty:
    "Every cell between the two ends must be empty, the corners too. Check that each is tested, and that the path which is returned is the one that was tested.",
  turns:
    "Count a turn before testing for the goal, and check that the path which is returned is the one that was counted. If the game allows more turns, set turns.",
};

export function cureFor(board: SlowBoard, power: number | null): keyof typeof CURES {
  if (board === "thin" || board === "crowded") return board;
  return power !== null && power <= 2 ? "steps" : "method";
}

function growth(board: SlowBoard, power: number | null): string {
  if (power === null || board === "crowded") return "";
  if (power > 3) return "Doubling the side makes it over ten times as slow, so it tries route after route.";
  if (board === "thin") return "";
  return power === 3
    ? "Doubling the side makes it about 8 times as slow, so it walks the same cells over and over."
    : "Its time grows only with the number of cells, so each step costs too much.";
}

export const hint = {
  otherProblem: (hint: string): string =>
    `Check that this is the right file, as it was tested on HDU 1175: --problem names another problem. What follows holds only if it is the right one. ${hint}`,
  beforeReading: (hint: string): string => `It had not read any of its standard input by then. ${hint}`,
  alwaysYes:
    "It says YES even to empty cells, to unequal tiles and to tiles that are walled in. Check that the search is called, and that its result is what gets printed.",
  alwaysNo:
    "It says NO even to two equal tiles that touch. Check that the search is called, that it may step onto the goal although that is not empty, and that its result is what gets printed.",
  strayWord:
    'The judge reads all that is printed, so take out prompts and debugging output. In Python, input("…") prints its text: use input() alone. Give each answer a line of its own.',
  letterCase: "Print YES and NO in capitals, at every place that prints an answer.",
  missingLines:
    "Every query needs one line, and some are missing. Look for a continue, break or return that skips the printing, and for a loop that ends too soon.",
  extraLines:
    'Every query needs just one line, and there are more. Look for an early NO that is not followed by continue, and check that the program stops at "0 0".',
  flood: 'Look for a loop that prints and never ends, and check that the program stops at "0 0".',
  kinds: (kind: number): string =>
    `The failure needs a kind as high as ${kind}, so look at how cells are read and stored: a char or another narrow type, a table indexed by kind, or a number that also serves as a mark.`,
  size: (rows: number, cols: number): string =>
    `The smallest failing board that was found is ${rows}×${cols}, so look for an array, a type or a limit that is too small for it. Boards go up to 1000×999.`,
  longInput: (queries: number): string =>
    `It fails only after about ${countOfQueries(queries)} in one run, so look for something that grows and is never reset: a counter, a stamp, a queue or a buffer.`,
  earlierQuery:
    "It answers rightly when asked alone, so an earlier query leaves something behind: look at marks, flags, the queue and the board.",
  earlierBoard:
    "It answers rightly when asked alone, so an earlier board leaves something behind: look at what is reset for each board, and at cells beyond the new board's edge.",
  firstQuery:
    "It answers rightly the second time, so something is not set up before the first query: look for a reset that comes after the search.",
  squared:
    "It passes when the board is filled out to a square, so look for n and m in each other's place: rows go up to n, and columns up to m.",
  eitherWay:
    "Swapping the ends makes it pass, and so does making the rows columns, so the direction of travel matters. Look at the table of steps, at n and m in the bounds, and at marks that let one route shut out another.",
  transposed:
    "It passes when the board's rows are made its columns, so look for n and m, or x and y, in each other's place, and for code that handles rows and columns differently.",
  swapped:
    "It passes when the start and the goal change places, so look at the directions: the table of steps, a bound on one side, or a loop that runs only one way.",
  ends: "The answer here needs no search. Look at the test of the two ends: they must hold the same number, and that must not be 0. Rows and columns count from 1.",
  falseNo:
    "Follow the right path through the program by hand, and find the step that it refuses. Look at the marks, the count of turns and the bounds.",
  falseYes:
    "Print the route that the program finds, and see which rule it breaks: too many turns, a step onto a tile, or a step off the board.",
  threw:
    "Call it with the input below. Look for a row or a column that lies off the grid, and for recursion that never ends.",
  hangs:
    'Look for a loop that never ends: check that the program stops at "0 0", that no cell is entered again and again, and that a route is dropped as soon as it has too many turns.',
  changedGrid: "Keep the marks in a table of their own, or undo each change before returning.",
  notBoolean: "Check that every branch returns true or false.",
  badPath: (rule: PathRule): string => PATH_CURES[rule],
  general: "Run it on the input below, and follow it step by step.",

  queueGrows:
    "On a large board the queue or the recursion grows too far, most often as one cell is queued many times. Mark each cell and direction as it is queued, and enter again only with fewer turns.",
  slow: (board: SlowBoard, power: number | null): string =>
    [BOARDS[board], growth(board, power), CURES[cureFor(board, power)]].filter(Boolean).join(" "),
};
