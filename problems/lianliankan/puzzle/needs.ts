// What an input has beyond one query on a small board with small kinds.

import type { Need } from "../../../harness/model/input.ts";
import { countQueries, type Input } from "./board.ts";
import { type Domain, leastShape } from "./domain.ts";
import { PLAIN_KIND } from "./rules.ts";
import { sizeOf } from "./size.ts";

/** The longest side of the small boards that we generate. */
export const PLAIN_SIDE = 9;
const MANY = { queries: 200, boards: 20 };

export function hasWideKinds(input: Input): boolean {
  return sizeOf(input).highestKind > PLAIN_KIND;
}

/** Whether a board has a side above PLAIN_SIDE and above the least that the domain allows. */
export function isBig(input: Input, domain: Domain = {}): boolean {
  const { rows, cols } = leastShape(domain);
  return input.some(({ board }) => board.rows > Math.max(PLAIN_SIDE, rows) || board.cols > Math.max(PLAIN_SIDE, cols));
}

export function isLong(input: Input): boolean {
  return countQueries(input) > MANY.queries || input.length > MANY.boards;
}

/** Whether a judge's data is likely to hold an input like this one. */
export function isOrdinaryInput(input: Input, domain: Domain): boolean {
  return !hasWideKinds(input) && !isBig(input, domain) && !isLong(input);
}

/** Each unusual feature of the input that a failure might depend on. */
export function needsOf(input: Input, domain: Domain): Need[] {
  const has = { values: hasWideKinds(input), size: isBig(input, domain), history: countQueries(input) > 1 };
  return (["values", "size", "history"] as const).filter((need) => has[need]);
}

/** The feature that a failure depends on, given that its input is fully shrunk. */
export function needOf(input: Input, domain: Domain): Need {
  return needsOf(input, domain)[0] ?? "plain";
}
