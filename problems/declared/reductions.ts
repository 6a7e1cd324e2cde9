// The edits that make a case smaller or plainer.

import { spread } from "../../harness/model/input.ts";
import { chunkStarts } from "../../harness/shrink/chunks.ts";
import { fieldsIn } from "../../spec/evaluate.ts";
import type { Int } from "../../spec/int.ts";
import { add } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import { fieldsOf } from "../../spec/roles.ts";
import type { Block, Field, Table } from "../../spec/spec.ts";
import type { Edit } from "./edits.ts";
import { mapValues } from "./edits.ts";
import { shortened } from "./shorten.ts";

/** Beyond any usual bound, so `refit` clamps it to the largest value allowed. */
const HUGE = 10n ** 30n;

function ownFields(block: Block): Field[] {
  return block.filter((part) => part.kind === "field");
}

export function dropItems(roles: Roles, count: number, places: number): Edit {
  return function* (block, values) {
    for (const length of ownFields(block).filter((field) => roles.lengths.has(field))) {
      const held = Number(values[length.slot]);
      if (count > held) continue;
      for (const from of chunkStarts(held, count, places))
        yield shortened(roles, block, values, { length, from, count });
    }
  };
}

/** Keeps only a share of a length, at its start or at its end. Most queries of a large input play no part. */
export function keepItems(roles: Roles, share: number): Edit {
  return function* (block, values) {
    for (const length of ownFields(block)
      .filter((field) => roles.lengths.has(field))
      .reverse()) {
      const held = Number(values[length.slot]);
      const kept = Math.max(1, Math.floor(share * held));
      for (const from of held > 2 * kept ? [kept, 0] : [])
        yield shortened(roles, block, values, { length, from, count: held - kept });
    }
  };
}

/** Sets a chunk of a list or a grid to 0, which `refit` moves to the nearest value allowed. */
export function clearItems(count: number, places: number): Edit {
  return function* (block, values) {
    for (const { slot } of ownFields(block).filter(({ dimensions }) => dimensions.length > 0)) {
      const table = values[slot] as Table;
      for (const from of chunkStarts(table.items.length, count, 4 * places))
        if (table.items.slice(from, from + count).some(Boolean))
          yield values.with(slot, { ...table, items: [...table.items].fill(0, from, from + count) });
    }
  };
}

/** Changes one value, other than a length. */
export function changeOne(roles: Roles, change: (value: Int) => Int, places: number): Edit {
  return function* (block, values) {
    for (const { slot } of ownFields(block).filter((field) => !roles.lengths.has(field))) {
      const held = values[slot] as Int | Table;
      const items = typeof held === "object" ? held.items : [held];
      const changed = [...items.keys()].filter((at) => change(items[at]) !== items[at]);
      for (const at of spread(changed, places)) {
        const item = change(items[at]);
        yield values.with(slot, typeof held === "object" ? { ...held, items: items.with(at, item) } : item);
      }
    }
  };
}

/** Changes all the data fields at once, and then each field alone. Values that were equal stay equal. */
export function changeAll(roles: Roles, change: (value: Int) => Int): Edit {
  return function* (block, values) {
    const fields = fieldsOf(block).filter((field) => !roles.lengths.has(field));
    const data = fields.filter((field) => !roles.positions.has(field));
    for (const group of [...(data.length > 1 ? [data] : []), ...fields.map((field) => [field])])
      yield mapValues(block, values, (value, field) => (group.includes(field) ? change(value) : value));
  };
}

/** Adds an item to the one before it and drops it, which keeps a sum that the failure needs. */
export function mergeItems(roles: Roles): Edit {
  return function* (block, values) {
    for (const { slot, dimensions } of ownFields(block).filter(
      (field) => field.dimensions.length === 1 && !field.alphabet,
    )) {
      const [table, [length]] = [
        values[slot] as Table,
        fieldsIn(dimensions[0].last).filter((field) => block.includes(field)),
      ];
      for (let from = 1; length && from < table.items.length; from++) {
        const items = table.items.with(from - 1, add(table.items[from - 1], table.items[from]));
        yield shortened(roles, block, values.with(slot, { ...table, items }), { length, from, count: 1 });
      }
    }
  };
}

/** Drops items and makes the others as large as they can be, so that fewer items may still cause an overflow. */
export function dropWithLarger(roles: Roles, count: number): Edit {
  return function* (block, values) {
    for (const larger of changeAll(roles, (value) => (value < 0 ? -HUGE : HUGE))(block, values))
      yield* dropItems(roles, count, 1)(block, larger);
  };
}
