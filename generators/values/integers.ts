import type { Int } from "../../spec/int.ts";
import { add, clamp, subtract, toInt } from "../../spec/int.ts";
import type { Random } from "../random-source.ts";

/** A uniform integer. Both ends are included, and may be of any size. */
export function anyBetween(random: Random, least: Int, most: Int): Int {
  const span = subtract(most, least);
  if (span < 2 ** 24) return add(least, random.below(Number(span) + 1));
  // One spare chunk of 24 bits makes the bias of the remainder negligible.
  const chunks = Math.ceil(span < 2 ** 48 ? 2 : span.toString(16).length / 6) + 1;
  if (span < 2 ** 40) {
    const size = Number(span) + 1;
    let rest = 0;
    for (let at = 0; at < chunks; at++) rest = (((rest * 2 ** 12) % size) * 2 ** 12 + random.below(2 ** 24)) % size;
    return add(least, rest);
  }
  let digits = 0n;
  for (let at = 0; at < chunks; at++) digits = (digits << 24n) + BigInt(random.below(2 ** 24));
  return add(least, toInt(digits % (BigInt(span) + 1n)));
}

/** A random power of two, capped at `most`, so that each order of magnitude is about as likely as any other. */
export function anyMagnitude(random: Random, most: Int): Int {
  const bits = random.between(1, most.toString(2).length);
  return clamp(toInt(1n << BigInt(bits)), 1, most);
}
