// The size and the kind of a case to draw, and how long its lists must be for it to hold so many values.

import { boundsOf, lengthOf } from "../../spec/build.ts";
import type { Scope } from "../../spec/evaluate.ts";
import { emptyScope, evaluate, isBare } from "../../spec/evaluate.ts";
import type { Int } from "../../spec/int.ts";
import { add, clamp, divide } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import type { Block, Field, Layout, Values } from "../../spec/spec.ts";
import type { ShapeName } from "./shapes.ts";

export interface Scale {
  /** How far a length may lie above its lower bound. */
  readonly length: number;
  /**
   * Set if `length` applies only to this field. Other lengths then lie at most `others` above their lower bounds, by
   * default 0.
   */
  readonly only?: Field;
  readonly others?: number;
  /** Whether each length is the greatest that the scale allows. */
  readonly isFull?: boolean;
  /** How far any other value may lie from the one nearest to 0. Without it, values go up to their bounds. */
  readonly magnitude?: Int;
  /** The shape of every list, or of each its own. Without it, each field gets a random style. */
  readonly shape?: ShapeName | "mixed";
  /** Set to draw special values, such as primes and powers of two. These numbers are among them. */
  readonly literals?: readonly Int[];
}

type Lengths = Pick<Scale, "length" | "only" | "others">;

function costOf(block: Block, roles: Roles, lengths: Lengths, scope: Scope, depth: number, rounds = 1): number {
  const values: Values[number][] = [];
  scope.rounds[depth] = values;
  let cost = 0;
  for (const part of block) {
    if (part.kind === "repeat") {
      const count = Math.max(0, Number(evaluate(part.count, scope) ?? 0));
      cost += count * costOf(part.body, roles, lengths, scope, depth + 1, Math.max(1, count));
      continue;
    }
    const [least, greatest] = boundsOf(part, scope);
    // The rounds share a bound on their sum.
    const shares = part.rules.flatMap(
      (rule) => (rule.kind === "sum" && isBare(rule.term) && rule.most && evaluate(rule.most, scope)) || [],
    );
    const most = shares.reduce<Int>((bound, sum) => clamp(divide(sum, rounds), least, bound), greatest);
    const above = (lengths.only ?? part) === part ? lengths.length : (lengths.others ?? 0);
    if (!part.implied) cost += part.dimensions.reduce((items, dimension) => items * lengthOf(dimension, scope), 1);
    values[part.slot] = roles.lengths.has(part) ? clamp(add(least, above), least, most) : most;
    // A program keeps an array of this size, so the size adds a little to the cost.
    if (roles.ranges.has(part)) cost += Number(values[part.slot]) / 4;
  }
  return cost;
}

/** How many values a full case of this scale has, going by the bounds alone. */
export function costWith({ body }: Layout, roles: Roles, lengths: Lengths): number {
  return costOf(body, roles, lengths, emptyScope(), 0);
}

/** The least scale that gives the largest cases of at most `mostValues` values. */
export function scaleFor(
  layout: Layout,
  roles: Roles,
  mostValues: number,
  only?: Field,
  others?: number,
): Lengths & { cost: number } {
  const cost = (length: number): number => costWith(layout, roles, { length, only, others });
  /** Binary search for the first length at which a monotone predicate holds. */
  const first = (holds: (length: number) => boolean): number => {
    let [low, high] = [0, mostValues + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const reached = cost(Math.max(0, first((length) => cost(length) > mostValues) - 1));
  return { length: first((length) => cost(length) >= reached), only, others, cost: reached };
}
