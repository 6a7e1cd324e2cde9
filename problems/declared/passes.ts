// The shrink passes for an input of a spec, in order. Each edited case is built again by `refit`, and so is valid.

import type { Input } from "../../harness/model/input.ts";
import { COST, spread } from "../../harness/model/input.ts";
import { chunkStarts, halvings } from "../../harness/shrink/chunks.ts";
import type { Pass } from "../../harness/shrink/target.ts";
import type { Int } from "../../spec/int.ts";
import { abs, max, toInt } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import type { Case, Layout } from "../../spec/spec.ts";
import type { Edit } from "./edits.ts";
import { everywhere, mapValues, refit, towardsZero } from "./edits.ts";
import { readIfFits } from "./raw.ts";
import { changeAll, changeOne, clearItems, dropItems, dropWithLarger, keepItems, mergeItems } from "./reductions.ts";
import { costOf, widthOf } from "./size.ts";
import type { InputSource } from "./source.ts";

/** How many places a pass tries in a list, a repeat or an input, by the size of the input. */
const PLACES = { small: 64, large: 4, huge: 1 };
/** A value with more bits is brought down by dividing it. */
const SUBTRACTED_BITS = 64;

const SMALL_VALUES = 30;
const UNRELATED_TRIES = 100;
const PAIRED_CASES = 40;
/** Values wider than this suggest that the failure needs a large sum. */
const WIDE_BITS = 12;
/** An input of more values is not traced by hand, so its values are not brought down one by one. */
const MOST_VALUES_TO_TRACE = 60;

const placesFor = (cost: number): number =>
  cost <= 10 * COST.small ? PLACES.small : cost <= COST.large ? PLACES.large : PLACES.huge;

function valuesIn({ body }: Layout, roles: Roles, input: Input<Case>): Int[] {
  const seen = new Set<Int>();
  for (const { values } of input)
    mapValues(body, values, (value, field) => (roles.lengths.has(field) ? value : seen.add(value) && value));
  return [...seen];
}

/** Gives each value its rank among those of its sign, which keeps their order. */
function byRank(values: readonly Int[]): (value: Int) => Int {
  const sizes = [...new Set([0, ...values.map(abs)])].sort((a, b) => (a < b ? -1 : 1));
  const ranks = new Map(sizes.map((size, rank) => [size, rank]));
  return (value) => Math.sign(Number(value)) * (ranks.get(abs(value)) ?? 0) + 0;
}

/**
 * No edit may lead to the smallest failure, so try unrelated inputs with fewer values: tiny cases, pairs of them and
 * random ones.
 */
function* unrelated(source: InputSource, input: Input<Case>): Iterable<Input<Case>> {
  const cost = costOf(input);
  const tiny = source.tiny.filter((one) => one.cost < cost);
  if (input.length === 2) {
    for (const [at, one] of input.entries())
      yield* spread(
        tiny.filter((other) => other.cost < one.cost),
        UNRELATED_TRIES,
      ).map((other) => input.with(at, other));
    const pairs = tiny
      .slice(0, PAIRED_CASES)
      .flatMap((first) => tiny.slice(0, PAIRED_CASES).map((second) => [first, second]));
    yield* spread(
      pairs.filter((pair) => costOf(pair) < cost),
      3 * UNRELATED_TRIES,
    );
  }
  if (input.length > 1) return;
  yield* spread(tiny, 3 * UNRELATED_TRIES).map((one) => [one]);
  const steps = source.small.filter((step) => step.length > 1).reverse();
  for (let tries = 0, made = 0; steps.length > 0 && tries < 10 * UNRELATED_TRIES && made < UNRELATED_TRIES; tries++) {
    const drawn = source.draw(`unrelated/${tries}`, { length: steps[tries % steps.length].length, magnitude: 3 }, 1);
    // Much smaller inputs were covered by the tiny cases above.
    if (costOf(drawn) >= cost || costOf(drawn) < 0.7 * cost) continue;
    made++;
    yield drawn;
  }
}

/** With `mayRaise`, a pass may make values larger in order to have fewer of them. */
export function* passesFor(source: InputSource, current: () => Input<Case>, mayRaise: boolean): Iterable<Pass<Case>> {
  const { layout, roles } = source;
  if (current()[0].isRaw) yield ([{ isRaw, text }]) => (isRaw ? [readIfFits(layout, text) ?? []] : []);
  if (current()[0].isRaw) return;
  const cost = (): number => costOf(current());
  /** `rounds` is how many rounds of each repeat the edit is made in too. */
  const inEachCase = (edit: Edit, rounds = placesFor(cost())): Pass<Case> =>
    function* (input) {
      for (const at of spread([...input.keys()], PLACES.large)) {
        for (const values of everywhere(edit, layout.body, input[at].values, rounds)) {
          const one = refit(layout, values);
          if (one) yield input.with(at, one);
        }
      }
    };
  for (const count of halvings(current().length - 1))
    yield (input) => chunkStarts(input.length, count, PLACES.small).map((from) => input.toSpliced(from, count));
  // `changeAll` reaches into every round by itself.
  const together = (change: (value: Int) => Int): Pass<Case> => inEachCase(changeAll(roles, change), 0);
  if (cost() > COST.large)
    yield* [inEachCase(keepItems(roles, 0), 0), inEachCase(keepItems(roles, 1 / 32), 0), together(() => 0)];
  for (const count of halvings(cost())) yield (input) => inEachCase(dropItems(roles, count, placesFor(cost())))(input);
  const isWide = mayRaise && current().some((one) => widthOf(one) > WIDE_BITS);
  for (const count of isWide && cost() <= COST.large ? halvings(cost()) : [])
    yield inEachCase(dropWithLarger(roles, count), 0);
  // Nobody will read an input that is still of this size, and each step takes long.
  if (cost() > COST.large) return;
  for (const count of halvings(cost())) yield inEachCase(clearItems(count, placesFor(cost())));
  const alone = (change: (value: Int) => Int): Pass<Case> => inEachCase(changeOne(roles, change, placesFor(cost())));
  yield together(() => 0);
  yield together(byRank(valuesIn(layout, roles, current())));
  yield together((value) => Math.sign(Number(value)));
  yield together(abs);
  const bits = (): number =>
    valuesIn(layout, roles, current())
      .reduce<Int>((most, value) => max(most, abs(value)), 0)
      .toString(2).length;
  if (cost() <= 10 * COST.small) yield alone(() => 0);
  const ways = cost() <= MOST_VALUES_TO_TRACE ? [together, alone] : [together];
  for (const way of ways) {
    for (const shift of halvings(bits())) yield way((value) => toInt(BigInt(value) / (1n << BigInt(shift))));
    for (let bit = Math.min(bits(), SUBTRACTED_BITS) - 1; bit >= 0; bit--) {
      const amount = toInt(1n << BigInt(bit));
      yield way((value) => (abs(value) > amount ? towardsZero(value, amount) : value));
    }
    yield way(abs);
  }
  if (mayRaise && cost() <= COST.small) yield inEachCase(mergeItems(roles));
  if (cost() <= MOST_VALUES_TO_TRACE) yield (input) => unrelated(source, input);
  // A fault in number theory may show only on scattered values, which halving skips, so try each small value.
  if (cost() > COST.tiny) return;
  yield function* (input) {
    for (let small = 1; small <= SMALL_VALUES; small++) yield* alone(() => small)(input);
  };
}
