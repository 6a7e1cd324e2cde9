// Shrinking relies on short timeouts and single runs, so its result is judged again, at the user's limit.

import { inOrder } from "../judge/in-order.ts";
import type { Judge } from "../judge/judge.ts";
import type { Outcome } from "../judge/outcome.ts";
import { outOfResources } from "../judge/outcome.ts";
import { COST } from "../model/input.ts";
import type { Finding } from "../model/report.ts";
import type { Worsening } from "./worsening.ts";

interface Confirmed<Case> {
  readonly outcome: Outcome<Case>;
  /** Whether the outcome is the last step of the shrink, and not a fallback to a larger input. */
  readonly isSmallest: boolean;
  readonly unstable?: Finding["unstable"];
}

/** How many times a failure is run again at first, and how many more if it both passed and failed. */
function repeatsFor({ solver, startsFast }: Judge, failure: Outcome): [first: number, more: number] {
  const isSlowToRun = failure.batch.cost > COST.large || outOfResources(failure) || failure.trouble === "flood";
  if (isSlowToRun || solver.runtime === "built-in") return [1, 4];
  return startsFast ? [10, 40] : [5, 15];
}

async function confirmHang<Case>(
  judge: Judge<Case>,
  trail: readonly Outcome<Case>[],
  worsening?: Worsening<Case>,
): Promise<Confirmed<Case> | undefined> {
  const [largest, smallest] = [trail[0].batch, trail[trail.length - 1].batch];
  const worse = worsening?.repeated(smallest.input());
  // The smallest input and its slower form run at once, as the smallest may take nearly the whole limit and then pass.
  const rounds = [worse ? [smallest, worse] : [smallest], largest === smallest ? [] : [largest]];
  for (const round of rounds) {
    for await (const judgement of inOrder(round, round.length, (input) => judge.decide(input))) {
      if (judgement.status !== "failed") continue;
      const [outcome] = judgement.failures;
      return { outcome, isSmallest: outcome.batch === smallest && outcome.trouble === "timeout" };
    }
  }
  return undefined;
}

async function failuresIn<Case>(judge: Judge<Case>, { batch }: Outcome<Case>, runs: number): Promise<Outcome<Case>[]> {
  const failures: Outcome<Case>[] = [];
  for await (const judgement of inOrder(new Array(runs).keys(), runs, () => judge.decide(batch)))
    if (judgement.status === "failed") failures.push(judgement.failures[0]);
  return failures;
}

/**
 * `trail` holds the steps of one shrink, largest first. Undefined if they were timeouts that pass at the user's limit.
 */
export async function confirm<Case>(
  judge: Judge<Case>,
  trail: readonly Outcome<Case>[],
  worsening?: Worsening<Case>,
): Promise<Confirmed<Case> | undefined> {
  const smallest = trail[trail.length - 1];
  if (smallest.trouble === "timeout") return confirmHang(judge, trail, worsening);
  const [first, more] = repeatsFor(judge, smallest);
  const early = await failuresIn(judge, smallest, first);
  if (early.length === first) return { outcome: early[0], isSmallest: true };
  // The same input both passed and failed. A rare failure may show more often on the larger, earlier steps.
  for (const suspect of new Set([smallest, trail[trail.length >> 1], trail[0]])) {
    const failures = [...(suspect === smallest ? early : []), ...(await failuresIn(judge, suspect, more))];
    const [failed, runs] = [failures.length, more + (suspect === smallest ? first : 0)];
    if (failed > 0)
      return { outcome: failures[0], isSmallest: false, unstable: failed < runs ? { failed, runs } : undefined };
  }
  return { outcome: smallest, isSmallest: false, unstable: { failed: 1, runs: 1 + first + more } };
}
