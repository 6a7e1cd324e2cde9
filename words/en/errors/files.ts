// Errors in reading and writing stored files, tests and classes.
import { count, withCommas } from "../../wording.ts";

export const fileError = {
  standardInput: "standard input",
  cannotRead: (path: string, cause: string): string => `cannot read ${path}: ${cause}`,
  cannotReadFolder: (path: string, cause: string): string => `cannot read the folder ${path}: ${cause}`,
  notPlainFile: "it is not a plain file",
  tooLarge: (mb: number, advice: string): string => `it is over the limit of ${mb} MB: ${advice}`,
  splitInput: "split it into smaller inputs",
  notFolderOrZip: (path: string): string => `${path} is neither a folder nor a .zip file`,
  noTests: (path: string): string => `${path} holds no .in files, nor any such as input1.txt or 01`,

  cannotUnpack: (path: string, cause: string): string => `cannot unpack ${path}: ${cause}`,
  cannotUnpackInto: (folder: string, cause: string): string => `cannot unpack an archive into ${folder}: ${cause}`,
  inEntry: (entry: string, cause: string): string => `${entry}: ${cause}`,

  cannotWrite: (path: string, cause: string): string => `cannot write ${path}: ${cause}`,
  cannotWriteFolder: (folder: string, cause: string): string =>
    `cannot write ${folder}, which is left as it was: ${cause}`,
  cannotReplace: (name: string, cause: string): string => `${name} cannot be replaced: ${cause}`,
  isFolder: (name: string): string => `${name} is a folder`,
  cannotMakeFolder: (parent: string, cause: string): string => `cannot make a folder in ${parent}: ${cause}`,
  wouldOverwrite: (files: number, example: string, hasForceOption: boolean): string =>
    `${count(files, "file")} would be overwritten, such as ${example}. Nothing was written: name another place${hasForceOption ? ", or give --force" : ""}.`,

  // The kinds of stored file.
  report: "report",
  baseline: "baseline",
  corpusNote: "corpus note",
  pointsFile: "file of points",

  cannotReadStored: (kind: string, path: string, cause: string): string => `cannot read the ${kind} ${path}: ${cause}`,
  tooManyValues: (most: number, advice: string): string =>
    `it is over the limit of ${withCommas(most)} values: ${advice}`,
  fewerSolvers: "make it again with fewer solvers",
  newerFormat: (path: string, kind: string, version: number, supported: number): string =>
    `${path} is a ${kind} of format version ${version}, newer than this linkdiff reads (${supported}). Upgrade linkdiff; the file is untouched.`,
  invalid: (path: string, kind: string, cause: string): string => `${path} is not a valid ${kind}: ${cause}`,
  wrongValue: (field: string | null, expected: string, found: string): string =>
    `at ${field ?? "the top"}, expected ${expected} but found ${found}`,
  specIn: (report: string): string => `the spec in ${report}`,

  cannotReadCorpus: (folder: string, cause: string): string => `cannot read the corpus ${folder}: ${cause}`,
  findingInput: "a finding's input",

  noBaseline: (path: string): string => `there is no baseline at ${path}: make it with --update-baseline`,
  baselineOfOtherProblem: (path: string, stored: string, current: string): string =>
    `${path} is a baseline for ${stored}, and this run is of ${current}. Name another file with --baseline.`,
  namedProblem: (id: string): string => `the problem "${id}"`,
  builtInProblem: "the built-in problem",

  noStudents: (path: string): string => `${path} holds no students`,
  cannotReadInClass: (name: string, cause: string): string => `cannot read ${name} in the class: ${cause}`,
  cannotCopyFiles: (student: string, folder: string, cause: string): string =>
    `cannot copy the files of ${student} into ${folder}: ${cause}`,

  onlyListPoints: "it should only list groups and their points",
  unknownGroup: (path: string, group: string, known: readonly string[]): string =>
    `${path} lists the group "${group}", which this problem does not have. Give it "tests:", or name one of these: ${known.join(", ")}.`,
  noTestMatches: (path: string, group: string, pattern: string): string =>
    `${path}: in the group "${group}", no test matches ${pattern}`,
  inTwoGroups: (path: string, test: string, first: string, second: string): string =>
    `${path}: ${test} is in both "${first}" and "${second}"`,
  noPoints: (path: string): string => `${path} gives no points to any group`,
};
