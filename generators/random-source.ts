import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Neighbouring seeds give pure-rand neighbouring first draws, so each part is hashed in. */
function mix(parts: readonly (number | string)[]): number {
  let hash = 0x811c9dc5;
  for (const character of parts.join("/")) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** A random stream that depends only on its seed. */
export class Random {
  private readonly source: { next(): number };

  constructor(...seed: readonly (number | string)[]) {
    this.source = xoroshiro128plus(mix(seed));
    for (let warmUp = 0; warmUp < 8; warmUp++) this.source.next();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.source.next() >>> 2) * 2 ** -30;
  }

  below(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  /** Both ends are included. */
  between(lowest: number, highest: number): number {
    return lowest + this.below(highest - lowest + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}
