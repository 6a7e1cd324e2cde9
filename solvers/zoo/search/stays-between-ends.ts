import { phrase } from "../../../words/phrase.ts";
import { onlyStepping } from "../changes.ts";
import { type Fault, variantsFor } from "../fault.ts";

export const staysBetweenEnds: Fault = {
  name: "stays-between-ends",
  family: "search",
  variants: variantsFor([0, 1, 2, 3, 4, 5], phrase.variant.withMargin, (setup, margin) =>
    onlyStepping(setup, (search, target) => {
      const near = (at: number, a: number, b: number): boolean =>
        at >= Math.min(a, b) - margin && at <= Math.max(a, b) + margin;
      const { start, goal } = search;
      return (
        near(search.rowOf(target), search.rowOf(start), search.rowOf(goal)) &&
        near(search.colOf(target), search.colOf(start), search.colOf(goal))
      );
    }),
  ),
};
