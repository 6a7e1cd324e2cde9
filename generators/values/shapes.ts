// Lists that random draws hardly ever give, and that break programs by their order or their arithmetic.

import type { Slot } from "../../spec/build.ts";
import type { Int } from "../../spec/int.ts";
import { add, clamp, divide, min, multiply, subtract } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import type { Field } from "../../spec/spec.ts";
import type { Random } from "../random-source.ts";
import type { TreeShape } from "./graphs.ts";
import { anyBetween } from "./integers.ts";

/** Gives one value of a field. It may lie outside the slot's bounds, and is then moved into them. */
export type Style = (slot: Slot) => Int;

export interface Shape {
  /** Whether the shape applies to a field, which by default it does. Other fields are drawn at random. */
  suits?(field: Field, roles: Roles): boolean;
  /** For a list or a repeat of so many values. */
  style(count: number, random: Random): Style;
  /** How the positions and the branches of queries are chosen. By default, a third of the positions are at each end. */
  readonly queries?: "widest" | "walking up" | "walking down";
  /** The length that the shape needs, given the greatest that is allowed. */
  length?(most: number): number;
  readonly tree?: TreeShape;
}

const STEPS = 2 ** 24;

/** A style from how far up its range each value lies, between 0 and 1. */
function byShare(share: (slot: Slot) => number): Style {
  return (slot) => {
    const { least, most } = slot;
    const span = add(subtract(most, least), 1);
    if (span < 2 ** 52) return min(most, add(least, Math.floor(Number(span) * share(slot))));
    return min(most, add(least, divide(multiply(span, Math.floor(STEPS * share(slot))), STEPS)));
  };
}

const progress = ({ at, count }: Slot): number => (at + 0.5) / count;
const byRank = (ranks: readonly number[]): Style => byShare(({ at, count }) => (ranks[at] + 0.5) / count);
/** A style that uses only the first two characters of an alphabet. */
const binaryStyle =
  (isSecond: (slot: Slot) => boolean): Style =>
  (slot) =>
    Number(isSecond(slot));

const hasManyValues = ({ dimensions, depth }: Field): boolean => dimensions.length + depth > 0;
const isNumbers = (field: Field, { positions, lengths }: Roles): boolean =>
  hasManyValues(field) &&
  !field.alphabet &&
  !lengths.has(field) &&
  (field.dimensions.length > 0 || !positions.has(field));
const isWord = ({ isSpelled, dimensions }: Field): boolean => isSpelled === true && dimensions.length === 1;

/** Ranks for which a quicksort that takes the middle item as its pivot always picks the greatest. */
function againstMiddlePivot(count: number): number[] {
  const ranks = [...new Array(count).keys()];
  for (let at = 2; at < count; at++) [ranks[at], ranks[at >> 1]] = [ranks[at >> 1], ranks[at]];
  return ranks;
}

/** Musser's sequence against the median of three. */
function againstMedianPivot(count: number): number[] {
  const half = (count >> 2) * 2;
  return Array.from({ length: count }, (_, at) =>
    at < half ? (at % 2 === 0 ? at : half + at - 1) : at < 2 * half ? 2 * (at - half) + 1 : at,
  );
}

/**
 * GCC's hash tables take an integer modulo a prime count of buckets, so all its multiples share one. The table has that
 * count only while it is over half full, so other keys come first if the range has too few multiples.
 */
function colliding(buckets: number): Shape {
  return {
    suits: (field, roles) =>
      isNumbers(field, roles) && field.upper.every((bound) => bound.kind === "constant" && bound.value >= 10 ** 8),
    style:
      () =>
      ({ at, range: [least, most] }) => {
        const multiples = Number(min(divide(subtract(most, least), buckets), Math.floor(0.9 * buckets)));
        const others = Math.max(0, Math.ceil(0.55 * buckets) - multiples);
        return add(least, at < others ? at + 1 : multiply(buckets, (at - others) % Math.max(1, multiples)));
      },
  };
}

function hasOddParity(number: number): boolean {
  return number > 0 && hasOddParity(number >> 1) !== (number % 2 === 1);
}

const GOLDEN = (Math.sqrt(5) - 1) / 2;

export const SHAPES = {
  even: {
    style:
      (_, random) =>
      ({ least, most }) =>
        anyBetween(random, least, most),
    tree: "random",
  },
  greatest: {
    style:
      () =>
      ({ most }) =>
        most,
    tree: "path",
    queries: "widest",
  },
  least: {
    style:
      () =>
      ({ least }) =>
        least,
    tree: "star",
  },
  rising: { style: () => byShare(progress), tree: "caterpillar", queries: "walking up" },
  falling: { style: () => byShare((slot) => 1 - progress(slot)), tree: "reversed path", queries: "walking down" },
  alternating: { suits: hasManyValues, style: () => byShare(({ at }) => at % 2), tree: "broom" },
  nearBounds: {
    style:
      (_, random) =>
      ({ least, most }) => {
        const step = random.below(3);
        return random.pick([add(least, step), subtract(most, step), add(clamp(0, least, most), step - 1)]);
      },
    tree: "twigs",
  },
  peak: { suits: isNumbers, style: () => byShare((slot) => 1 - Math.abs(2 * progress(slot) - 1)), tree: "binary" },
  middlePivot: { suits: isNumbers, style: (count) => byRank(againstMiddlePivot(count)), tree: "spider" },
  medianPivot: { suits: isNumbers, style: (count) => byRank(againstMedianPivot(count)) },
  // Under these weights, each vertex before the funnel's neck finds a shorter way to it.
  funnel: {
    suits: (field, { ends }) =>
      [...ends.values()].some(({ graph, to }) => to.line === field.line && (graph.isDirected || !graph.isAcyclic)),
    style: () => byShare((slot) => (slot.at % 2 === 0 ? (1 - progress(slot)) / 4 : 0.25 + 0.7 * progress(slot))),
    tree: "funnel",
  },
  // Two bucket counts that GCC has used since version 9, and one from before.
  buckets20753: colliding(20_753),
  buckets172933: colliding(172_933),
  buckets107897: colliding(107_897),
  // Equal items, whose prefix sums collide.
  sums172933: { ...colliding(172_933), style: () => () => 172_933 },
  lastDiffers: { suits: isWord, style: () => binaryStyle(({ at, count }) => at === count - 1) },
  // Its halves have equal polynomial hashes modulo 2^64.
  thueMorse: {
    suits: isWord,
    style: () => binaryStyle(({ at }) => hasOddParity(at)),
    length: (most) => 2 ** Math.floor(Math.log2(Math.max(1, most))),
  },
  fibonacci: {
    suits: isWord,
    style: () => binaryStyle(({ at }) => Math.floor((at + 2) * GOLDEN) === Math.floor((at + 1) * GOLDEN)),
  },
  snake: {
    suits: ({ dimensions }) => dimensions.length === 2,
    style:
      () =>
      ({ row, col, cols, least }) =>
        add(least, Number(row % 2 === 1 && col !== (row % 4 === 1 ? cols - 1 : 0))),
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof SHAPES;

/** The shapes that mean something for some of these fields. */
export function shapesFor(fields: readonly Field[], roles: Roles): ShapeName[] {
  const all = Object.entries<Shape>(SHAPES) as [ShapeName, Shape][];
  const hasTree = fields.some((field) => roles.ends.has(field) || roles.parents.has(field));
  return all
    .filter(
      ([, { suits, tree }]) =>
        !suits || (hasTree && tree && tree !== "funnel") || fields.some((field) => suits(field, roles)),
    )
    .map(([name]) => name);
}
