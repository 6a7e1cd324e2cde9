import type { Int } from "./int.ts";
import { add } from "./int.ts";
import type { Case, Layout, Total } from "./spec.ts";

/** How many of these cases, from the first on, fit in one run, and the total that the next case would exceed. */
export function casesThatFit({ framing, totals }: Layout, cases: readonly Case[]): { fit: number; broken?: Total } {
  if (framing.kind === "single" || cases.some(({ isRaw }) => isRaw)) return { fit: Math.min(1, cases.length) };
  const sums: Int[] = totals.map(() => 0);
  for (const [fit, one] of cases.entries()) {
    for (const [at, total] of totals.entries()) {
      sums[at] = add(sums[at], one.totals[at]);
      if (sums[at] > total.most) return { fit, broken: total };
    }
  }
  return { fit: cases.length };
}
