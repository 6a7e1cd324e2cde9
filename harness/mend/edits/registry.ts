import type { Need } from "../../../puzzle/needs.ts";
import { digest } from "../../digest.ts";
import type { Code } from "../syntax/code.ts";
import { arithmetic } from "./arithmetic.ts";
import { bounds } from "./bounds.ts";
import { comparisons } from "./comparisons.ts";
import { constants } from "./constants.ts";
import { applied, type Edit, type Sort } from "./edit.ts";
import { endsTests } from "./ends.ts";
import { exchanges } from "./exchanges.ts";
import { unsetFields } from "./fields.ts";
import { jumps } from "./jumps.ts";
import { logic } from "./logic.ts";
import { marks } from "./marks.ts";
import { missingTests } from "./missing-tests.ts";
import { names } from "./names.ts";
import { offByOne } from "./off-by-one.ts";
import { origin } from "./origin.ts";
import { output } from "./output.ts";
import { resets } from "./resets.ts";
import { shadowing } from "./shadowing.ts";
import { siblings } from "./siblings.ts";
import { statements } from "./statements.ts";
import { languageTraps } from "./traps.ts";
import { turnsTables } from "./turns-table.ts";
import { typos } from "./typos.ts";
import { undoing } from "./undoing.ts";
import { widths } from "./widths.ts";

/** Of two edits that cost the same, the one whose sort comes first wins. */
const SORTS: readonly Sort[] = [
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
  turnsTables,
  constants,
  offByOne,
  jumps,
  marks,
  names,
  endsTests,
  missingTests,
  unsetFields,
  undoing,
  arithmetic,
  statements,
];

/** For a program that is right, but has become slow. They blame no line. */
export function speedUpsOf(code: Code): Edit[] {
  return [...turnsTables(code)].map((edit) => ({ ...edit, lines: [] }));
}

/** For a program that a patch has made overflow. They blame no line either. */
export function enlargementsOf(code: Code): Edit[] {
  return [...widths(code, "size")]
    .filter(({ changes }) => changes.length > 0)
    .map((edit) => ({ ...edit, lines: [] }))
    .sort((a, b) => a.cost - b.cost);
}

/** Every edit that gives a text of its own, the cheapest first. */
export function editsOf(code: Code, need: Need): Edit[] {
  const single = SORTS.flatMap((sort) => [...sort(code, need)]).filter(({ changes }) => changes.length > 0);
  const seen = new Set([digest(code.text)]);
  return [...single, ...siblings(single)]
    .sort((a, b) => a.cost - b.cost)
    .filter(({ changes }) => {
      const key = digest(applied(code.text, changes));
      return !seen.has(key) && seen.add(key);
    });
}
