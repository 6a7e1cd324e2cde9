import { crossing } from "./adversarial/crossing.ts";
import { detour } from "./adversarial/detour.ts";
import { farRoute } from "./adversarial/far-route.ts";
import { lPath } from "./adversarial/l-path.ts";
import { nearMiss } from "./adversarial/near-miss.ts";
import { outside } from "./adversarial/outside.ts";
import { straightPath } from "./adversarial/straight-path.ts";
import { uPath } from "./adversarial/u-path.ts";
import { winding } from "./adversarial/winding.ts";
import { zPath } from "./adversarial/z-path.ts";
import type { Generator } from "./generator.ts";
import { collidingKinds } from "./kinds/colliding-kinds.ts";
import { wideKinds } from "./kinds/wide-kinds.ts";
import { line } from "./random/line.ts";
import { sparse } from "./random/sparse.ts";
import { tiny } from "./random/tiny.ts";
import { uniform } from "./random/uniform.ts";
import { repeats } from "./sequences/repeats.ts";
import { smallAfterLarge } from "./sequences/small-after-large.ts";
import { large } from "./sizes/large.ts";
import { thin } from "./sizes/thin.ts";
import { centreStart } from "./worst-cases/centre-start.ts";
import { lastGap } from "./worst-cases/last-gap.ts";
import { longCorridor } from "./worst-cases/long-corridor.ts";
import { openField } from "./worst-cases/open-field.ts";
import { serpent } from "./worst-cases/serpent.ts";
import { shadowedStart } from "./worst-cases/shadowed-start.ts";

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

export const WORST_CASES: readonly Generator[] = [
  openField,
  shadowedStart,
  centreStart,
  lastGap,
  serpent,
  longCorridor,
];

export const GENERATORS: readonly Generator[] = [
  ...SMALL_MIX.map(([generator]) => generator),
  tiny,
  farRoute,
  repeats,
  smallAfterLarge,
  wideKinds,
  collidingKinds,
  thin,
  large,
  ...WORST_CASES,
];

export function findGenerator(name: string): Generator | undefined {
  return GENERATORS.find((generator) => generator.name === name);
}
