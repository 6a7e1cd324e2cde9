// What is wrong with an input of boards, or with what was asked about boards.
import { count, countOfQueries, withCommas } from "../../../../words/wording.ts";
import { BOUNDS } from "../../puzzle/rules.ts";

export const boardError = {
  // The parts of an input, each of which is the `item` of an error below.
  sizeItem: "a board's size",
  rowItem: (row: number, rows: number, cols: number): string => `row ${row} of the ${rows}×${cols} board`,
  countItem: "the number of queries",
  queryItem: (query: number, total: number | null): string => `query ${query}${total === null ? "" : ` of ${total}`}`,

  // Reading an input.
  endsEarly: (item: string): string => `the input ends where ${item} should be`,
  cutShort: (item: string): string => `${item} is cut short`,
  wrongLength: (item: string, wanted: number, found: number, hasMore: boolean): string =>
    `${item} should be a line of ${count(wanted, "number")}, but this one has ${hasMore ? `more than ${withCommas(found)}` : found}`,
  quoting: (cause: string, words: string): string => `${cause}: ${words}`,
  failsLater: (earlier: string, line: number, cause: string): string =>
    `${earlier}; read on, line ${line} fails: ${cause}`,
  notANumber: (word: string, item: string): string => `${word} in ${item} is not a whole number from 0 up`,
  numberTooLarge: (word: string, item: string): string => `${word} in ${item} is above ${BOUNDS.kind}`,
  leadingZero: "a number with a leading zero or sign",
  noBoard: "there is no board: expected a line with rows and columns",
  noClosingLine: 'the closing "0 0" line is missing',
  noQueryCount: "the line with the number of queries is missing",
  textBefore: (words: string): string => `text before the first board: ${words}`,
  textAfter: (words: string): string => `text after the last board: ${words}`,
  afterClosingLine: (words: string, line: number): string =>
    `${words} follows the closing "0 0" of line ${line}: remove one of them`,
  badSize: (rows: number, cols: number): string =>
    `a board of ${rows}×${cols}: rows go from 1 to ${BOUNDS.rows} and columns from 1 to ${BOUNDS.cols}`,
  badKind: (kind: number, maxTile: number): string => `kind ${kind} is above --max-tile ${maxTile}`,
  badQueryCount: (queries: number): string => `${queries} queries: the statement allows 1 to ${BOUNDS.queries}`,
  badCell: (item: string, row: number, col: number, rows: number, cols: number): string =>
    `${item} names row ${row}, column ${col}, which is off the ${rows}×${cols} board (both count from 1)`,
  tooManyItems: (source: string, most: number): string =>
    `${source} is over the limit of ${withCommas(most)} boards and queries together: split it into smaller inputs`,
  tooManyCells: (source: string, most: number): string =>
    `${source} is over the limit of ${withCommas(most)} cells, as a board counts once for every ${BOUNDS.queries} of its queries: split it into smaller inputs`,

  // Names for an input, and what a valid one holds.
  sample: "the sample",
  inputInReport: (path: string, solver: string): string => `${path}, an input of ${solver}`,
  contents: (boards: number, queries: number): string => `${count(boards, "board")} and ${countOfQueries(queries)}`,

  // An input that can be read, but lies outside the bounds.
  outOfBounds: (source: string, cause: string): string =>
    `${source}: no program can be blamed on this input, as ${cause}`,
  hasNoQuery: "it has no query to ask",
  hasBadSize: (rows: number, cols: number): string =>
    `it has a board of ${rows}×${cols}, and the statement allows ${BOUNDS.rows}×${BOUNDS.cols}`,
  hasBadQueryCount: (queries: number): string =>
    `it has a board with ${queries} queries, and the statement allows 1 to ${BOUNDS.queries}`,
  hasBadCell: "it has a query that is off the board",
  hasBadKind: (kind: number, maxTile: number): string => `it has kind ${kind}, above --max-tile ${maxTile}`,
  outsideDomain: "it does not keep to --ask, --rows and --cols",

  // A file of answers.
  noAnsFile: "it has no .ans or .out file",
  noAnswerFile: "it has no file of answers",
  answerCount: (answers: number, queries: number): string =>
    `it has ${count(answers, "answer")} for ${countOfQueries(queries)}`,
  wrongAnswer: (number: number, word: string, allowed: readonly string[]): string =>
    `answer ${number} is ${word} and should be ${allowed.join(" or ")}`,
  wrongAnswers: (first: string, wrong: number): string => `${first} (${count(wrong, "answer")} are wrong in all)`,
  answersDoNotFit: (file: string, cause: string): string => `${file} does not fit it under these rules: ${cause}`,
  wrongTestWouldStay: (file: string, cause: string): string =>
    `${file} would stay among the new tests, and is wrong under these rules: ${cause}. Nothing was written: delete that test, or name another folder.`,

  // The scope of `prove`.
  tooManyKinds: (kinds: number, maxTile: number): string => `--kinds ${kinds} is above --max-tile ${maxTile}`,
  emptyScope: "--rows and --cols leave no board within --max-cells",
  scopeTooLarge: "that scope holds too many boards even to count: lower --max-cells, --max-tiles or --kinds",
};
