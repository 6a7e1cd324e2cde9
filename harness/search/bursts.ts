// Requesting one tiny warm run costs as much as the run itself, so many are requested in a burst, before they are
// judged.

import type { Batch, Work } from "../model/batch.ts";
import { COST } from "../model/input.ts";
import type { Trial } from "./trial.ts";

const LONGEST_BURST = 48;

function isTiny({ cases, cost, answer }: Batch): boolean {
  return cases <= 1 && cost <= COST.small && !answer;
}

/** The same work in the same order. Bursts grow for as long as their inputs are tiny. */
export function* inBursts<Case>(trial: Trial<Case>, work: Iterable<Work<Case>>): Iterable<Work<Case>> {
  const { judge, session } = trial;
  if (!judge.starter.mayStartWarm || session.validator) return yield* work;
  let length = 1;
  const start = (burst: readonly Work<Case>[]): Work<Case>[] => {
    const made = Promise.all(burst.map(async (make) => make())).then((batches) => {
      const tiny = batches.filter(isTiny);
      const wanted = tiny.filter(({ cases }) => cases > 0);
      length = tiny.length === batches.length ? Math.min(LONGEST_BURST, 2 * batches.length) : 1;
      session.reference?.runAhead(wanted);
      judge.starter.runAhead(wanted, judge.limits);
      return batches;
    });
    // Avoids an unhandled rejection. The error is thrown when a batch of the burst is awaited.
    made.catch(() => {});
    return burst.map((_, at) => async () => (await made)[at]);
  };
  const [started, couldWait]: [Work<Case>[], boolean] = [[], trial.rareFaultsCanWait];
  let burst: Work<Case>[] = [];
  function* handOut(kept: () => number): Iterable<Work<Case>> {
    while (started.length > kept()) {
      // A stage ends at an ordinary fault, so drop the inputs that were taken from it in advance.
      if (length > 1 && trial.rareFaultsCanWait !== couldWait) started.length = 0;
      else yield started.shift() as Work<Case>;
    }
  }
  for (const make of work) {
    if (burst.push(make) < length) continue;
    started.push(...start(burst));
    burst = [];
    yield* handOut(() => (length - 1) * session.settings.jobs);
  }
  if (burst.length > 0) started.push(...start(burst));
  yield* handOut(() => 0);
}
