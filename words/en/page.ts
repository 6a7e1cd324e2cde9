import { count } from "../wording.ts";

export const page = {
  submissions: (submissions: number): string => count(submissions, "submission"),
  about: (submissions: string, problem: string, seed: number | null): string =>
    `${submissions}. ${problem}${seed === null ? "" : ` Seed ${seed}.`}`,
  filter: "Filter",
  filterBy: "name, verdict or cause",
  anyVerdict: "any",
  shown: (rows: string, total: number): string => `${rows} of ${total} shown`,
  table: "The table of results",
  scrollOn: "Scroll the table sideways for more →",
  submission: "Submission",
  sinceBaseline: "Since the baseline",
  passedOf: (tests: number): string => `Passed of ${tests}`,
  passes: "passes",
  unchecked: "unchecked",
  fails: (solver: string, test: number): string => `${solver} fails test ${test}`,
  marks: "The numbered columns are tests. ✕ failed: click it to see the input. · passed. ? was not checked.",
  legend: "What each test tries",
  save: "Save the input as a file",
  tooLarge: (test: number): string =>
    `The input is too large for a page. "linkdiff export tests --format flat", with the rules of this run, writes the whole test to tests/${test}.in.`,
  notStored: "This report does not hold the input.",
  close: "Close",
  knownFaults: "Findings with a likely cause",
  otherFindings: "Other findings",
  whatWasTried: "What was tried",
  evidence: "Evidence",
  copy: "Copy input",
  copied: "Copied.",
  selected: "Selected: press Ctrl-C to copy.",
};
