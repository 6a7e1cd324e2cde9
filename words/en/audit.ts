// The report of `audit`.
import { count } from "../wording.ts";

export const audit = {
  invalid: "Invalid inputs",
  wrongAnswers: "Wrong or missing answers",
  caught: "Caught, each under the smallest test that catches it",
  letThrough: "Faulty, but pass every test",
  wronglyAccepted: "In accepted, but not right",
  failsTest: (file: string): string => `fails ${file}`,
  failsOurs: "passes every test, and fails a case below",
  noUsableTest: "No test here can be used for HDU 1175, so no program was run. The tests may be for another problem.",
  unconfined: "there is no sandbox to run it in: name it, or give --sandbox off",
  notFaulty: "Pass every test, and every case of ours that was tried",
  notRun: "Not run, or not fully checked",
  add: (cases: number): string => `Add ${count(cases, "case")} to close the gaps`,
  catches: "Catches",
  answers: "Answers",
  save: "--save DIR writes these, named and numbered like your own tests.",
  tally: (tests: number, caught: number, letThrough: number): string =>
    `${count(tests, "test")}: ${count(caught, "solver")} caught, ${letThrough} faulty let through.`,
  failsWith: (file: string, verdict: string): string => `gets ${verdict} on ${file}`,
  mislabelled: "Not what their folders claim",
  claims: (claimed: string, verdict: string): string =>
    verdict === "AC"
      ? `is said to be ${claimed}, but passes every test, and no sure test was found that catches it`
      : `is said to get ${claimed}, but gets ${verdict} and never that`,
  disputes: "Accepted programs that differ on a valid input: one is wrong, or too much is taken for valid",
  inJson: "The input is long, and --json has it.",
  unreached: "Bounds that no test reaches",
  reaches: "Reaches",
  bound: (name: string, isUpper: boolean, condition: string): string =>
    `the ${isUpper ? "upper" : "lower"} bound of ${name}, in ${condition}`,
  boundAt: (name: string, value: string, condition: string): string => `${name} = ${value}, in ${condition}`,
  sumBound: (condition: string): string => `the bound of ${condition}`,
  noAnswers: "it has no file of answers",
  noneAgrees: (programs: readonly string[]): string =>
    `no accepted program gives its answer, so either that is wrong or ${programs.join(", ")} ${programs.length > 1 ? "are" : "is"}`,
  derivedLimit: (seconds: number, multiplier: number): string =>
    `No time limit is stated, so it was taken to be ${seconds} s: ${multiplier} times the slowest run of the accepted programs, of the compiled ones if there are any. --time-limit sets another.`,
  mutated: (edits: number, program: string, survivors: number): string =>
    `Of ${count(edits, "edit")} of ${program}, ${survivors} passed every test and failed a small valid input.${survivors > 0 ? " One stands above for each line, or for each test that is needed." : ""}`,
  becomes: (line: string): string => `Changing the line to \`${line}\``,
  noMutants: (program: string): string =>
    `No wrong programs could be made from ${program}, as "fix" does not edit its language.`,
  noRightProgram: "No accepted program passes every test, so no further tests were sought. --against names one.",
  nothingValid:
    "No further tests were sought, as there is no spec, validator or generator to say which inputs are valid.",
  specWouldHelp:
    'The bounds of the input were only guessed. With a spec, which "linkdiff spec" drafts, the search reaches the real ones.',
  noTestLeft: "No test here can be used, so no program was run.",
  noLargeTests:
    "With --no-large, tests of over 10,000 values were validated and not run, so what only they catch or reach is listed too.",
  compileError: "it does not compile",
  unchecked: (cases: number): string =>
    `it failed nothing, but ${count(cases, "case")} could not be checked within the limits`,
  noZoo: (faults: number): string =>
    `Only the solvers that you named were tried. The zoo of ${faults} faults was left out: name no solver to try it.`,
  noLarge: (withZoo: boolean): string =>
    `With --no-large, ${withZoo ? "the zoo's slow faults and our" : "our"} large cases were left out, so a fault that only a large board shows is not counted as let through.`,
};
