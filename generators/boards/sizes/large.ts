import { BOUNDS } from "../../../problems/lianliankan/puzzle/rules.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Generator } from "../generator.ts";
import { farCorner } from "../parts/far-corner.ts";

export const LARGE_SIDES: readonly number[] = [33, 65, 100, 101, 129, 257, 513, 1000];

export const large: Generator = {
  name: "large",
  summary: phrase.builtIn.large,
  shape(_random, index) {
    const side = LARGE_SIDES[index % LARGE_SIDES.length];
    return { rows: side, cols: Math.min(side, BOUNDS.cols) };
  },
  make: (_random, shape, rules) => farCorner(shape, rules),
};
