// Errors that stop a command from judging.

/** What a command wants a problem's tests for. */
export type UseOfTests = "mark on" | "export";

export const judgeError = {
  referenceFails: (reference: string, sample: string, what: string): string =>
    `${reference} cannot be the reference, as it fails ${sample}. ${what}`,
  mayNeedChecker: "If several answers are right, give a --checker.",
  validatorRefuses: (validator: string, sample: string, message: string): string =>
    `${validator} cannot be the validator, as it refuses ${sample}: ${message}`,
  checkerRefuses: (checker: string, message: string): string =>
    `${checker} cannot be the checker, by testlib's convention or the ICPC's, as it refuses a right answer: ${message}`,
  checkerAcceptsNonsense: (checker: string): string =>
    `${checker} cannot be the checker, by testlib's convention or the ICPC's, as it accepts an output that is nonsense`,
  /** How a run of the reference ended, such as `timeout` or `bad-output`. */
  referenceEnding: (ending: string): string => ending,
  seconds: (seconds: string): string => `${seconds} s`,

  emptyAnswers: (test: string): string =>
    `the file of answers to ${test} is empty. Fill it in, or put one blank line in it if the right output is nothing.`,
  onlySamples: (problem: string, use: UseOfTests, advice: string): string =>
    `${problem} has no tests to ${use} but its samples. ${advice}`,
  addTestsOrReference: "Put tests with answers in its folder, or give it a reference with --against.",
  confirmSpec:
    'None is made from a guessed spec: save it with "linkdiff spec", check it and delete its "guess:" line, or put tests or a generator in the folder.',
  noTrustedAnswer: "The reference gives no answer that can be trusted to any other.",

  fixNeedsSource: (solver: string): string => `fix needs a source file, and ${solver} is not one. Try "check" on it.`,
  fixNeedsReference: "fix needs a right program to test its edits with. Name one with --against.",

  notAShard: (path: string): string => `${path} is not the report of a shard: make it with --shard K/N --json`,
  differentRuns: (first: string, second: string): string =>
    `${first} and ${second} are shards of different runs: the command, solvers, seed, options and number of shards must all match`,
  sameShard: (first: string, second: string, index: number, total: number): string =>
    `${first} and ${second} are both shard ${index}/${total}`,
};
