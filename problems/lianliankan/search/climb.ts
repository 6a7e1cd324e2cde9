// Hill climbing over layouts, on the time that a solver takes.

import { isDeepStrictEqual } from "node:util";
import { type Layout, varied } from "../../../generators/boards/worst-cases/layout.ts";
import type { Random } from "../../../generators/random-source.ts";
import { inOrder } from "../../../harness/judge/in-order.ts";
import type { Judgement } from "../../../harness/judge/judgement.ts";
import { outOfResources } from "../../../harness/judge/outcome.ts";
import type { Search } from "../../../harness/search/search.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { workOf } from "../run/batches.ts";

export const TITLE = phrase.tried.worstCases;
/** The longest wait for one measurement, in seconds. */
export const MEASUREMENT_SECONDS = 3;

export interface Measured {
  readonly layout: Layout;
  /** Infinite if it ran out of time or memory. */
  readonly seconds: number;
}

/** Times each layout, and sorts them slowest first. Stops at one that times out, as no other can beat it. */
type Measure = (layouts: readonly Layout[]) => Promise<Measured[]>;

const slowestFirst = (a: Measured, b: Measured): number => (a.seconds === b.seconds ? 0 : b.seconds - a.seconds);

/** A wrong answer or a crash during a measurement is reported as any other finding is. */
export function measurer(search: Search<Puzzle>, side: number, queries: number): Measure {
  const { judge, session } = search.trial;
  const run = async (layout: Layout): Promise<[Layout, Judgement<Puzzle>]> => [
    layout,
    await judge.decide(await workOf({ type: "layout", layout, side, queries }, judge)(), MEASUREMENT_SECONDS),
  ];
  return async (layouts) => {
    const all: Measured[] = [];
    for await (const [layout, judgement] of inOrder(layouts, session.settings.jobs, run)) {
      const isTooSlow = judgement.parts.some(outOfResources);
      // The short timeout proves nothing. The run at full size usually settles the matter, so this one waits.
      if (isTooSlow && judgement.status === "unchecked") search.postpone(judgement.outcome.batch);
      else await search.take(TITLE, judgement);
      if (isTooSlow) return [{ layout, seconds: Number.POSITIVE_INFINITY }, ...all.sort(slowestFirst)];
      all.push({ layout, seconds: judgement.parts.reduce((sum, { run }) => sum + run.cpuSeconds, 0) });
      if (search.isOver) break;
    }
    return all.sort(slowestFirst);
  };
}

/** Varies the two slowest layouts again and again, until the steps or the seconds are spent or one is slow `enough`. */
export async function climb(
  measure: Measure,
  start: readonly Measured[],
  random: Random,
  budget: { steps: number; seconds: number; enough: number },
): Promise<Measured[]> {
  let all = start.toSorted(slowestFirst);
  const isNew = (layout: Layout): boolean => all.every((known) => !isDeepStrictEqual(known.layout, layout));
  for (let { steps, seconds } = budget; steps > 0 && seconds > 0 && all[0].seconds < budget.enough; steps--) {
    const measured = await measure(
      all
        .slice(0, 2)
        .map(({ layout }) => varied(layout, random))
        .filter(isNew),
    );
    for (const one of measured) seconds -= one.seconds;
    all = [...all, ...measured].sort(slowestFirst);
  }
  return all;
}
