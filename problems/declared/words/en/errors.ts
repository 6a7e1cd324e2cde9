// What keeps a problem's folder, package or statement from being used.
import { withCommas } from "../../../../words/wording.ts";

export const problemError = {
  // What other messages call a sample or a spec.
  sampleOnLine: (line: number, spec: string): string => `the sample on line ${line} of ${spec}`,
  sampleOf: (number: number, statement: string): string => `sample ${number} of ${statement}`,
  testOf: (number: number, file: string): string => `test ${number} of ${file}`,
  guessedSpec: "the guessed spec",

  unknownKind: (path: string): string =>
    `${path} is not a spec (*.linkdiff), a statement (.txt, .md, .html), a CPH file (.prob), a folder or a zip`,
  isCourse: (path: string, problems: number, example: string): string =>
    `${path} is a course of ${problems} problems, which only "grade" takes. Name one, such as ${example}.`,
  moveTestsOut: "keep large tests in files of their own, in a folder with the spec",
  saveOnlyStatement: "save just the problem's own text",
  notText: (path: string): string => `${path} is not text. Copy the statement's text into a file.`,
  longStatement: (path: string, most: number): string =>
    `${path} is over the limit of ${withCommas(most)} characters for a statement. Save just the problem's own text.`,
  notCph: (path: string, cause: string): string => `${path} is not a CPH problem file: ${cause}`,
  interactive: (path: string): string => `${path} is an interactive problem, which linkdiff cannot judge`,
  interactivePackage: (path: string): string =>
    `${path} is for an interactive problem, and linkdiff runs none of those.`,

  noShapeFits: (path: string): string => `no shape was found that fits all the samples of ${path}`,
  noSample: (path: string): string =>
    `no sample was found in ${path}. Each needs a heading, such as "Sample Input" or "样例输入", and so does its output`,
  emptyProblem: (path: string, specName: string): string =>
    `${path} holds no ${specName}, no statement and no tests with answers`,
  needsSpec: (cause: string): string =>
    `${cause}. "linkdiff spec" writes a skeleton to fill in, and docs/spec.md shows how.`,

  noValidInput:
    "no valid input could be made. The conditions of the spec may contradict each other, or hold too seldom.",
  noValidValue: (name: string, line: number): string =>
    `no valid input could be made. The conditions on ${name}, from line ${line} of the spec, may contradict each other, or hold too seldom.`,
  refusedBy: (validator: string, message: string): string => `${validator} refuses it: ${message}`,

  packageNeedsValidator:
    'An ICPC package needs a validator, and none is made from a guessed spec. Save the spec with "linkdiff spec", check it and delete its "guess:" line, or give --validator, or --format flat.',
  packageNeedsChecker:
    "Several answers are right, so an ICPC package needs a checker. Give --checker, or --format flat.",
  cannotPackage: (path: string): string =>
    `${path} cannot go into an ICPC package. Write it in C, C++ or Python, or give --format flat, which holds only tests.`,
  notPolygon: (path: string): string =>
    `${path} is cut short, or is not a Polygon package's: it has no closing </problem>`,
};
