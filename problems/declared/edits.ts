// Changes to the values of a case. They need not keep to the spec, as `refit` then brings the result back within it.

import { spread } from "../../harness/model/input.ts";
import type { Chooser } from "../../spec/build.ts";
import { allowedNear, brokenBy, build } from "../../spec/build.ts";
import type { Int } from "../../spec/int.ts";
import { add, clamp, subtract } from "../../spec/int.ts";
import type { Block, Case, Field, Layout, Table, Values } from "../../spec/spec.ts";

const SEARCH_RADIUS = { alone: 8, inGroup: 200 };

/**
 * Builds a valid case from edited values: each is clamped to its bounds, and a missing one is as near to 0 as is
 * allowed.
 */
export function refit(layout: Layout, edited: Values): Case | undefined {
  const chooser = (values: Values): Chooser => ({
    within: (slot, round) => chooser((values[slot] as Values[] | undefined)?.[round] ?? []),
    choose(slot) {
      const { field, least, most, row, col } = slot;
      const held = values[field.slot] as Int | Table | undefined;
      const old = typeof held === "object" ? (col < held.cols ? held.items[row * held.cols + col] : 0) : held;
      const wanted = clamp(old ?? 0, least, most);
      if (least <= most && !brokenBy(wanted, slot)) return wanted;
      // The edit may have made two values equal that must differ, so look for an allowed value nearby.
      const [near] = allowedNear(wanted, slot, field.rules.length > 0 ? SEARCH_RADIUS.inGroup : SEARCH_RADIUS.alone);
      return near;
    },
  });
  return build(layout, chooser(edited));
}

/** A change to the values of one round of a block, which yields a candidate for each way to make it. */
export type Edit = (block: Block, values: Values) => Iterable<Values>;

/** Makes an edit in the case itself, and then in up to `most` rounds of each repeat. */
export function* everywhere(edit: Edit, block: Block, values: Values, most: number): Iterable<Values> {
  yield* edit(block, values);
  for (const [slot, part] of block.entries()) {
    if (part.kind !== "repeat") continue;
    const rounds = values[slot] as Values[];
    for (const at of spread([...rounds.keys()], most))
      for (const round of everywhere(edit, part.body, rounds[at], most))
        yield values.with(slot, rounds.with(at, round));
  }
}

/** Changes every single value, at any depth. */
export function mapValues(block: Block, values: Values, change: (value: Int, field: Field) => Int): Values {
  return block.map((part, slot) => {
    const value = values[slot];
    if (part.kind === "repeat") return (value as Values[]).map((round) => mapValues(part.body, round, change));
    if (typeof value !== "object") return change(value, part);
    return { ...(value as Table), items: (value as Table).items.map((item) => change(item, part)) };
  });
}

/** Moves a value towards 0 by `amount`, but not past 0. */
export function towardsZero(value: Int, amount: Int): Int {
  return value < 0 ? clamp(add(value, amount), value, 0) : clamp(subtract(value, amount), 0, value);
}
