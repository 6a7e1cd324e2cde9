// What the commands that judge nothing print, and what the files that linkdiff writes are called.
import { count } from "../wording.ts";

export const output = {
  page: "a page",
  sheet: "a grade sheet",
  workbook: "a workbook",
  junit: "a JUnit report",
  mendedCopy: "a mended copy",
  baseline: "a baseline",
};

export const command = {
  watching: "Watching for changes. Ctrl-C ends.",
  exported: (tests: number, target: string, format: string): string =>
    `Wrote ${count(tests, "test")} to ${target} in the ${format} layout.`,
  packageName:
    "Warning: the name of a problem package must be lower-case letters and digits, so rename it before you install it.",
  valid: (file: string, summary: string): string => `${file}: valid, ${summary}`,
  refused: (validator: string, words: string): string => `${validator} refuses this input: ${words}`,
  guessedResults: "the spec is a guess, and so is each of these results",
  solvers: "Solvers",
  generators: "Generators",
  languages: "Languages",
  missingTool: (tool: string): string => `missing: needs ${tool}`,
  otherLanguage: "any other",
  otherProgram: 'an executable, or --run "COMMAND"',
};
