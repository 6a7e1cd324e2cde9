// What `fix` tried and found. Code stands in backticks.
import { count, countOfQueries } from "../wording.ts";

/** Each can begin a sentence. */
export const edit = {
  change: (from: string, to: string): string => `Changing ${from} to ${to}`,
  exchange: (first: string, second: string): string => `Exchanging ${first} and ${second}`,
  add: (code: string): string => `Adding ${code}`,
  addToBranch: (code: string): string => `Adding ${code} at the end of this branch`,
  addTest: (test: string): string => `Adding the test ${test}`,
  dropTest: (test: string): string => `Dropping the test ${test}`,
  alwaysTrue: (test: string): string => `Making ${test} always true`,
  dropElse: "Testing this even when the test before it holds",
  delete: (code: string): string => `Deleting ${code}`,
  deleteSemicolon: "Deleting the `;` that ends this statement too soon",
  moveAbove: (code: string, line: number): string => `Moving ${code} above line ${line}`,
  moveBelow: (code: string, line: number): string => `Moving ${code} below line ${line}`,
  moveIntoLoop: (code: string): string => `Moving ${code} into the loop below it`,
  moveIntoBlock: (code: string): string => `Moving ${code} into the block above it`,
  moveAboveBlock: (code: string): string => `Moving ${code} above its block`,
  moveBelowBlock: (code: string): string => `Moving ${code} below its block`,
  reset: (code: string, each: "query" | "board" | "round"): string =>
    `Doing ${code} for each ${each === "round" ? "round of this loop" : each}`,
  startWith: (code: string): string => `Starting with ${code}`,
  undoAtEnd: (code: string): string => `Undoing ${code} at the end of the loop`,
  useOuter: (names: string): string => `Using the outer ${names}, which this hides,`,
  lowerBoth: (first: string, second: string): string => `Taking 1 from both ${first} and ${second}`,
  widen: "Keeping these numbers in an `int`",
  widenTo: (names: string, type: string): string => `Keeping ${names}, and what is worked out from there, in a ${type}`,
  enlargeAll: (length: number): string => `Making room for ${count(length, "item")} in each array`,
  respell: "Spelling the answers as the right output does",
  deletePrints: "Deleting the prints that are no part of the answer",
  repeatAfter: (code: string): string => `Doing ${code} once more after its loop`,
  leastInput: (answer: string, test: string): string => `Answering ${answer} when ${test}`,
  enlarge: (side: number): string => `Making room for ${side} rows and columns`,
  together: (edit: string, places: number): string =>
    `${edit.replace(/,$/, "")}, here and in ${places === 2 ? "one like place" : "the like places"},`,
};

export const mend = {
  cures: (edit: string, edits: number): string =>
    `${edit} ${edits === 1 ? "mends it" : `is one of ${edits} edits that together mend it`}.`,
  mendsAll: (edit: string, slow: boolean): string =>
    `${edit} mends every answer that was tried${slow ? ", but makes it much slower" : ""}.`,
  promising: (edit: string): string => `${edit} mends every answer so far. It is now checked on fresh inputs…`,
  mendsSome: (edit: string, mended: number, wrong: number, broken: number): string =>
    `${edit} mends ${mended} of ${count(wrong, "wrong answer")}, and breaks ${broken === 0 ? "none" : broken}.`,
  crashesHere: (report: string): string => `On the failing input it goes wrong here: ${report}.`,
  tested: (queries: number, seed: number): string => `${countOfQueries(queries)} of a fresh check with seed ${seed}`,
  testedInputs: (inputs: number, seed: number): string =>
    `${count(inputs, "input")} of a fresh check with seed ${seed}`,
  stillFails: (verdict: string, message: string): string => `It still fails on another input (${verdict}). ${message}`,
  addsOn: (verdict: string, size: string, message: string): string =>
    `It gets ${verdict} on an input of ${size}, where the original does not. ${message}`,
  onlySmallInputs: "the failing input and other small ones",
  cutShort: "Its check was cut short, so a fault may be left.",
  onlyTheFinding: "the failing input",
  notMended: "Built alone and run at the full limit, it does not pass that input.",
  notRepeated: "the unchanged program does not fail again when it is built anew, so no edit could be shown to mend it",
  unfinished: "The check could not compare every answer, so a fault may be left.",
  stillSlow: (seconds: number): string => `It takes over ${seconds} s on some inputs, so it may still be TLE.`,
  stillLarge: "It is over the memory limit on some inputs.",
  unchecked: "Some inputs were left unchecked.",
  notMendable: "it mends only wrong answers, crashes and endless loops",
  language: (name: string): string => `it cannot edit ${name}`,
  tooLong: (characters: number): string => `the file has over ${count(characters, "character")}`,
  interrupted: "it was interrupted",
  outOfTime: (seconds: number): string => `its ${seconds} s ran out`,
  building: (edits: number): string => `building ${count(edits, "edit")}`,
  trying: (edits: number): string => `trying ${count(edits, "edit")}`,
  testing: (lines: readonly number[]): string => `testing a patch of line ${lines.join(" and line ")}`,

  heading: "Likely lines",
  likeliest: "the likeliest line",
  suspect: "also suspect",
  complete: "A patch that mends it",
  unproven: "A patch that mends every answer that could be compared",
  partial: "A partial patch",
  slow: "A slow patch: it shows where the fault is, and is not the cure",
  testedLabel: "Tested",
  leftLabel: "Left",
  passed: (tested: string): string => `No wrong answer and no crash in ${tested}.`,
  ran: (tested: string): string => `It ran ${tested}.`,
  stopped: (why: string, begun: boolean): string => `fix stopped${begun ? "" : " before any edit"}: ${why}.`,
  noPatch: (edits: number): string => `There is no patch: none of ${count(edits, "edit")} mends the program.`,
  noEvidence: (edits: number): string =>
    `None of ${count(edits, "edit")} mends this failure, so there is no evidence against any line.`,
  otherProblem:
    "No edit mends the program, and it may be for another problem, so there is no evidence against any line.",
  copy: "Copy the patch",
  download: "Download the patch",
};
