// The reports of `grade`.
import { count, withCommas } from "../wording.ts";

/** Why an archive was not unpacked. */
export const archive = {
  damaged: (cause: string): string => `it is damaged, or is no zip (${cause})`,
  encrypted: "it needs a password",
  twice: (entry: string): string => `it holds ${entry} twice`,
  leadsOut: (entry: string): string => `its entry ${entry} would land outside it`,
  tooLarge: (mb: number): string => `it would unpack to more than the limit of ${withCommas(mb)} MB`,
  tooMany: (entries: number): string => `it has more than the limit of ${withCommas(entries)} entries`,
  tooDeep: (depth: number): string => `it lies deeper than the limit of ${depth} archives, one inside another`,
};

/** What a program that was not taken did on the sample. */
export const sampleResult = {
  copy: "a copy",
  right: "answers it too",
  unknown: "cannot be run here",
  answers: "answers it wrongly",
  fails: "does not compile or does not finish",
  other: "prints none of its answers",
};

export const grade = {
  student: "Student",
  students: (students: number): string => count(students, "student"),
  program: "Program",
  score: "Score",
  withUnchecked: (score: number, unchecked: number): string => `${score} (+${unchecked} unchecked)`,
  outOf: (score: string, full: number): string => `Score: ${score} of ${full}`,
  notScored: "Not scored",

  nothingAmong: (names: readonly string[], more: number): string =>
    names.length === 0
      ? "nothing was handed in"
      : `no program among ${names.join(", ")}${more > 0 ? ` and ${more} more` : ""}`,
  missing: (found: string): string => `${found}; get the source file, add it to the class, and grade again`,
  handInAgain:
    "Nothing could be tested, so this score says nothing of your code. Ask your teacher whether you may hand in again. Send the source file itself, such as main.cpp, on its own or in a .zip with no password, and outside folders such as build or Debug.",
  buildFolder: (name: string): string => `${name} (passed over as a build folder)`,
  notPlain: (name: string): string => `${name} is a link or a special file, which is not opened`,
  notZip: (name: string): string => `${name} must be unpacked by hand, as only zip archives are opened`,
  cannotUnpack: (name: string, cause: string): string => `${name} was not unpacked: ${cause}`,
  lost: (name: string, cause: string): string => `${name} could not be taken from the class's zip: ${cause}`,
  notWhole: (losses: readonly string[]): string =>
    `${losses.join("; ")}; export the class again, or leave out what is not needed with --exclude`,
  unopened: (trouble: string): string => `${trouble}.`,
  unclear: (names: readonly string[], right: boolean): string =>
    `it is unclear which program is meant, as ${names.join(" and ")} ${right ? "each answer" : "do equally badly on"} the sample: leave out the others with --exclude`,
  taken: (program: string, left: readonly string[]): string =>
    `Took ${program}, as no other program does better on the judge's sample. Left ${left.join(", ")}.`,
  bySamples: (program: string): string => `Took ${program} for this problem, as it passes the samples.`,
  byElimination: (program: string): string =>
    `Took ${program} for this problem, as no other program or problem is left.`,
  unplaced: (programs: readonly string[]): string =>
    `it is unclear whether ${programs.join(" or ")} is for this problem: name the file after its problem, and grade again`,
  noneForProblem: "no program is for this problem",
  total: "Total",
  problem: "Problem",
  problems: (problems: number): string => count(problems, "problem"),
  courseWritten: (folder: string): string =>
    `The marks are in ${folder}: grades.xlsx, grades.csv, index.html, a page for each problem, and each student's own page.`,
  madeOf: (groups: readonly string[]): string => `The groups are ${groups.join(", ")}.`,
  worth: (group: string, tests: number, points: number): string =>
    `${group} (${count(tests, "test")}, ${points} points)`,
  scaled: (groups: readonly string[]): string =>
    `There are no tests in ${groups.join(", ")}, so those points are shared among the other groups.`,
  written: (folder: string): string =>
    `The marks are in ${folder}: grades.xlsx, grades.csv, index.html, and each student's own page.`,

  identical: "Identical sources",
  sameAs: (others: readonly string[], more: number): string =>
    `same source as ${others.join(", ")}${more > 0 ? ` and ${more} more` : ""}`,

  groups: "How the score is made",
  share:
    "Its tests count equally. One that fails earns at most 80%, by the share of its answers that are right. Giving one answer to everything earns nothing.",
  tests: "Its tests count equally, and each earns its part only if it passes.",
  all: "It earns its points only if every test in it passes.",
  uncheckedEarnsNone: "A test that was not checked earns nothing.",
  reference: "the reference",
  hiddenTest: "a hidden test",
  hiddenFinding: (size: string): string =>
    `It fails on an input of ${size}, which is not shown, as it comes from a hidden test.`,
  points: (points: number): string => `${points} points`,
  earned: (earned: number, points: number): string => `${earned} of ${points} points`,
  passedOf: (passed: number, tests: number): string => `${passed} of ${count(tests, "test")} passed`,
  findings: "What goes wrong",
  ungrouped: "Further tests, which carry no points",
  marks: "✕ failed: click it to see the input. ✓ passed. ? was not checked.",
};
