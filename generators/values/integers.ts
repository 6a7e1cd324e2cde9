import type { Int } from "../../spec/int.ts";
import { add, clamp, subtract, toInt } from "../../spec/int.ts";
import type { Random } from "../random-source.ts";

/** Both ends are included, and may be of any size. */
export function anyBetween(random: Random, least: Int, most: Int): Int {
  const span = subtract(most, least);
  if (span < 2 ** 24) return add(least, random.below(Number(span) + 1));
  if (span < 2 ** 40) return add(least, (random.below(2 ** 26) * 2 ** 26 + random.below(2 ** 26)) % (Number(span) + 1));
  // A few spare digits make the remainder as good as even.
  const size = BigInt(span) + 1n;
  let digits = 0n;
  for (let room = size << 24n; room > 0n; room >>= 30n) digits = (digits << 30n) + BigInt(random.below(2 ** 30));
  return add(least, toInt(digits % size));
}

/** From 1 to `most`, with each number of digits about as likely as any other. */
export function anyMagnitude(random: Random, most: Int): Int {
  const bits = random.between(1, most.toString(2).length);
  return clamp(toInt(1n << BigInt(bits)), 1, most);
}
