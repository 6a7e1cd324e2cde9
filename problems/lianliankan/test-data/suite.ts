import { variedCases } from "../../../generators/boards/varied-cases.ts";
import { type TestCase, withoutRepeats } from "../../../harness/store/test-case.ts";
import { countCells, type Puzzle } from "../puzzle/board.ts";
import { isWithinBounds } from "../puzzle/bounds.ts";
import type { Rules } from "../puzzle/rules.ts";
import { groupOf, TRIVIAL_CELLS } from "./groups.ts";
import { readSuite } from "./suite-file.ts";
import { caseId } from "./users-inputs.ts";

/** Under other rules the answers are worked out again, and a minimal case may no longer catch its fault. */
export function suiteFor(rules: Rules, large: boolean): TestCase<Puzzle>[] {
  const derived = readSuite(large);
  const [mirrored, ...varied] = variedCases(
    derived.map(({ input }) => input),
    rules,
    large,
  );
  // The mirror images go right after the trivial cases: a finding comes from the first case that fails, and the
  // smallest failure of a search is most often among them.
  const fixed: Omit<TestCase<Puzzle>, "id">[] = derived;
  const suite = fixed
    .toSpliced(
      derived.findIndex(({ input }) => countCells(input) > TRIVIAL_CELLS),
      0,
      mirrored,
    )
    .concat(varied)
    .filter(({ input }) => isWithinBounds(input, rules))
    .map((found) => ({ ...found, id: caseId(found.input, rules), group: found.group ?? groupOf(found) }));
  return withoutRepeats(suite).sort((a, b) => Number(a.large) - Number(b.large));
}
