// Remarks on a run: notes, warnings, and why it stopped.
import { count, withCommas } from "../wording.ts";

/** Whole sentences. */
export const note = {
  noLarge: "Inputs of more than 10,000 values and the hunt for slowness were skipped (--no-large).",
  rareFaultsWait:
    "It fails on an ordinary input, so rare faults were not looked for. Check it again once it is mended.",
  noLargeCases: "The large and slow cases were skipped (--no-large).",
  noSandbox: (why: string): string => `No sandbox: ${why}. Programs run with access to your files and network.`,
  noLauncher:
    "No C compiler could build the launcher: memory was not measured or limited, the stack has its usual size, and times are wall time.",
  runUnconfined: "A --run command needs your files, so it ran outside the sandbox.",
  builtIn: (name: string): string => `${name} was taken as the built-in. For your own file, write ./${name}.`,
  passedOver: (files: number, names: string): string =>
    `Passed over ${count(files, "file")} in no known language: ${names}`,
  built: (how: string): string => `To build it, ${how}.`,
  linked: (files: readonly string[]): string => `It was built together with ${files.join(", ")}.`,
  inParts: "Some inputs of many cases took too long or too much memory in one process, so they were run in parts.",
  spacing: "Its output has blank lines, CRLF or extra spaces. That passes here, but a strict judge may refuse it.",
  cannotSanitize: "--sanitize applies to C and C++ source only.",
  noSanitizedBuild: "It does not build with the sanitizers, or the compiler has none, so they checked nothing.",
  sanitizedInPart:
    "With the sanitizers some inputs took too long or too much memory, so those were not checked by them.",
  sanitizerReport: (verdict: string, report: string): string =>
    `On the input of its ${verdict} finding, the sanitizers report ${report}.`,
  sanitized: (queries: number): string => `With the sanitizers it gave ${withCommas(queries)} more answers.`,
  nothingToShrink: (input: string): string => `It does not fail on ${input}, so there is nothing to shrink.`,
  foreignCases: (cases: number): string => `Left out ${count(cases, "corpus case")} made under other rules or bounds.`,
  baselineWritten: (path: string): string => `Wrote the baseline ${path}.`,
  keptEarlier: (path: string): string => `This run did not finish, so ${path} is left as the last one wrote it.`,
  pagesWritten: (folder: string): string =>
    `The pages of this shard's students are in ${folder}. For the sheet and the index, merge the shards.`,
  notAllDrawn: "Not every finding is drawn here: --html FILE draws them all.",
  mendedCopy: (path: string): string => `The mended program is in ${path}.`,
  noMendedCopy: (path: string): string => `${path} was not written, as no patch is both complete and fast enough.`,

  warning: (words: string): string => `Warning: ${words}`,
  missingShards: (shards: string): string => `Warning: ${shards}.`,
  badCase: (path: string, cause: string): string => `Warning: passed over the corpus case ${path}: ${cause}`,
  unsaved: (cause: string): string => `Warning: cannot save a large input (${cause}); --json prints it.`,
  againstFailed: (name: string, trouble: string): string =>
    `Warning: ${name}, the reference, failed (${trouble}) on some inputs, so answers to those were not compared.`,
  againstUndefined: (name: string, report: string): string =>
    `Warning: on some inputs the sanitizers report ${report} in ${name}, the reference, so its answers to those were not used.`,
  againstUnread: (name: string): string =>
    `Warning: ${name}, the reference, leaves part of some inputs unread, so those blame nobody. The guessed spec may be wrong.`,
  beyondReach: (name: string): string =>
    `The larger inputs are beyond ${name}, so answers to those were not compared. They were run only to find crashes and slowness.`,
  noReference:
    "There is no reference, so only the answers to the samples were compared. Other inputs were run only to find crashes, slowness, and answers that change with the case before. --against names a reference.",
  severalAnswers:
    "Several answers are right, and there is no checker, so no answer can be called wrong. --checker names one.",
  noChecker: "Some answers differ from the reference's, and without a checker nobody knows whether they are right too.",
  checkerFailed: (name: string, words: string): string =>
    `Warning: ${name}, the checker, failed or found the reference wrong on some inputs, so those blame nobody. It says: ${words}`,
  refused: (name: string, words: string): string =>
    `${name}, the validator, refused some inputs, and those were left out. It says: ${words}.`,
  harmlessSoFar: (report: string): string =>
    `The sanitizers report ${report}. The answer to that input is right all the same.`,
  ownReference: "It is the reference itself, so only the samples can show a wrong answer of it.",
  againstWrong: (name: string): string =>
    `Warning: ${name}, the --against solver, disagrees with the reference, so a finding may be its fault.`,
  referencesDisagree: (names: string): string =>
    `Warning: the references (${names}) disagree on some inputs, so answers to those were not compared.`,
  oneSuchInput: (lines: string): string => `One such input is: ${lines}`,
  oneSuchSize: (size: string): string => `One such input has ${size}.`,
  overTime: (seconds: string, limit: number): string =>
    `Its slowest run took ${seconds} s here, and the judge allows ${limit} s.`,
  overMemory: (mb: number, limit: number): string => `It used ${mb} MB here, and the judge allows ${limit} MB.`,
  notWaitedFor:
    "It had taken so long already that some slow inputs were not run to the time limit. They are unchecked.",
  unanswered: (tests: number): string =>
    `${count(tests, "test")} ${tests === 1 ? "was" : "were"} left out, as the reference printed nothing, failed, or broke the time limit.`,
  noneToAnswer: (tests: number): string =>
    `${count(tests, "test")} had to be left out, as there is no reference to answer them. --against names one.`,
  manyCases: (cases: number): string =>
    `It does not finish an input of ${count(cases, "case")}. The limits hold only for a few cases, so that input is unchecked.`,
  noLimit: (used: string): string =>
    `It needs more than ${used} on a large input, so its answers there are unchecked. The statement sets no limit for this language: give --time-limit or --memory-limit to set one.`,
  noTruth: "Inputs that the reference did not answer are unchecked.",
  outOfDuration: "--duration ran out before every sort of input was tried.",
  cutShort: (what: string): string => `It is so slow that the search of ${what} was cut short.`,
  defaultProblem: "No --problem was given, so the problem is HDU 1175 (Lianliankan).",
};

/** Each completes "To build it, …". */
export const build = {
  fallsOff: "a function was allowed to end without returning a value",
  unoptimised: (names: readonly string[]): string =>
    `${names.join(", ")} was left unoptimised, as a value that it may not return is used`,
  defaults: "the compiler's default options were used",
  option: (option: string): string => `it compiles only with ${option}`,
  edition: (year: number): string => `it compiles only as the ${year} edition`,
  voidMainAllowed: "void main was allowed, and its exit status ignored",
  voidMain: "void main was taken as int main",
  python2: "it was taken as Python 2",
  onlineJudge: "ONLINE_JUDGE was defined",
  renamed: (name: string): string => `the name ${name} clashes with the standard library, and was changed`,
  supplied: (name: string): string => `${name} was supplied`,
  missingHeaders: "standard headers that were missing were included",
  misplacedHeaders: "standard headers that were misplaced were included first",
  windowsHeaders: "Windows headers such as stdafx.h were left empty",
  windowsNames: "names from windows.h were supplied, of which Sleep and those for the console do nothing",
  oldHeader: (name: string): string => `<${name}> was taken as the standard header`,
  respelled: (written: string, taken: string): string => `the header ${written} was taken as ${taken}`,
  freopen: "freopen of a file onto a standard stream does nothing",
  pause: 'system("pause") does nothing',
  i64: "%I64d is taken as %lld by scanf and printf",
};

/** Why a solver is SKIPPED or INCOMPLETE. */
export const reason = {
  interrupted: "interrupted",
  referenceNeedsReset: (name: string, example: string): string =>
    `${name}, the reference, does not answer each case of a run as it does that case alone. Mend it, or correct what the spec says of many cases. ${example}`,
  nothingCompared: "no answer was compared",
  notAllTested: "not everything was tested",
  missingShards: (shards: readonly number[], total: number): string =>
    `missing ${shards.length === 1 ? "shard" : "shards"} ${shards.join(", ")} of ${total}`,
  noTool: (language: string, tool: string): string =>
    `${language} needs ${tool}, which is not installed or not on the path`,
  cCompiler: "a C compiler (gcc or clang, or the one that CC names)",
  cppCompiler: "a C++ compiler (g++ or clang++, or the one that CXX names)",
  jdk: "a JDK (javac and java)",
  python2: "Python 2 (python2) for this program",
  mono: "Mono (mcs and mono)",
  freePascal: "Free Pascal (fpc)",
  esbuild: "the esbuild package's binary for this platform",
  badFlags: (flags: string, tool: string, cause: string): string =>
    `${flags} makes ${tool} fail even on a one-line program: ${cause}`,
  brokenTool: (tool: string, confined: boolean, cause: string): string =>
    `${tool} fails even on a one-line program${confined ? " in the sandbox (--sandbox off runs without it)" : ""}: ${cause}`,
  compilerFailed: (cause: string): string => `the compiler could not do its work: ${cause}`,
  busyCompiling: "the machine was too busy to finish compiling",
  busyRunning: "the machine was too busy to finish a run",
  killed: (signal: string): string =>
    `each try at a run was ended from outside by ${signal}, as when the machine runs out of memory, ulimit -t is reached or someone kills it`,
  ulimit: (limits: readonly string[]): string =>
    `it crashed, but a limit of your shell may be the cause (${limits.join(", ")}): raise that and try again`,
  slowCompiler: (seconds: number): string =>
    `the compiler was stopped at its limits, and may be slow or stuck for reasons other than the source (it has ${seconds} s)`,
  runFailed: (cause: string): string => `a run could not be completed: ${cause}`,
  runFailedIn: (folder: string, cause: string): string => `a run could not be completed in ${folder}: ${cause}`,
  lacks: (message: string): string => `it needs something that is missing here or hidden by the sandbox: ${message}`,
  unconfinable: "a --run command needs your files, so it cannot be confined",
  noBubblewrap: "bubblewrap (bwrap) is not installed",
  bubblewrapFails: (cause: string): string =>
    `bubblewrap fails on this machine (${cause}); docs/programs.md has the cure`,
  onlyLinuxConfines: "only Linux has one",
  noCache: (folder: string): string => `cannot write to ${folder}: set LINKDIFF_CACHE to a folder of your own`,
  cannotBuild: (folder: string, cause: string): string => `cannot build in ${folder}: ${cause}`,
  cannotRead: (path: string, cause: string): string => `cannot read ${path}: ${cause}`,
  unsupported: (extension: string): string => `${extension} files are not supported: use --run`,
  otherSystem: "it is a program for another system: give its source, or use --run",
  onlyExports:
    'it is a module or a browser script, and never reads its input. To test a game\'s function, call assertLink from "linkdiff" in a test: see docs/games.md',
  leadsOut: "it is a link that leads out of its folder: name it on the command line to run it",
};
