import { COST } from "../harness/model/input.ts";
import { leastCells } from "../problems/lianliankan/puzzle/domain.ts";
import type { Rules } from "../problems/lianliankan/puzzle/rules.ts";
import { HDU_RULES } from "../problems/lianliankan/puzzle/rules.ts";
import { UserError } from "../text/user-error.ts";
import { phrase } from "../words/phrase.ts";
import type { Options } from "./options.ts";

/** The puzzle's rules, as the options set them. */
export function rulesFrom(options: Options): Rules {
  const { turns = HDU_RULES.turns, border = false, sameCell, maxTile = HDU_RULES.maxTile, ask, rows, cols } = options;
  const rules: Rules = {
    turns,
    border,
    sameCell: sameCell ?? "either",
    maxTile,
    ask: ask === "pairs" ? ask : undefined,
    rows,
    cols,
  };
  if (options.large === false && leastCells(rules) > COST.large) throw new UserError(phrase.usage.onlyLargeBoards);
  return rules;
}
