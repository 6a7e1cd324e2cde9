// Hydro caps the sum of all tests' time limits, so it gets fewer tests, with the small cases joined.

import { secretNames } from "../../../harness/store/judge-layouts.ts";
import type { TestCase } from "../../../harness/store/test-case.ts";
import type { TestNames } from "../../../harness/store/test-names.ts";
import { countQueries, type Input, type Puzzle } from "../puzzle/board.ts";

/** Leaves each test at least 3 s. */
const MOST_TESTS = 20;
/** The small cases are joined into this many tests. A program may clear a large table for each query. */
const JOINED_TESTS = 3;

/** The inputs in order, cut into a few of about equally many queries. */
function joined(inputs: readonly Input[]): Input[] {
  const share = countQueries(inputs.flat()) / JOINED_TESTS;
  const parts: Input[] = new Array(JOINED_TESTS).fill([]);
  let before = 0;
  for (const input of inputs) {
    const at = Math.floor(before / share);
    parts[at] = [...parts[at], ...input];
    before += countQueries(input);
  }
  return parts.filter((part) => part.length > 0);
}

interface HydroTests {
  /** Tests that only Hydro has. Their names match no judge's pattern, so that nothing else takes them for tests. */
  readonly added: { readonly names: Required<TestNames>; readonly input: Input }[];
  readonly listed: Required<TestNames>[];
}

export function hydroTests(cases: readonly TestCase<Puzzle>[]): HydroTests {
  const added = joined(cases.filter(({ large }) => !large).map(({ input }) => input)).map((input, at) => ({
    names: { input: `small-${at + 1}.input`, answers: `small-${at + 1}.output` },
    input,
  }));
  const large = cases.filter((found) => found.large).map((found) => secretNames(found, cases));
  return { added, listed: [...added.map(({ names }) => names), ...large].slice(0, MOST_TESTS) };
}
