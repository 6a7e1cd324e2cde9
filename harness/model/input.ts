/** All that a program reads in one run. The cases are independent, so any selection of them is an input too. */
export type Input<Case = unknown> = readonly Case[];

/**
 * A function of an input. Method parameters are bivariant, so typing it as a method lets a `Problem<Case>` be used as a
 * `Problem<unknown>`.
 */
export type OnInput<Case, Result> = { call(input: Input<Case>): Result }["call"];

/** The right output for an input, in a form that only its problem reads. */
export type Answer = Uint8Array;

export interface Size {
  readonly cases: number;
  /** The parts whose answers are judged one by one. A case is one query, unless its problem splits it further. */
  readonly queries: number;
  /** The number of values in the input, such as the cells of its grids. */
  readonly cost: number;
  /** Whether the input is so large that running out of time or memory means inefficiency, and not a hang. */
  readonly isHeavy: boolean;
}

/** Classes of input size, each with the greatest `cost` that belongs to it. */
export const COST = {
  /** A fault that shows here is taken to show everywhere. */
  trivial: 4,
  /** Even a program that tries every possibility is quick. */
  tiny: 20,
  /** Small enough to try every single edit of the input. */
  small: 200,
  /** `--no-large` leaves out whatever is above this. */
  large: 10_000,
} as const;

/** What a failure depends on: large values, a large input, earlier queries, or (`plain`) none of these. */
export type Need = "values" | "size" | "history" | "plain";

/** Up to `most` items, evenly spaced. */
export function spread<T>(items: readonly T[], most: number): T[] {
  const stride = Math.max(1, items.length / most);
  return Array.from({ length: Math.min(most, items.length) }, (_, at) => items[Math.floor(at * stride)]);
}
