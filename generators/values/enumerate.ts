// Every tiny case of a spec.

import type { Chooser } from "../../spec/build.ts";
import { allowedNear, build } from "../../spec/build.ts";
import type { Int } from "../../spec/int.ts";
import { clamp } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import type { Case, Layout } from "../../spec/spec.ts";

/**
 * Cases are enumerated in boxes of growing size. A box limits how many values each length takes, and each other field.
 */
const BOXES = { lengths: 9, values: [2, 3, 4, 6, 10, 30, 100, 300, 1000] };
/** A position, or the branch of a "one of", takes up to this many values in any box. */
const MOST_POSITIONS = 8;
const MOST_CHOICES = 60;
const DEAD_ENDS = 3;

/** All the cases in one box, or nothing if they are more than `most`. It counts through the choices as an odometer does. */
function everyCaseIn(layout: Layout, roles: Roles, lengths: number, values: number, most: number): Case[] | undefined {
  const path: Int[][] = [];
  let at = 0;
  const chooser: Chooser = {
    within: () => chooser,
    choose(slot) {
      const { field } = slot;
      if (at === path.length && at < MOST_CHOICES) {
        const wanted = roles.lengths.has(field)
          ? lengths
          : roles.positions.has(field) || field.implied || field.rules.length > 0
            ? Math.max(values, roles.positions.has(field) || field.implied ? MOST_POSITIONS : slot.count + 1)
            : values;
        const options: Int[] = [];
        for (const value of allowedNear(clamp(0, slot.least, slot.most), slot, 4 * wanted + MOST_CHOICES))
          if (options.push(value) >= wanted) break;
        path.push(options);
      }
      return path[at++]?.[0];
    },
  };
  const cases: Case[] = [];
  for (let tries = 0; tries < DEAD_ENDS * most && cases.length <= most; tries++) {
    at = 0;
    const one = build(layout, chooser);
    if (at > MOST_CHOICES) return undefined;
    if (one) cases.push(one);
    while (path.length > 0 && path[path.length - 1].length <= 1) path.pop();
    if (path.length === 0) return cases;
    path[path.length - 1].shift();
  }
  return undefined;
}

/** At most about `budget` cases. For each limit on lengths, it takes the widest box that fits a share of the budget. */
export function tinyCases(layout: Layout, roles: Roles, budget: number): Case[] {
  const all = new Map<string, Case>();
  const share = roles.lengths.size > 0 ? budget / 3 : budget;
  for (let lengths = 1; lengths <= (roles.lengths.size > 0 ? BOXES.lengths : 1) && all.size < budget; lengths++) {
    let widest: Case[] | undefined;
    for (const values of BOXES.values) {
      const box = everyCaseIn(layout, roles, lengths, values, share);
      if (!box || box.length === widest?.length) break;
      widest = box;
    }
    if (!widest) break;
    for (const one of widest) all.set(one.text, one);
  }
  return [...all.values()];
}
