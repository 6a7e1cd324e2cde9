// An exponential search is often only slow on the small input that shows it, and then waiting proves nothing.
// So the input is widened, shrunk until it just takes its share of the limit, and repeated until it takes all of it.

import type { Judge } from "../judge/judge.ts";
import { suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import type { Input, Size } from "../model/input.ts";
import { COST } from "../model/input.ts";

export interface Worsening<Case> {
  /** The most times that the work of an input can be repeated in it. */
  readonly repeats: number;
  applies(input: Input<Case>): boolean;
  /** The input with more room for a search to explore, if it can be given any. */
  widened(input: Input<Case>): Input<Case> | undefined;
  repeated(input: Input<Case>): Input<Case> | undefined;
}

const HANG_SECONDS = { least: 0.5, most: 3 };
/** Under a very short limit, a case is suspect after this share of the limit. */
const SUSPECT_SHARE = 0.25;
/** Times vary from run to run. */
const MARGIN = 1.5;

/** An input that takes this long breaks the limit when it is repeated. */
export function shareOfLimit({ limits, problem }: Judge): number {
  return Math.min(HANG_SECONDS.most, (MARGIN * limits.cpuSeconds) / (problem.worsening?.repeats ?? 1));
}

/** A case that takes this long is shrunk as a hang, so that the user's limit is waited out only once. */
export function secondsToSuspect(judge: Judge, { cost, cases }: Size): number {
  if (cost >= COST.small * cases) return HANG_SECONDS.most;
  const least = Math.min(HANG_SECONDS.least, SUSPECT_SHARE * judge.limits.cpuSeconds);
  return judge.problem.worsening ? Math.max(least, shareOfLimit(judge)) : least;
}

/** The widened input if that times out too, and otherwise the suspect. */
export async function widened<Case>(judge: Judge<Case>, suspect: Outcome<Case>): Promise<Outcome<Case>> {
  const wider = judge.problem.worsening?.widened(suspect.batch.input());
  const suspects = wider ? suspectsIn(await judge.decide(wider, suspect.seconds)) : [];
  return suspects.find(({ trouble }) => trouble === "timeout") ?? suspect;
}
