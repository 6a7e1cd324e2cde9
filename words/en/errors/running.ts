// Errors in finding, building and running programs.

/** Keyed by the names that the launcher reports. */
const LAUNCHER_STEPS: Record<string, string> = {
  copy: "pass on the input or output",
  keepOutput: "keep all of the output",
  makeFile: "make a temporary file",
  emptyFile: "empty a temporary file",
  makePipe: "make a pipe",
  startProcess: "start a process",
  startThread: "start a thread",
  startServer: "start a fork server",
  reachServer: "reach the server",
  makeJob: "make a job",
  useJob: "use a job",
};

const FOR_OTHER_PROGRAMS = 'For any other program, use --run "COMMAND".';

export const runError = {
  misspeltSolver: (name: string, nearest: string): string =>
    `${name} is not a built-in solver, a file or a folder. Did you mean ${nearest}?`,
  unknownSolver: (name: string): string =>
    `${name} is not a built-in solver, a file or a folder. "linkdiff list" shows the built-ins.`,
  archive: (name: string): string => `${name} is an archive: unpack it, or give it to "linkdiff grade".`,
  noProgramIn: (folder: string, extensions: string): string =>
    `${folder} holds no source file (${extensions}) or executable. ${FOR_OTHER_PROGRAMS}`,
  notAProgram: (file: string, extensions: string): string =>
    `${file} is not a source file (${extensions}) or executable. ${FOR_OTHER_PROGRAMS}`,
  sourceTooLarge: (mb: number): string => `it is larger than ${mb} MB`,
  sandboxRequired: (why: string): string => `--sandbox required, but ${why}`,
  takesNoArguments: (name: string): string => `${name} is not a program that can take arguments`,
  generatorFails: (name: string, seed: number, words: string): string =>
    `the generator ${name} fails with the seed ${seed}: ${words}`,

  // Why a generator, a validator or a checker was stopped.
  outOfTime: "out of time",
  outOfMemory: "out of memory",
  tooMuchOutput: "too much output",

  // Failures of the launcher, and of starting a program.
  launcherFailed: (step: string, cause: string): string => `cannot ${LAUNCHER_STEPS[step] ?? step}: ${cause}`,
  cannotMakeFolder: (parent: string, cause: string): string => `cannot make a folder in ${parent}: ${cause}`,
  cannotStart: (program: string, cause: string): string => `linkdiff cannot start ${program}: ${cause}`,
  missingDll: (status: string): string => `linkdiff cannot start it: a DLL is missing or unusable (${status})`,
  windowsError: (code: string): string => `Windows error ${code}`,
  noReason: "no reason given",

  // The syntax of a checktestdata script. `found` is null at the end of the script.
  expectedCommand: (found: string | null): string => `expected a command, but found ${found ?? "the end"}`,
  expectedValue: (found: string | null): string => `expected a value, but found ${found ?? "the end"}`,
  expectedToken: (token: string, found: string | null): string => `expected ${token}, but found ${found ?? "the end"}`,

  // Why a checktestdata script rejects an input.
  expected: (what: string): string => `expected ${what}`,
  expectedEnd: "expected the end of the input",
  expectedInteger: "expected a whole number",
  expectedReal: "expected a real number",
  assertionFails: "expected an assertion to hold",
  endlessLoop: "expected a loop to end",
  outOfRange: (value: string, least: string, most: string): string => `${value} is not in ${least}..${most}`,
  noValue: (expression: string): string => `${expression} has no value`,
  unknownCommand: (name: string): string => `${name} is not a command`,
  missingOperand: "a command lacks a value",
};
