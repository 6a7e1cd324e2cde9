// The first, cheap steps on a failure: isolate its wrong answer, and find out what it depends on.

import type { Judge, StopsSplitting } from "../judge/judge.ts";
import { suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import { isCostly, outOfResources } from "../judge/outcome.ts";
import { patienceFor } from "../judge/timeouts.ts";
import { needIn } from "../model/batch.ts";
import type { Input, Need } from "../model/input.ts";

/** A failure that has been stripped of what it does not need. */
export interface Triaged<Case> {
  readonly outcome: Outcome<Case>;
  readonly need: Need;
}

/** The failure of a simpler input, unless it trades a wrong answer or a crash for a timeout. */
async function failsToo<Case>(
  judge: Judge<Case>,
  simpler: Input<Case>,
  like: Outcome<Case>,
  stopsSplitting?: StopsSplitting,
): Promise<Outcome<Case> | undefined> {
  const suspects = suspectsIn(await judge.decide(simpler, patienceFor(like), stopsSplitting));
  return suspects.find((suspect) => outOfResources(like) || !outOfResources(suspect));
}

/**
 * The shortest context in which a wrong answer repeats: its query alone, its case, that and the case before, or all the
 * cases up to it.
 */
export async function isolate<Case>(
  judge: Judge<Case>,
  outcome: Outcome<Case>,
  position: number,
  stopsSplitting?: StopsSplitting,
): Promise<Outcome<Case>> {
  const { split } = judge.problem;
  const input = outcome.batch.input();
  const prefix = split.upToQuery(input, position);
  const [index, query] = split.locate(input, position);
  const contexts = [
    split.queryAlone(input, position),
    query > 0 && prefix.slice(-1),
    index > 1 && prefix.slice(-2),
    index > 0 && prefix,
  ];
  for (const context of contexts) {
    const again = context && (await failsToo(judge, context, outcome, stopsSplitting));
    if (again) return again;
  }
  return outcome;
}

export async function triage<Case>(judge: Judge<Case>, failure: Outcome<Case>): Promise<Triaged<Case>> {
  if (isCostly(failure)) return { outcome: failure, need: "size" };
  const { problem } = judge;
  const without = (need: "values" | "size", input: Input<Case>): Input<Case> | undefined =>
    problem.needs(input).includes(need) ? problem.without?.(need, input) : undefined;
  const withSmallValues = without("values", failure.batch.input());
  let outcome = withSmallValues ? await failsToo(judge, withSmallValues, failure) : failure;
  if (!outcome) return { outcome: failure, need: "values" };
  const input = outcome.batch.input();
  // A smaller form of a slow input might exceed only the short timeout, which proves nothing.
  const withSmallSize = outOfResources(outcome) ? undefined : without("size", input);
  if (withSmallSize && problem.compare(withSmallSize, input) < 0)
    outcome = (await failsToo(judge, withSmallSize, failure)) ?? outcome;
  const need = needIn(outcome.batch);
  return { outcome, need: need === "size" && outcome.batch.cases > 2 ? "history" : need };
}
