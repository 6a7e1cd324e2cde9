import { count, withCommas } from "../../../../words/wording.ts";

export const declared = {
  problem: (name: string): string => `The problem is ${name}.`,
  foundHere: (file: string): string => `${file} in this folder was taken as the problem. --problem names another.`,
  size: (cases: number, values: number): string =>
    `${cases > 1 ? `${count(cases, "case")} with ` : ""}${count(values, "value")}`,

  sample: (number: number): string => `sample ${number}`,
  valuesToBounds: "values up to their bounds",
  specForStatement:
    "The statement for Kattis, problem_statement/problem.en.tex, shows only the spec, as there is none in Latin letters to put there.",
  noAccepted: "The package has no accepted solution, as there is no reference in source form. Kattis needs one.",
  fewerOnHydro: (tests: number): string =>
    `Hydro allows 60 s for all the tests, so testdata/config.yaml lists only ${tests} of them for it.`,
  tinyInputs: "tiny inputs",
  ownGroup: "The teacher's tests",
  tinyGroup: "Tiny inputs",
  tinyGroupTries: "The shortest inputs that the problem allows.",
  smallGroup: "Small inputs",
  smallGroupTries: "Short inputs with small values, which need only the right method.",
  valuesGroup: "Large values",
  valuesGroupTries: "Short inputs with values up to their bounds, special values and special shapes.",
  largeGroup: "Large inputs",
  largeGroupTries: "Inputs up to full size, within the time and memory limits.",
  generatedGroup: "Generated inputs",
  generatedGroupTries: "Inputs from the problem's own generator.",
  tooLargeToShow: "The input is too large for a page.",

  samples: "the samples",
  small: "small inputs",
  wide: "small inputs with wider values",
  medium: "inputs of up to 10,000 values",
  large: "inputs up to full size",
  lopsided: "inputs that are long in one way only",
  manyCases: "many cases in one run",
  noInputs:
    "The conditions of the spec hold too seldom for linkdiff to make its larger inputs, so those were not tried.",
  more: "more random inputs",
  ownTests: "the problem's own tests",
  tiny: "every tiny input",
  mutated: "the samples with one change",
  special: "small inputs with special values",
  shaped: "inputs of special shapes",
  afterLargerCase: "small cases after a larger one",
  generated: (generator: string): string => `inputs from ${generator}`,
  generatorDeparts: (cause: string): string =>
    `Some of the generator's inputs break the spec, and were left out. The first is ${cause}.`,
  ignoresSeed: (generator: string): string =>
    `${generator} gives the same input for different seeds, so it tested very little. Seed it with its first argument, as in srand(atoi(argv[1])).`,
  tooFewDigits:
    "The reference prints too few digits for the tolerance, so some answers that round to its own could not be judged.",
  excerpts: "shorter parts of the input",
  allRefused: (inputs: string): string => `The validator refused a whole stage of ${inputs}, so those were not tried.`,
  largeLeft: "Once it had failed, the remaining large inputs were left out. Check it again when it is mended.",
  onlySamples:
    "No shape could be guessed for the input, so only the samples were tried. docs/spec.md shows how to write a spec.",
  noSuite:
    'No tests are made from a guessed spec, so only the samples and the corpus were run. "linkdiff check" searches further.',
  nearSamples: (conditions: string): string =>
    `No bounds were read for some values, so only those like the samples' were tried (${conditions}). "linkdiff spec" saves the guess, for you to put in the real bounds.`,
  lacksSource: (file: string): string => `The package names ${file}, which is not there.`,
  cannotUse: (program: string): string => `${program} is in no language that linkdiff runs, so it was not used.`,
  guessedSpec: 'This spec was guessed. "linkdiff spec" saves it for you to correct.',
  assumed: "The guessed spec is right, so that this input keeps to the statement.",
  promised: (sentence: string): string => `“${sentence}”`,
  likeSamples: (conditions: string): string => `Only the samples speak for ${conditions}.`,
  guessMark: "delete this line once you have checked the spec against the statement",
  promisesCaption: "These sentences were not understood. If one restricts the input, add its condition above.",
  narrowCaption: "No bounds were read for these, so they stay near the samples. Put the real bounds in above.",
  unreadCaption: "Only the samples speak for these.",
  skeleton:
    "The input could not be read. Describe it in lines like these two, with no # before them, as docs/spec.md shows.",
  savedGuess: (file: string): string => `${file} has the guess. Check it, and then delete its "guess:" line.`,
  savedSkeleton: (file: string): string => `${file} has a skeleton to fill in.`,
  unshaped:
    "This input fits no shape that could be guessed from the tests, so it was not shrunk. A spec would allow that.",

  rightOutput: "the right output",
  differs: (actual: string, reference: string, expected: string, word: number | null): string =>
    `It prints ${actual} where ${reference} prints ${expected}${word ? `, at word ${withCommas(word)} of the output` : ""}.`,
  endsEarly: (words: number, reference: string, next: string): string =>
    words === 0
      ? `It prints nothing, where ${reference} prints ${next}.`
      : `Its output ends after ${count(words, "word")}, where ${reference} goes on with ${next}.`,
  goesOn: (next: string, reference: string): string =>
    `It goes on to print ${next} after all that ${reference} prints.`,
  failsOn: (cases: number, at: number | null): string =>
    cases === 1
      ? "It fails on this input."
      : `It fails on this input of ${count(cases, "case")}${at ? `, at case ${withCommas(at)}` : ""}.`,

  onlyCase: "Only letter case differs.",
  mendCase:
    'Print the words as the statement has them. If the judge takes any case, write "compare: any case" in the spec.',
  onlyPrecision: "The numbers differ only in their precision.",
  mendPrecision:
    'Print as many digits as the statement asks for. If the judge allows an error, write "compare: within 1e-6" or the like in the spec.',
  moreDigits: "Print more digits, and look for a float, a rounding or a difference of nearly equal numbers.",
  wrongAfter: "It is right on each of these cases alone, and fails when one follows another.",
  differsAfter: "It answers a case in one way alone, and in another after an earlier case.",
  overflows: (file: string, line: number, report: string): string =>
    `It overflows on line ${line} of ${file} (${report}).`,
  wraps: (bits: number): string => `It overflows: what it prints is the right number cut down to ${bits} bits.`,
  widen: "Give that value a wider type, such as long long, before the operation and not only after it.",
  sanitizersReport: (report: string): string => `The sanitizers report ${report}.`,
  enlarge: "Check that index, and the size of the array against the statement's bounds.",
  mendLine: "Mend what the sanitizers report, and run it on this input again.",
  wrongFrom: (name: string, last: string, first: string): string =>
    `On the inputs tried, it is right up to ${name} = ${last} and wrong from ${first}.`,
  failsFrom: (name: string, last: string, first: string): string =>
    `On the inputs tried, it runs to its end up to ${name} = ${last} and fails from ${first}.`,
  findLimit: (last: string): string =>
    `Look for an array, a type, a constant or a depth of recursion that lasts only up to ${last}.`,
  grows: (formula: string, times: string): string =>
    `As the input is made longer, its time grows as ${formula}: ${times}.`,
  timeAt: (seconds: string, name: string, size: number): string => `${seconds} s at ${name} = ${withCommas(size)}`,
  needsFaster: "Find the loop, or the call to the library, that goes through all the items for each item.",
  slowTogether: (cases: number): string => `Each case is quick, and ${count(cases, "case")} in one run are not.`,
  clearLess: "Look for work that each case does whatever its size, such as clearing a whole array.",

  wrongAnswer: "Work this input out by hand, and follow the program through it to the first value that differs.",
  earlierCase:
    "The failure needs more than one case in a run, so look for something that is not reset between cases, and for a case that is not read to its end.",
  hangs:
    "Look for a loop that never ends or that counts up to a large value, and check that the program stops at the end of its input.",
  tooSlow: "Work out how its time grows with the size of the input, and check that it reads and prints quickly.",
  tooLarge:
    "Add up the sizes of its arrays at the largest input, and look for a container or a recursion that keeps growing.",
  flood: "Look for a loop that prints and never ends, and check that the program stops at the end of its input.",
};
