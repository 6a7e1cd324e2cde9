// How the size of a declared problem's input is measured and compared.

import type { Input } from "../../harness/model/input.ts";
import { COST } from "../../harness/model/input.ts";
import type { Int } from "../../spec/int.ts";
import { add, subtract } from "../../spec/int.ts";
import type { Case } from "../../spec/spec.ts";
import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";

export function costOf(input: Input<Case>): number {
  return input.reduce((sum, { cost }) => sum + cost, 0);
}

/** The order of shrinking: parsed before raw, then fewer values, then fewer cases, then values nearer to 0. */
export function compareSize(first: Input<Case>, second: Input<Case>): number {
  const weightOf = (input: Input<Case>): Int => input.reduce<Int>((sum, { weight }) => add(sum, weight), 0);
  return (
    Number(first[0]?.isRaw ?? false) - Number(second[0]?.isRaw ?? false) ||
    costOf(first) - costOf(second) ||
    first.length - second.length ||
    Number(subtract(weightOf(first), weightOf(second)))
  );
}

export function describeSize(input: Input<Case>): Text {
  return phrase.declared.size(input.length, costOf(input));
}

/** The number of bits in a case's average value. */
export function widthOf({ weight, cost }: Case): number {
  return Math.max(0, Math.round(weight.toString(2).length - Math.log2(Math.max(1, cost))));
}

/** Whether `--no-large` leaves it out. */
export function isLarge(input: Input<Case>): boolean {
  return input.some(({ cost }) => cost > COST.large);
}
