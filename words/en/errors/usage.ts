// Errors in what a command was asked to do.
import { count } from "../../wording.ts";

type Ending = "crash" | "timeout" | "memory" | "flood" | "undefined-behaviour" | "threw";

export const usage = {
  noCommand: (word: string, likely: string): string => `there is no command "${word}". Did you mean "${likely}"?`,
  missingArgument: (name: string): string => `missing required argument '${name}'`,
  missingValue: (option: string): string => `option '${option}' argument missing`,
  missingOption: (option: string): string => `required option '${option}' not specified`,
  unknownOption: (option: string, likely: readonly string[]): string =>
    `unknown option '${option}'${likely.length > 0 ? `\n(Did you mean ${likely.join(" or ")}?)` : ""}`,
  tooManyArguments: (command: string, expected: number, given: number): string =>
    `too many arguments for '${command}'. Expected ${count(expected, "argument")} but got ${given}.`,
  badValue: (option: string, value: string, rule: string): string =>
    `option '${option}' argument '${value}' is invalid. ${rule}`,
  mustBeWhole: "It must be a whole number.",
  mustBeFrom: (least: number): string => `It must be a whole number from ${least} up.`,
  mustBeBetween: (least: number, most: number): string => `It must be a whole number from ${least} to ${most}.`,
  mustBeSeconds: (most: number): string => `It must be a number of seconds above 0 and up to ${most}.`,
  mustBeShard: "It must be K/N with K from 1 to N, such as 2/4.",
  mustBeSides: (most: number): string => `It must be a whole number from 1 to ${most}, or a range such as 2-12.`,
  mustBeAmong: (choices: readonly string[]): string => `Allowed choices are ${choices.join(", ")}.`,
  takesNo: (command: string, option: string): string => `${command} takes no ${option}`,
  noShell: (shells: readonly string[]): string => `name one of these shells: ${shells.join(", ")}`,

  commandForPuzzle: (command: string, problem: string): string =>
    `${command} works only on HDU 1175, and the problem here is ${problem}`,
  optionForPuzzle: (option: string, problem: string): string =>
    `${option} is for HDU 1175 alone, and the problem here is ${problem}`,
  needsProblem: (option: string): string => `${option} is for a problem of your own, which --problem names`,
  notForCourse: (option: string, course: string): string =>
    `${option} is for one problem, and ${course} is a course of several`,
  needsCommand: (example: string): string => `name a command for this problem, as in "${example}"`,
  mutantsOfPuzzle: "--mutants is for a problem of your own, as HDU 1175 has the zoo",
  largeOfPuzzle: "--large is for a problem of your own. For HDU 1175, give --rows and --cols.",
  onlyLargeBoards: "--rows and --cols leave only boards of over 10,000 cells, which --no-large skips",
  partialBaseline: "--update-baseline needs one whole run, so it cannot go with --shard or --watch",
  nothingToWatch: "--watch needs a file or folder to watch",

  noSolver: 'name a solver: a built-in, a source file, a folder, or --run "COMMAND"',
  oneSolver: (taker: string, given: number): string => `${taker} takes one solver, but was given ${given}`,
  shrinkArguments: 'shrink takes a solver and an input: "linkdiff shrink my.cpp big.in"',
  noStatement: "name a statement, a CPH file or a folder of samples, as in: linkdiff spec statement.txt",
  noReference: "the problem names no reference, so give a program with --against",
  doesNotCompile: (name: string, messages: string): string => `${name} does not compile:\n${messages}`,
  cannotRun: (name: string, reason: string): string => `cannot run ${name}: ${reason}`,
  didNotFinish: (name: string, ending: Ending, detail?: string): string =>
    `${name} did not finish: ${ending}${detail ? `, ${detail}` : ""}`,
  noSandbox: (command: string, why: string): string =>
    `${command} runs other people's code, and cannot confine it here: ${why}. Nothing was run. Give --sandbox off to run it with access to your files and network.`,
  missingTests: (path: string, found: number, stated: number): string =>
    `${path} has only ${found} of its ${stated} tests. Take the full package, in which the generated ones are made.`,

  noGenerator: (name: string, likely: string): string =>
    `there is no generator "${name}". Did you mean ${likely}? "linkdiff list" shows them all.`,
  cannotDraw: (generator: string, shape: string, why: string): string =>
    `${generator} cannot make a board${shape && ` of ${shape}`}: ${why}`,
  anySide: "any",
  oneCell: "one cell allows only a query that names it twice, which needs --same-cell",
  patternMisfit: "its pattern does not fit that shape and these rules",
  shape: (rows: string, cols: string): string => `${rows}×${cols}`,
  nothingMakesInputs: (path: string): string =>
    `${path} has no spec and no generator. docs/spec.md shows how to write a spec.`,
  nothingValidates: (problem: string): string => `${problem} has no spec and no validator to validate by`,
  refusesMade: (validator: string, words: string): string => `${validator} refuses what was made, and says: ${words}`,
  refusesFile: (validator: string, file: string, words: string): string =>
    `${validator} refuses ${file}, and says: ${words}`,

  isInput: (path: string): string => `${path} is an input of this command, which is never changed`,
  isTaken: (path: string, what: string): string => `${path} is already where ${what} goes`,
  isUsers: (path: string, what: string): string => `${path} is not ${what} as linkdiff wrote it, and would be lost`,
  nameAnother: (refusal: string, what: string, mayMove: boolean): string =>
    `${refusal}. Nothing was run: ${mayMove ? "move it away, or " : ""}name another place for ${what}.`,
  exportElsewhere: (refusal: string): string => `${refusal}. Name another place.`,
  inCorpus: (path: string): string => `${path} lies in the corpus, which is never changed`,
  holdsProblem: (path: string): string => `${path} holds the problem itself, which is never changed`,
  exists: (path: string): string => `${path} is there already. --force replaces it.`,
  changedSince: (path: string): string => `${path} has been changed since linkdiff wrote it, so it was not replaced`,
  cannotPrint: (cause: string): string => `cannot write the output: ${cause}`,
  internal: (stack: string): string => `internal error, please report it: ${stack}`,
  other: (message: string): string => `${message}`,
};
