// The mutators that `fix` uses on the puzzle.

import { arithmetic } from "../../../harness/mend/edits/arithmetic.ts";
import { comparisons } from "../../../harness/mend/edits/comparisons.ts";
import { constants } from "../../../harness/mend/edits/constants.ts";
import type { Edit } from "../../../harness/mend/edits/edit.ts";
import { exchanges } from "../../../harness/mend/edits/exchanges.ts";
import { unsetFields } from "../../../harness/mend/edits/fields.ts";
import { jumps } from "../../../harness/mend/edits/jumps.ts";
import { logic } from "../../../harness/mend/edits/logic.ts";
import { names } from "../../../harness/mend/edits/names.ts";
import { offByOne } from "../../../harness/mend/edits/off-by-one.ts";
import { inOrderOfCost } from "../../../harness/mend/edits/ordering.ts";
import { firstValues, resetsIn } from "../../../harness/mend/edits/resets.ts";
import { shadowing } from "../../../harness/mend/edits/shadowing.ts";
import { statements } from "../../../harness/mend/edits/statements.ts";
import { languageTraps } from "../../../harness/mend/edits/traps.ts";
import { typos } from "../../../harness/mend/edits/typos.ts";
import { undoing } from "../../../harness/mend/edits/undoing.ts";
import type { Code } from "../../../harness/mend/syntax/code.ts";
import type { Node } from "../../../harness/mend/syntax/node.ts";
import type { Need } from "../../../harness/model/input.ts";
import type { BoardCode } from "./board-code.ts";
import { asBoardCode } from "./board-code.ts";
import { bounds } from "./bounds.ts";
import { endsTests } from "./ends.ts";
import { marks } from "./marks.ts";
import { missingTests } from "./missing-tests.ts";
import { origin } from "./origin.ts";
import { output } from "./output.ts";
import { readingOrder } from "./reading-order.ts";
import { turnsTables } from "./turns-table.ts";
import { widths } from "./widths.ts";

const readsOf = ({ ends, sides }: BoardCode): Node[] => [...ends, ...sides];

function* resets(code: BoardCode): Iterable<Edit> {
  const { queryLoop, boardLoop } = code;
  if (queryLoop) yield* resetsIn(code, queryLoop, "query", 0, readsOf(code));
  if (boardLoop) yield* resetsIn(code, boardLoop, "board", 1, readsOf(code));
  yield* firstValues(code, readsOf(code));
}

/** Of two edits that cost the same, the one whose mutator comes first wins. */
const MUTATORS: readonly ((code: BoardCode, need: Need) => Iterable<Edit>)[] = [
  typos,
  output,
  shadowing,
  languageTraps,
  resets,
  widths,
  comparisons,
  logic,
  origin,
  bounds,
  exchanges,
  readingOrder,
  turnsTables,
  constants,
  offByOne,
  jumps,
  marks,
  (code) => names(code, { reads: readsOf(code), confusable: code.sides, unrelatedCost: 5 }),
  endsTests,
  missingTests,
  unsetFields,
  undoing,
  arithmetic,
  statements,
];

/** `need` is what an input must have to show the failure, such as size or large values. */
export function editsOf(code: Code, need: Need): Edit[] {
  return inOrderOfCost(
    code,
    MUTATORS.flatMap((mutator) => [...mutator(asBoardCode(code), need)]),
  );
}
