// The mutators that `fix` uses on a declared problem.

import { arithmetic } from "../../../harness/mend/edits/arithmetic.ts";
import { comparisons } from "../../../harness/mend/edits/comparisons.ts";
import { constants } from "../../../harness/mend/edits/constants.ts";
import type { Edit } from "../../../harness/mend/edits/edit.ts";
import { exchanges } from "../../../harness/mend/edits/exchanges.ts";
import { expressions } from "../../../harness/mend/edits/expressions.ts";
import { type Facts, greatestIn } from "../../../harness/mend/edits/facts.ts";
import { jumps } from "../../../harness/mend/edits/jumps.ts";
import { literals } from "../../../harness/mend/edits/literals.ts";
import { logic } from "../../../harness/mend/edits/logic.ts";
import { macros } from "../../../harness/mend/edits/macros.ts";
import { missingStatements } from "../../../harness/mend/edits/missing-statements.ts";
import { missingTests } from "../../../harness/mend/edits/missing-tests.ts";
import { names } from "../../../harness/mend/edits/names.ts";
import { offByOne } from "../../../harness/mend/edits/off-by-one.ts";
import { grouping, operators } from "../../../harness/mend/edits/operators.ts";
import { inOrderOfCost } from "../../../harness/mend/edits/ordering.ts";
import { printing } from "../../../harness/mend/edits/printing.ts";
import { firstValues, resetsIn } from "../../../harness/mend/edits/resets.ts";
import { shadowing } from "../../../harness/mend/edits/shadowing.ts";
import { largerArrays } from "../../../harness/mend/edits/sizes.ts";
import { statements } from "../../../harness/mend/edits/statements.ts";
import { languageTraps } from "../../../harness/mend/edits/traps.ts";
import { typos } from "../../../harness/mend/edits/typos.ts";
import { undoing } from "../../../harness/mend/edits/undoing.ts";
import { widening } from "../../../harness/mend/edits/widening.ts";
import type { Code } from "../../../harness/mend/syntax/code.ts";
import { readsIn } from "../../../harness/mend/syntax/reading.ts";
import { isPrint } from "../../../harness/mend/syntax/values.ts";
import { leastInput } from "./least-input.ts";

function* resets(code: Code): Iterable<Edit> {
  const reads = readsIn(code);
  for (const loop of code.root.all("loop")) {
    const isCaseLoop = reads.some((read) => loop.holds(read)) && loop.all().some(isPrint);
    yield* resetsIn(code, loop, "round", isCaseLoop ? 0.5 : loop.all("loop").length > 1 ? 2 : 3, reads);
  }
  for (const edit of firstValues(code, reads)) yield { ...edit, cost: 1.4 };
}

/** Of two edits that cost the same, the one whose mutator comes first wins. */
const MUTATORS: readonly ((code: Code, facts: Facts) => Iterable<Edit>)[] = [
  typos,
  printing,
  shadowing,
  languageTraps,
  widening,
  (code, { bounds, input }) => largerArrays(code, bounds, 4 * Math.max(greatestIn(input), input.length / 2)),
  resets,
  comparisons,
  logic,
  constants,
  macros,
  offByOne,
  literals,
  operators,
  grouping,
  expressions,
  exchanges,
  jumps,
  (code) => names(code, { reads: [], confusable: [], unrelatedCost: 3 }),
  undoing,
  arithmetic,
  statements,
  missingStatements,
  missingTests,
];

/** `leastValues` are the values of the failing input that are at their lower bounds. */
export function editsOf(code: Code, facts: Facts, leastValues: readonly string[] = []): Edit[] {
  const edits = MUTATORS.flatMap((mutator) => [...mutator(code, facts)]);
  return inOrderOfCost(code, [...edits, ...leastInput(code, facts, leastValues)]);
}
