// What a worker thread does for a declared problem. Arguments and results are plain values.

import { Random } from "../../generators/random-source.ts";
import { drawInput } from "../../generators/values/draw.ts";
import type { Scale } from "../../generators/values/scale.ts";
import { rolesOf } from "../../spec/roles.ts";
import type { Case, Layout } from "../../spec/spec.ts";

/** Draws one case, if it can. The values are not returned, as sending them would take as long as drawing them again. */
export function drawOne({
  layout,
  seed,
  scale,
}: {
  layout: Layout;
  seed: string;
  scale: Scale;
}): Omit<Case, "values">[] {
  return drawInput(layout, rolesOf(layout), new Random(seed), scale, 1).cases.map(({ values: _, ...rest }) => rest);
}
