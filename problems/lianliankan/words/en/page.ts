// What the page and the drawings say of boards.

import { count, withCommas } from "../../../../words/wording.ts";
import type { Cell } from "../../puzzle/board.ts";

const DIRECTIONS = new Map(Object.entries({ U: "up", R: "right", D: "down", L: "left" }));

export const page = {
  ofTest: (query: string): string => `In the test: ${query}`,
  failsAlone: "It fails on this input, which has only that query.",
  notAlone: "Asked alone, that query does not get this wrong answer.",
  failsAmong: (query: number, queries: number): string =>
    `It fails on this input, at query ${withCommas(query)} of ${withCommas(queries)}.`,
  failsTogether: (queries: number): string =>
    `It fails on this input, which has ${withCommas(queries)} queries. No single one is known to be the cause.`,
  key: "The circle is the start, and the diamond is the goal.",
  overview: "the whole board: shaded blocks hold tiles",
};

/** The step-through of a search. */
export const step = {
  title: "Step through the search",
  back: "Back",
  next: "Next",
  slider: "Step of the search",
  toMistake: "Go to the mistake",
  toEnd: "Go to the end",
  key: "This is a search with the likely fault, and not the program itself. An arrow is a step taken, a dotted line with a bar is a step refused, and a ring marks the mistake.",
  notBegun: "The search has not begun.",
  step: (number: number, total: number, direction: string, to: Cell, turns: number): string =>
    `Step ${number} of ${total} goes ${DIRECTIONS.get(direction) ?? "on"} to row ${to.row + 1}, column ${to.col + 1}, with ${count(turns, "turn")}.`,
  taken: "It is taken.",
  outside: "It is taken, although it lies outside the board.",
  arrives: "It reaches the goal.",
  thrownAway: (turns: number, limit: number): string =>
    `It reaches the goal, but ${count(turns, "turn")} is more than ${limit}, so this arrival is thrown away.`,
  marked: "It is refused, because that cell is already marked.",
  turns: "It is refused, because that is too many turns.",
  "off-course": "It is refused, because no turn is left and the goal is not straight ahead.",
  tile: "It is refused, because a tile is in the way.",
  rule: "It is refused, because the fault keeps the search from going there.",
  refused: "It is refused.",
  mistake: "This is the mistake: it was the right path.",
  forbidden: "This is the mistake: the rules forbid that step.",
  tooSoon: "This is the mistake: the search stops here.",
  found: "The search has reached the goal, so it ends with YES.",
  "gave-up": "The search ends with NO at its first arrival, though other routes were left to try.",
  exhausted: "Nothing is left to try, so the search ends with NO.",
  cutShort: "The search goes on, but no more steps are recorded.",
};

/** What `solve --explain` says above each board. */
export const solution = {
  query: (start: string, goal: string, turns: number | null): string =>
    `${start} to ${goal}${turns === null ? "" : `, ${count(turns, "turn")}`}`,
  differs: (query: string, truth: string): string => `${query}; the reference says ${truth}`,
  noAnswer: "(nothing)",
};
