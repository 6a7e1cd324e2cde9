// A watcher checks the values of a list or a repeat against one rule, a value at a time.

import type { Slot } from "./build.ts";
import { cached } from "./cached.ts";
import type { Scope } from "./evaluate.ts";
import { codeOf, evaluate, formulaOf, isBare, partsOf } from "./evaluate.ts";
import { Components, isAcyclic } from "./graphs.ts";
import type { Int } from "./int.ts";
import { add, max, min, multiply, subtract } from "./int.ts";
import type { Expression, Field, Graph, Rule, Sum, Table } from "./spec.ts";

export interface Watcher {
  readonly rule: Rule;
  /** False only if no valid input can continue with this value. `scope.item` must hold the value. */
  allows(value: Int, slot: Slot): boolean;
  /**
   * Tightens the slot's bounds, to leave room for the values to come. They only guide a choice, so they may be too
   * tight.
   */
  narrow?(slot: Slot): void;
  /** Records the value. Returns a function that undoes this, if it can be undone. */
  take(value: Int, slot: Slot): (() => void) | undefined;
  /** Called once the group has all its values. */
  isSatisfied?(): boolean;
  readonly sum?: () => Int;
}

type Checks = Omit<Watcher, "rule">;

/** About how many more values the group will have. */
export function valuesLeft({ depth }: Rule, { field, at, count, round, rounds }: Slot): number {
  const inList = count - at - 1;
  return field.dimensions.length === 0 || field.depth === depth ? inList : inList + (rounds - round - 1) * count;
}

function narrowTo(slot: Slot, least: Int, most: Int): void {
  const low = min(max(slot.least, least), slot.most);
  [slot.least, slot.most] = [low, max(min(slot.most, most), low)];
}

const codesOf = cached((alphabet: readonly string[]) => alphabet.map(codeOf));

/** The item that stands for `wanted` in this field: for a text, its index in the alphabet. */
export function itemFor({ alphabet }: Field, wanted: Expression, scope: Scope): Int {
  const value = evaluate(wanted, scope) ?? 0;
  return alphabet ? codesOf(alphabet).indexOf(value) : value;
}

function order(rule: Rule & { kind: "order" }, { alphabet }: Field): Checks {
  const gap = Number(rule.isStrict);
  const rank = (value: Int): Int =>
    multiply(alphabet ? codeOf(alphabet[Number(value)]) : value, rule.isRising ? 1 : -1);
  let last: Int | undefined;
  return {
    allows: (value) => last === undefined || subtract(rank(value), rank(last)) >= gap,
    narrow(slot) {
      const room = gap * valuesLeft(rule, slot);
      if (alphabet) return;
      if (rule.isRising) narrowTo(slot, last === undefined ? slot.least : add(last, gap), subtract(slot.most, room));
      else
        narrowTo(
          slot,
          min(add(slot.least, room), last ?? slot.most),
          last === undefined ? slot.most : subtract(last, gap),
        );
    },
    take(value) {
      const before = last;
      last = value;
      return () => {
        last = before;
      };
    },
  };
}

function distinct({ fields, depth }: Rule & { kind: "distinct" }, field: Field): Checks {
  const seen = new Set<Int | string>();
  const isWord = field.dimensions.length > 0 && depth < field.depth;
  /** A word has no key until its last character. */
  const keyOf = (value: Int, { scope, at, count }: Slot): Int | string | undefined => {
    if (!isWord && fields.length === 1) return value;
    if (isWord && at < count - 1) return undefined;
    const held = fields.map(({ depth: own, slot }) => scope.rounds[own][slot] as Int | Table | undefined);
    return [...held.map((one) => (typeof one === "object" ? one.items : one)), value].join(" ");
  };
  return {
    allows: (value, slot) => !seen.has(keyOf(value, slot) ?? ""),
    take(value, slot) {
      const key = keyOf(value, slot);
      if (key !== undefined) seen.add(key);
      return () => seen.delete(key ?? "");
    },
  };
}

function sum(rule: Rule & Sum, field: Field, scope: Scope): Checks {
  const { term, counted } = rule;
  const [least, most] = [rule.least, rule.most].map((bound) => bound && evaluate(bound, scope));
  const isNeverNegative = (part: Expression): boolean =>
    part.kind === "value"
      ? part.field.lower.some((bound) => bound.kind === "constant" && bound.value >= 0)
      : part.kind === "constant"
        ? part.value >= 0
        : part.kind === "index" || part.operator !== "-";
  const onlyGrows = counted !== undefined || partsOf(term).every(isNeverNegative);
  let total: Int = 0;
  const termIn = formulaOf(term);
  const next = (): Int => add(total, termIn(scope) ?? 0);
  return {
    sum: () => total,
    allows: () => !onlyGrows || most === undefined || next() <= most,
    narrow(slot) {
      const left = valuesLeft(rule, slot);
      const after = (limit: Int | undefined, each: Int): Int | undefined =>
        limit === undefined ? undefined : subtract(subtract(limit, total), multiply(left, each));
      if (counted && (after(least, 1) ?? 0) > 0)
        narrowTo(slot, itemFor(field, counted, scope), itemFor(field, counted, scope));
      else if (isBare(term))
        narrowTo(slot, after(least, slot.most) ?? slot.least, after(most, slot.least) ?? slot.most);
    },
    take() {
      const before = total;
      total = next();
      return () => {
        total = before;
      };
    },
    isSatisfied: () => total >= (least ?? total) && total <= (most ?? total),
  };
}

function graph(rule: Rule & Graph, scope: Scope): Checks {
  const { from, isSimple, isConnected, isDirected } = rule;
  const [first, last] = [rule.vertices.first, rule.vertices.last].map((end) => Number(evaluate(end, scope)));
  const [components, seen] = [new Components(first, last), new Set<Int>()];
  const edges: [number, number][] = [];
  const keyOf = (u: number, v: number): Int =>
    isDirected || u <= v ? add(multiply(u - first, last - first + 1), v) : keyOf(v, u);
  const start = (): number => (from ? Number(scope.rounds[from.depth][from.slot]) : scope.indexes[0]);
  const isRootMark = (v: number): boolean => !from && (v < first || v > last);
  const unjoined = (): number => last - first - components.joins;
  return {
    allows(value, slot) {
      const [u, v] = [start(), Number(value)];
      const joins = !isRootMark(v) && components.find(u) !== components.find(v);
      if (joins) return true;
      if (isConnected && slot.field.depth <= rule.depth + 1 && valuesLeft(rule, slot) < unjoined()) return false;
      if (isRootMark(v)) return true;
      if (rule.isAcyclic && (!isDirected || u === v)) return false;
      return !isSimple || (u !== v && !seen.has(keyOf(u, v)));
    },
    take(value) {
      const [u, v] = [start(), Number(value)];
      if (isRootMark(v)) return undefined;
      components.join(u, v);
      if (isDirected && rule.isAcyclic) edges.push([u, v]);
      if (isSimple && (isDirected || !rule.isAcyclic)) seen.add(keyOf(u, v));
      return undefined;
    },
    isSatisfied: () => (!isConnected || unjoined() <= 0) && isAcyclic(edges),
  };
}

/** A fresh watcher, for a group that is about to begin. */
export function watch(rule: Rule, field: Field, scope: Scope): Watcher {
  switch (rule.kind) {
    case "order":
      return { rule, ...order(rule, field) };
    case "distinct":
      return { rule, ...distinct(rule, field) };
    case "sum":
      return { rule, ...sum(rule, field, scope) };
    case "graph":
      return { rule, ...graph(rule, scope) };
  }
}
