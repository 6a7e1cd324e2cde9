// What an input has beyond one query on a small board with small kinds.

import type { Input } from "./board.ts";
import { PLAIN_KIND } from "./rules.ts";
import { longestSide, sizeOf } from "./size.ts";
/** `plain` is one query on a small board with small kinds. */
export type Need = "kinds" | "size" | "history" | "plain";

/** The longest side of the small boards that we generate. */
const PLAIN_SIDE = 9;

export function hasWideKinds(input: Input): boolean {
  return sizeOf(input).highestKind > PLAIN_KIND;
}

export function isBig(input: Input): boolean {
  return longestSide(input) > PLAIN_SIDE;
}

/** What a failing input needs, given that it has been cut down as far as it goes. */
export function needOf(input: Input): Need {
  if (hasWideKinds(input)) return "kinds";
  if (isBig(input)) return "size";
  return sizeOf(input).queries > 1 ? "history" : "plain";
}
