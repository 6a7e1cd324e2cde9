// Each field of a case gets a style of its own, so that ties, runs, periods and sparse grids are common.

import type { Slot } from "../../spec/build.ts";
import type { Int } from "../../spec/int.ts";
import { add, clamp, divide, min, multiply, subtract } from "../../spec/int.ts";
import type { Random } from "../random-source.ts";
import { anyBetween, anyMagnitude } from "./integers.ts";
import type { Style } from "./shapes.ts";
import type { SpecialContext } from "./special.ts";
import { specialBetween } from "./special.ts";

/** The share of values that differ from the simplest, which is the one nearest to 0. */
const DENSITIES = [0.1, 0.2, 0.3, 0.5, 0.8, 1, 1, 1];
/** A list has at most this many different special values, as each is slow to find. */
const MOST_SPECIAL = 12;

/** Values up to `magnitude` away from the one nearest to 0. Only a field with many values gains from being sparse. */
export function randomStyle(random: Random, magnitude: Int, isSingle: boolean): Style {
  const some = anyMagnitude(random, magnitude);
  const reach = random.pick([...(isSingle ? [some, magnitude] : [1, 1]), 2, some, magnitude, magnitude]);
  const density = isSingle ? 1 : random.pick(DENSITIES);
  const isExtreme = magnitude > 9 && random.chance(0.25);
  const sides = random.pick([[true], [true], [false], [true, false]]);
  const slack = random.pick([0, 1, 3]);
  return ({ least, most }) => {
    const simplest = clamp(0, least, most);
    const distance = isExtreme ? magnitude : reach;
    const low = clamp(subtract(simplest, distance), least, most);
    const high = clamp(add(simplest, distance), least, most);
    if (isExtreme) {
      const inward = random.between(0, slack);
      return clamp(random.pick(sides) ? subtract(high, inward) : add(low, inward), low, high);
    }
    if (density === 1) return anyBetween(random, low, high);
    return random.chance(density)
      ? anyBetween(random, low === simplest && low < high ? add(low, 1) : low, high)
      : simplest;
  };
}

export function uniformStyle(random: Random): Style {
  return ({ least, most }) => anyBetween(random, least, most);
}

/** One, two or a few special values, alone or among others. */
export function specialStyle(context: SpecialContext, other: Style): Style {
  const { random } = context;
  const [size, share] = [random.pick([1, 2, 2, 3, MOST_SPECIAL]), random.pick([1, 1, 1, 0.5, 0.2])];
  const pool: Int[] = [];
  return (slot) => {
    if (slot.count > 1 && !random.chance(share)) return other(slot);
    const at = random.below(size);
    pool[at] ??= specialBetween(slot.least, slot.most, context);
    return pool[at];
  };
}

/** A position in a list: anywhere, at an end, or just above its lower bound. */
export function positionStyle(random: Random): Style {
  const [atEnds, isClose] = [random.pick([0.2, 0.2, 0.2, 0.6]), random.chance(0.1)];
  return ({ least, most }) => {
    if (random.chance(atEnds)) return random.pick([least, most]);
    return anyBetween(random, least, isClose ? clamp(add(least, 2), least, most) : most);
  };
}

/** Most of the time, the style as it is. Otherwise its list is periodic, a palindrome, a walk or made of runs. */
export function withStructure(random: Random, style: Style): Style {
  const period = random.between(1, 4);
  const structures: ((made: readonly Int[], slot: Slot) => Int | undefined)[] = [
    (made, { at }) => made[at - period],
    (made, { at, count }) => made[count - 1 - at],
    (made, { at, count }) => made[at - Math.ceil(count / 2)],
    (made, { at }) => (at > 0 ? add(made[at - 1] ?? 0, random.between(period > 2 ? 0 : -1, 1)) : undefined),
    (made, { at }) => (random.chance(0.7) ? made[at - 1] : undefined),
    (made) => made[random.below(2 * made.length)],
  ];
  if (random.chance(0.7)) return style;
  const [structure, noise, made] = [random.pick(structures), random.pick([0, 0, 1, 2]), [] as Int[]];
  return (slot) => {
    if (slot.at === 0) made.length = 0;
    const value = (random.chance(noise / slot.count) ? undefined : structure(made, slot)) ?? style(slot);
    made[slot.at] = value;
    return value;
  };
}

/** Builds the list from pieces of an earlier list, mostly prefixes, as in a text that nearly matches its pattern. */
export function copyingPieces(random: Random, earlier: (at: number) => readonly Int[], style: Style): Style {
  const [cuts, noise] = [random.pick([0, 0.15, 0.3]), random.pick([0, 0.1, 0.2])];
  let from = 0;
  return (slot) => {
    const source = earlier(slot.at);
    if (slot.at === 0 || from >= source.length || random.chance(cuts))
      from = random.chance(0.6) ? 0 : random.below(source.length);
    const piece = source[from++];
    return piece === undefined || random.chance(noise) ? style(slot) : piece;
  };
}

export function noFurtherThan(magnitude: Int, style: Style): Style {
  return (slot) => {
    const simplest = clamp(0, slot.least, slot.most);
    return clamp(style(slot), subtract(simplest, magnitude), add(simplest, magnitude));
  };
}

/** For a real number: the style draws it in whole steps of so many units. */
export function inSteps(units: Int, style: Style): Style {
  return (slot) => {
    const [least, most] = [subtract(0, divide(subtract(0, slot.least), units)), divide(slot.most, units)];
    return least > most ? style(slot) : multiply(units, style({ ...slot, least, most }));
  };
}

/**
 * So many values of a style, made distinct or put in order with as little change as can be. A rising list stays so, and
 * a list of equal values becomes a random permutation.
 */
export function arranged(
  random: Random,
  values: readonly Int[],
  most: Int,
  isDistinct: boolean,
  isRising?: boolean,
): Int[] {
  const ties = values.map(() => random.fraction());
  const order = [...values.keys()].sort((a, b) =>
    values[a] === values[b] ? ties[a] - ties[b] : values[a] < values[b] ? -1 : 1,
  );
  const rising = order.map((at) => values[at]);
  for (let at = 0; isDistinct && at < rising.length; at++) {
    const above = at > 0 && rising[at] <= rising[at - 1] ? add(rising[at - 1], 1) : rising[at];
    const room = subtract(most, rising.length - 1 - at);
    rising[at] = min(above, room);
  }
  if (isRising !== undefined) return isRising ? rising : rising.reverse();
  const placed = [...values];
  for (const [rank, at] of order.entries()) placed[at] = rising[rank];
  return placed;
}
