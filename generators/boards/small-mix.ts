import { crossing } from "./adversarial/crossing.ts";
import { detour } from "./adversarial/detour.ts";
import { lPath } from "./adversarial/l-path.ts";
import { nearMiss } from "./adversarial/near-miss.ts";
import { outside } from "./adversarial/outside.ts";
import { straightPath } from "./adversarial/straight-path.ts";
import { uPath } from "./adversarial/u-path.ts";
import { winding } from "./adversarial/winding.ts";
import { zPath } from "./adversarial/z-path.ts";
import type { Generator } from "./generator.ts";
import { line } from "./random/line.ts";
import { sparse } from "./random/sparse.ts";
import { uniform } from "./random/uniform.ts";

/** Small boards with plain kinds, each with its share of the queries of a mixed batch. */
export const SMALL_MIX: readonly (readonly [generator: Generator, share: number])[] = [
  [uniform, 30],
  [sparse, 25],
  [line, 2],
  [straightPath, 0.5],
  [lPath, 0.5],
  [zPath, 1],
  [uPath, 1],
  [nearMiss, 2],
  [winding, 0.7],
  [crossing, 1],
  [detour, 30],
  [outside, 5],
];

/** The generators that plant or pick a route, and do not leave it to chance. */
export const ADVERSARIAL: readonly Generator[] = [
  straightPath,
  lPath,
  zPath,
  uPath,
  nearMiss,
  winding,
  crossing,
  detour,
  outside,
];
