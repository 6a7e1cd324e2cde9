import type { FaultName } from "../../problems/lianliankan/words/en/fault.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import type { Program, Reply, Setup } from "../built-in.ts";
import { ORDERS } from "../search/directions.ts";
import type { StepRule } from "../search/step-rule.ts";

/** What a fault depends on, which decides the probes that tell it from similar faults. */
export type Family = "search" | "ends" | "kinds" | "history" | "size" | "output" | "slow";

/** One way of writing the mistake. */
export interface Variant {
  /** Empty if the fault has no other variant. */
  readonly label: Text;
  /** The order in which it tries the directions, if variants differ in that. */
  readonly order?: string;
  /** Whether it adds pruning, which is no part of the mistake. */
  readonly pruned?: boolean;
  start(setup: Setup): Program<Reply>;
}

export interface Fault {
  /** The puzzle's catalogues hold its cause and its cure under this name. */
  readonly name: FaultName;
  readonly family: Family;
  /** Whether a reply can depend on earlier queries. */
  readonly remembers?: boolean;
  /** Whether it looks at cells off the board, where a real program finds whatever earlier boards left. */
  readonly leavesBoard?: boolean;
  /** The first is the one that runs under the fault's name. */
  readonly variants: readonly Variant[];
}

export function singleVariant(start: Variant["start"]): Variant[] {
  return [{ label: "", start }];
}

export function variantsFor<T>(
  values: readonly T[],
  label: (value: T) => Text,
  start: (setup: Setup, value: T) => Program<Reply>,
): Variant[] {
  return values.map((value) => ({ label: label(value), start: (setup) => start(setup, value) }));
}

type Engine = (setup: Setup, rule: StepRule, order: string) => Program;

/** Many programs drop a route that has used its last turn out of line with the goal, which changes what gets marked. */
const PRUNINGS: readonly ((rule: StepRule) => StepRule)[] = [
  (rule) => rule,
  (rule) => ({
    ...rule,
    expands: (search, cell, direction, turns) =>
      (rule.expands?.(search, cell, direction, turns) ?? true) && (turns < search.limit || search.inLineWithGoal(cell)),
  }),
  (rule) => ({
    ...rule,
    admits: (search, target, direction, turns, from) =>
      (turns !== search.limit || search.inLineWithGoal(target)) && rule.admits(search, target, direction, turns, from),
  }),
];

export function forEachOrder(engine: Engine, rule: StepRule): Variant[] {
  return ORDERS.map((order) => ({
    label: phrase.variant.inOrders([order]),
    order,
    start: (setup) => engine(setup, rule, order),
  }));
}

/** Each rule in all 24 direction orders, with and without pruning. */
export function inEveryOrder(engine: Engine, ...rules: StepRule[]): Variant[] {
  return PRUNINGS.flatMap((prune, at) =>
    rules.flatMap((rule) => forEachOrder(engine, prune(rule))).map((variant) => ({ ...variant, pruned: at > 0 })),
  );
}

/** Labels the variants of a fault that has breadth-first ones too. */
export function labelledDepthFirst(variants: readonly Variant[]): Variant[] {
  return variants.map((variant) => ({ ...variant, label: phrase.variant.depthFirst(variant.label) }));
}
