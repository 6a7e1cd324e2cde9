// The one walk through a spec. The reader, the generator and the shrinker differ only in how they choose each value,
// so whatever any of them makes is valid.

import { cached } from "./cached.ts";
import type { Formula, Scope } from "./evaluate.ts";
import { emptyScope, evaluate, formulaOf, partsOf } from "./evaluate.ts";
import type { Int } from "./int.ts";
import { abs, add, max, min, subtract } from "./int.ts";
import { printCase } from "./print.ts";
import { fieldsOf, isOneOfBranch } from "./roles.ts";
import type {
  Block,
  Case,
  Condition,
  Dimension,
  Expression,
  Field,
  Layout,
  Repeat,
  Rule,
  Table,
  Values,
} from "./spec.ts";
import type { Watcher } from "./watchers.ts";
import { watch } from "./watchers.ts";

/** No case holds more values than this. */
export const MOST_VALUES = 10_000_000;

/** A value that is to be chosen. The walk reuses it for each item of a list. */
export interface Slot {
  readonly field: Field;
  /** `range` is the field's own bounds. `least` and `most` are tightened to leave room for the rest of its group. */
  range: readonly [least: Int, most: Int];
  least: Int;
  most: Int;
  /** The position in the list or grid, counted from 0, and the size of that list or grid. */
  row: number;
  col: number;
  readonly rows: number;
  readonly cols: number;
  /** The round of the innermost repeat, counted from 0, and how many that has. */
  readonly round: number;
  readonly rounds: number;
  /** The index among the items of the list, or for a single value among the rounds. `count` is how many there are. */
  at: number;
  readonly count: number;
  readonly scope: Scope;
  readonly tests: readonly Test[];
  readonly watchers: readonly Watcher[];
}

export interface Chooser {
  /** A value that breaks no condition, or undefined to give up. */
  choose(slot: Slot): Int | undefined;
  /** The chooser for one round of a repeat, which is part `slot` of its block. */
  within(slot: number, round: number): Chooser;
  /** Called when a field has all its values, on so many lines. A list may have no values. */
  filled?(field: Field, lines: number): void;
  /** Called if a whole list or repeat breaks a condition that could not be checked item by item. */
  refused?(field: Field, condition: Condition | Rule): void;
  /** Called if a case or a round is refused because it begins like the closing line of its repeat. */
  resemblesClosing?(closing: readonly string[]): void;
  /** How many dead ends a case may meet for each round that it completes, before it is given up. */
  readonly retries?: number;
}

/** The first condition that a value would break. */
export function brokenBy(value: Int, slot: Slot): Condition | Rule | undefined {
  const { tests, scope, watchers } = slot;
  scope.item = value;
  for (const { condition, holds } of tests) if (holds(scope) === 0) return condition;
  for (const watcher of watchers) if (!watcher.allows(value, slot)) return watcher.rule;
  return undefined;
}

/** The valid values within the slot's bounds, the nearest to `wanted` first, and no further from it than `reach`. */
export function* allowedNear(wanted: Int, slot: Slot, reach: number): Iterable<Int> {
  const { least, most, field } = slot;
  const isAllowed = (value: Int): boolean => value >= least && value <= most && !brokenBy(value, slot);
  const distance = (value: Int): number => Number(abs(subtract(value, wanted)));
  if (field.choices) return yield* field.choices.filter(isAllowed).sort((a, b) => distance(a) - distance(b));
  if (isAllowed(wanted)) yield wanted;
  for (let step = 1; step <= reach; step++) {
    const [above, below] = [add(wanted, step), subtract(wanted, step)];
    if (above > most && below < least) return;
    if (isAllowed(above)) yield above;
    if (isAllowed(below)) yield below;
  }
}

function tightest(bounds: readonly Expression[], scope: Scope, tighter: typeof max): Int | undefined {
  let best: Int | undefined;
  for (const bound of bounds) {
    const value = evaluate(bound, scope);
    if (value !== undefined) best = tighter(value, best ?? value);
  }
  return best;
}

/** A bound that has no value here, such as `a[i-1]` for the first item, is skipped. */
export function boundsOf({ alphabet, lower, upper }: Field, scope: Scope): [least: Int, most: Int] {
  if (alphabet) return [0, alphabet.length - 1];
  scope.item = undefined;
  const least = tightest(lower, scope, max);
  const most = tightest(upper, scope, min);
  return [least ?? most ?? 0, most ?? least ?? 0];
}

export function lengthOf({ first, last }: Dimension, scope: Scope): number {
  return Math.max(0, Number(evaluate(last, scope) ?? 0) - Number(evaluate(first, scope) ?? 0) + 1);
}

interface Test {
  readonly condition: Condition;
  readonly holds: Formula;
}

interface FieldPlan {
  readonly field: Field;
  readonly tests: readonly Test[];
  /**
   * The tests that name another item of the list. That item may come later, so they run again once the list is full.
   */
  readonly lateTests: readonly Test[];
  /** Set if the field's bounds are constants. */
  readonly range?: Slot["range"];
  /** Whether the bounds differ from item to item. */
  readonly boundsVary: boolean;
}

interface RepeatPlan {
  readonly repeat: Repeat;
  readonly count: Formula;
  readonly body: BlockPlan;
  readonly isBranch: boolean;
}

/** What is worked out once for a block, and used in every round. */
interface BlockPlan {
  readonly parts: readonly (FieldPlan | RepeatPlan)[];
  readonly rules: readonly { readonly field: Field; readonly rule: Rule }[];
}

const NONE: readonly never[] = [];

function planOfField(field: Field): FieldPlan {
  const { lower, upper, conditions } = field;
  const namesOtherItem = (part: Expression): boolean =>
    part.kind === "value" && part.field === field && part.indexes.length > 0;
  const parts = [...lower, ...upper].flatMap(partsOf);
  const isFixed = parts.every(({ kind }) => kind === "constant" || kind === "operation");
  const tests = conditions.map((condition) => ({ condition, holds: formulaOf(condition.test) }));
  return {
    field,
    tests,
    lateTests: tests.filter(({ condition }) => partsOf(condition.test).some(namesOtherItem)),
    range: isFixed ? boundsOf(field, emptyScope()) : undefined,
    boundsVary: parts.some(
      (part) => part.kind === "index" || (part.kind === "value" && part.field.dimensions.length > 0),
    ),
  };
}

const planOf: (block: Block) => BlockPlan = cached((block: Block) => ({
  parts: block.map((part) =>
    part.kind === "field"
      ? planOfField(part)
      : { repeat: part, count: formulaOf(part.count), body: planOf(part.body), isBranch: isOneOfBranch(part) },
  ),
  rules: fieldsOf(block).flatMap((field) => field.rules.map((rule) => ({ field, rule }))),
}));

function beginsWith(words: readonly string[], text: string): boolean {
  const own = text.trimStart().split(/\s+/, words.length);
  return words.every((word, at) => word === own[at]);
}

type RoundPosition = Pick<Slot, "round" | "rounds">;

class Walk {
  readonly scope = emptyScope();
  /** The total of each sum rule, in its latest group. */
  readonly sums = new Map<Rule, Int>();
  cost = 0;
  private readonly watchers = new Map<Rule, Watcher>();
  /** Undoes what the unfinished rounds have added to the watchers of outer groups, so that a round can be retried. */
  private readonly undo: ((() => void) | undefined)[] = [];
  private roundsDone = 0;
  private deadEnds = 0;

  block({ parts, rules }: BlockPlan, chooser: Chooser, depth: number, position: RoundPosition): Values | undefined {
    // An array that grows keeps spare room, which would treble the memory of a long repeat.
    const values = new Array<Values[number]>(parts.length);
    const groups = rules.length > 0 ? rules.filter(({ rule }) => rule.depth === depth) : NONE;
    this.scope.rounds[depth] = values;
    for (const { rule } of groups) this.watchers.delete(rule);
    for (let slot = 0; slot < parts.length; slot++) {
      const part = parts[slot];
      const value =
        "field" in part
          ? this.field(part, chooser, values, position)
          : this.rounds(part, chooser, slot, depth, position);
      if (value === undefined) return undefined;
      values[slot] = value;
      if ("field" in part) chooser.filled?.(part.field, typeof value === "object" ? (value as Table).rows : 1);
    }
    for (const { field, rule } of groups) {
      const { isSatisfied, sum } = this.watcher(rule, field);
      if (isSatisfied && !isSatisfied()) return void chooser.refused?.(field, rule);
      if (sum) this.sums.set(rule, sum());
    }
    return values;
  }

  private watcher(rule: Rule, field: Field): Watcher {
    const watcher = this.watchers.get(rule) ?? watch(rule, field, this.scope);
    this.watchers.set(rule, watcher);
    return watcher;
  }

  private choose(slot: Slot, chooser: Chooser): Int | undefined {
    slot.least = slot.range[0];
    slot.most = slot.range[1];
    for (const watcher of slot.watchers) watcher.narrow?.(slot);
    const value = chooser.choose(slot);
    if (value === undefined) return undefined;
    this.scope.item = value;
    for (const watcher of slot.watchers) {
      const undo = watcher.take(value, slot);
      if (watcher.rule.depth < slot.field.depth) this.undo.push(undo);
    }
    return value;
  }

  private field(
    { field, tests, lateTests, range, boundsVary }: FieldPlan,
    chooser: Chooser,
    values: Values[number][],
    { round, rounds }: RoundPosition,
  ): Int | Table | undefined {
    const { scope } = this;
    const { dimensions, implied, rules } = field;
    const rows = dimensions.length === 2 ? lengthOf(dimensions[0], scope) : 1;
    const cols = dimensions.length > 0 ? lengthOf(dimensions[dimensions.length - 1], scope) : 1;
    if (!implied) this.cost += Math.max(rows * cols, rows - 1);
    if (this.cost > MOST_VALUES) return undefined;
    const watchers = rules.length > 0 ? rules.map((rule) => this.watcher(rule, field)) : NONE;
    const count = dimensions.length > 0 ? rows * cols : rounds;
    const slot: Slot = {
      field,
      range: range ?? (dimensions.length > 0 ? [0, 0] : boundsOf(field, scope)),
      least: 0,
      most: 0,
      row: 0,
      col: 0,
      rows,
      cols,
      round,
      rounds,
      at: round,
      count,
      scope,
      tests,
      watchers,
    };
    if (dimensions.length === 0)
      return implied?.kind === "round" ? add(slot.range[0], round) : this.choose(slot, chooser);
    const items: Int[] = [];
    // Conditions may name the items so far.
    values[field.slot] = { rows, cols, items };
    const firsts = dimensions.map(({ first }) => Number(evaluate(first, scope) ?? 0));
    const moveTo = (at: number): void => {
      slot.at = at;
      slot.row = Math.floor(at / cols);
      slot.col = at % cols;
      scope.indexes[0] = firsts[0] + slot.row;
      scope.indexes[firsts.length - 1] = firsts[firsts.length - 1] + slot.col;
    };
    for (let at = 0; at < count; at++) {
      moveTo(at);
      if (boundsVary || at === 0) slot.range = boundsOf(field, scope);
      const item = this.choose(slot, chooser);
      if (item === undefined) return undefined;
      items.push(item);
    }
    for (let at = 0; lateTests.length > 0 && at < count; at++) {
      moveTo(at);
      const broken = lateTests.find(({ holds }) => holds(scope) === 0);
      if (broken) return void chooser.refused?.(field, broken.condition);
    }
    return values[field.slot] as Table;
  }

  private rounds(
    plan: RepeatPlan,
    chooser: Chooser,
    slot: number,
    depth: number,
    outer: RoundPosition,
  ): readonly Values[] | undefined {
    const { body, closing } = plan.repeat;
    const total = Number(plan.count(this.scope) ?? 0);
    if (total <= 0) return NONE;
    if (total > MOST_VALUES) return undefined;
    const rounds = new Array<Values>(total);
    for (let done = 0; done < total; ) {
      const before = this.cost;
      const taken = this.undo.length;
      const position = plan.isBranch ? outer : { round: done, rounds: total };
      const round = this.block(plan.body, chooser.within(slot, done), depth + 1, position);
      if (round && !(closing && beginsWith(closing, printCase(body, round).text))) {
        rounds[done++] = round;
        this.roundsDone++;
        if (depth === 0 && this.undo.length > 0) this.undo.length = 0;
        continue;
      }
      if (round && closing) chooser.resemblesClosing?.(closing);
      const undone = this.undo.splice(taken).reverse();
      const mayRetry = ++this.deadEnds <= (chooser.retries ?? 0) * (1 + this.roundsDone) && undone.every(Boolean);
      if (!mayRetry || this.cost > MOST_VALUES) return undefined;
      for (const undo of undone) undo?.();
      this.cost = before;
    }
    return rounds;
  }
}

/** Returns undefined if the chooser gives up, a condition is broken or the case is too large. */
export function build(layout: Layout, chooser: Chooser): Case | undefined {
  const walk = new Walk();
  const values = walk.block(planOf(layout.body), chooser, 0, { round: 0, rounds: 1 });
  if (!values) return undefined;
  const { text, weight } = printCase(layout.body, values);
  const { framing } = layout;
  // A program would stop reading at a case that begins like the closing line, or that is blank.
  if (framing.kind === "sentinel" && beginsWith(framing.words, text))
    return void chooser.resemblesClosing?.(framing.words);
  if (framing.kind === "end-of-file" && text.trim() === "") return undefined;
  return {
    values,
    text,
    weight,
    cost: walk.cost,
    totals: layout.totals.map(({ term }) => ("text" in term ? walk.sums.get(term) : evaluate(term, walk.scope)) ?? 0),
  };
}
