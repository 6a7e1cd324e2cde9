// The numbers at which programs go wrong, and which a uniform draw hardly ever hits.

import type { Int } from "../../spec/int.ts";
import { abs, add, clamp, divide, isPrime, max, multiply, subtract, toInt } from "../../spec/int.ts";
import type { Random } from "../random-source.ts";
import { anyBetween, anyMagnitude } from "./integers.ts";

/** What a special number may be made from. */
export interface SpecialContext {
  readonly random: Random;
  /** How many values of this field there are, and so may be added up. */
  readonly count: number;
  /** The numbers in the program's source. */
  readonly literals: readonly Int[];
  /** Some values that the case has already. */
  readonly earlier: readonly Int[];
}

/** The bits at which int, unsigned, an exact double, long long and unsigned long long overflow. */
const WIDTHS = [31, 31, 32, 53, 63, 64];
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];
/** Composites that pass Fermat's test, or Miller and Rabin's with the usual few bases. */
const PSEUDOPRIMES = [
  341,
  561,
  1729,
  2047,
  46_657,
  1_373_653,
  25_326_001,
  3_215_031_751,
  4_759_123_141,
  2_152_302_898_747,
  3_474_749_660_383,
  341_550_071_728_321,
  3_825_123_056_546_413_051n,
];
/** A search for a larger prime takes too long. */
const MOST_PRIME = 2n ** 70n;
const TRIES = 6;

const power = (base: Int, exponent: number): Int => toInt(BigInt(base) ** BigInt(exponent));
const root = (value: Int, degree: number): Int =>
  toInt(BigInt(Math.floor(Math.min(Number(value), Number.MAX_VALUE) ** (1 / degree))));

function primeUpTo(most: Int): Int {
  let prime = clamp(most, 2, MOST_PRIME);
  while (!isPrime(prime)) prime = subtract(prime, 1);
  return prime;
}

/** The last term within `most` of a sequence that begins with 1 and 1. */
function lastUpTo(most: Int, next: (last: Int, before: Int, at: number) => Int): Int {
  let [last, before]: Int[] = [1, 1];
  for (let at = 0, value = next(last, before, at); value <= most && at < 200; value = next(last, before, ++at))
    [last, before] = [value, last];
  return last;
}

/**
 * Families of special numbers, such as powers, primes and factorials. Most give a member that is about as large as
 * `size`.
 */
const FAMILIES: readonly ((size: Int, context: SpecialContext) => Int)[] = [
  (size) => size,
  (size) => power(2, size.toString(2).length - 1),
  (size, { random }) => multiply(power(10, String(size).length - 1), random.pick([1, 1, random.between(1, 9)])),
  (size) => primeUpTo(size),
  (size, { random }) => {
    const degree = random.pick([2, 2, 3]);
    const base = subtract(root(size, degree), random.below(3));
    return power(random.chance(0.5) ? primeUpTo(base) : base, degree);
  },
  (size) => multiply(primeUpTo(root(size, 2)), primeUpTo(divide(root(size, 2), 2))),
  (size, { random }) =>
    lastUpTo(size, (last, _, at) =>
      multiply(last, random.pick([at + 2, PRIMES[at % PRIMES.length], random.pick(PRIMES.slice(0, 4))])),
    ),
  (size) => lastUpTo(size, add),
  (size, { random }) => random.pick([size, ...PSEUDOPRIMES.filter((number) => number <= size)]),
  (_, { random, count }) => {
    const limit = power(2, random.pick(WIDTHS));
    return random.pick([limit, divide(limit, 2), divide(limit, Math.max(1, count)), root(limit, 2), root(limit, 3)]);
  },
  (size, { random, literals }) => (literals.length > 0 ? random.pick(literals) : size),
  (size, { random, literals }) => {
    const modulus = literals.length > 0 ? max(1, random.pick(literals)) : 1;
    return multiply(modulus, max(1, divide(size, modulus)));
  },
  (size, { random, earlier }) => {
    if (earlier.length === 0) return size;
    const [a, b] = [random.pick(earlier), random.pick(earlier)];
    return abs(
      random.pick([
        a,
        a,
        add(a, b),
        subtract(a, b),
        multiply(a, b),
        multiply(a, 2),
        divide(a, 2),
        multiply(a, divide(size, max(1, abs(a)))),
      ]),
    );
  },
];

/** A special number or its neighbour, or else a bound or its neighbour. */
export function specialBetween(least: Int, most: Int, context: SpecialContext): Int {
  const { random } = context;
  const greatest = max(1, max(abs(least), abs(most)));
  for (let tries = random.chance(0.2) ? 0 : TRIES; tries > 0; tries--) {
    const size = random.chance(0.4) ? greatest : anyBetween(random, 1, anyMagnitude(random, greatest));
    const near = add(random.pick(FAMILIES)(size, context), random.pick([0, 0, 0, -1, 1]));
    const value = least < 0 && random.chance(0.5) ? subtract(0, near) : near;
    if (value >= least && value <= most) return value;
  }
  const step = random.pick([0, 0, 1, 2]);
  return clamp(random.pick([add(least, step), subtract(most, step), step]), least, most);
}
