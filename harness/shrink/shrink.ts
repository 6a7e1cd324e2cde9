// Shrinks a failure to the smallest confirmed input with the same fault: one greedy descent, then many descents side by
// side, then a proof of minimality, as far as the effort and the problem allow.

import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import type { Judge } from "../judge/judge.ts";
import { suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import { isCostly, outOfResources } from "../judge/outcome.ts";
import { patienceFor } from "../judge/timeouts.ts";
import { needIn } from "../model/batch.ts";
import type { Input } from "../model/input.ts";
import type { Finding, Minimality } from "../model/report.ts";
import type { Effort } from "../model/settings.ts";
import { confirm } from "./confirm.ts";
import type { Proved } from "./exhaust.ts";
import { exhaust } from "./exhaust.ts";
import { sameFault } from "./same-fault.ts";
import { shrinkSideBySide } from "./side-by-side.ts";
import { ShrinkTarget } from "./target.ts";
import type { Triaged } from "./triage.ts";
import { triage } from "./triage.ts";
import { widened } from "./worsening.ts";

export interface ShrinkOptions<Case> {
  readonly effort: Effort;
  /** Whether an input that is only slow may be made worse until it breaks the limit. */
  readonly worsens: boolean;
  /** Other single queries that failed in the same way. */
  readonly siblings: Input<Case>;
  /** Whether the faults found so far allow cases to share a process. */
  readonly mayPack: boolean;
  /** Whether a finding already accounts for this failure, which then needs no more work. */
  isKnown(outcome: Outcome<Case>): boolean;
  /** Told of the smallest failure so far. */
  improved(outcome: Outcome<Case>): void;
  /** Told of the result of the greedy descent, before the slow part of the shrink. */
  descended?(outcome: Outcome<Case>): void;
}

interface Minimised<Case> {
  readonly minimality: Minimality;
  /** A smaller failure of another sort, which may yet be the same fault. */
  readonly other?: Proved<Case>;
}

export interface Shrunk<Case = unknown> extends Minimised<Case> {
  readonly outcome: Outcome<Case>;
  readonly unstable?: Finding["unstable"];
  /** The smallest failure that the shrink met and took for another fault. */
  readonly rejected?: Outcome<Case>;
  /** Whether the failure shows among other cases in one process. */
  readonly packs: boolean;
}

const LOCAL: Minimality = { level: "local", scope: phrase.scope.local };
const partial = (scope: Text): Minimality => ({ level: "partial", scope });
/** The most queries that a proof may run. A quick proof is faster than shrinking side by side, so it is tried first. */
const PROOF_QUERIES: Record<Effort, number> = { brief: 500, quick: 12_000, thorough: 600_000 };
const PROOF_SECONDS = 5;
const TRAIL_LENGTH = 3;
/** One pass means little for an unstable program, so each candidate gets this many chances to fail. */
const TRIES_IF_UNSTABLE = 12;

async function greedily<Case>(target: ShrinkTarget<Case>): Promise<Minimised<Case>> {
  return { minimality: (await target.descend()) ? LOCAL : partial(phrase.scope.budget) };
}

async function prove<Case>(target: ShrinkTarget<Case>, effort: Effort): Promise<Minimised<Case> | undefined> {
  const { judge, options, best } = target;
  if (!options.packs || needIn(best.batch) !== "plain") return undefined;
  const inTime =
    judge.solver.runtime === "built-in" ? Number.POSITIVE_INFINITY : PROOF_SECONDS / judge.timeout.secondsPerQuery;
  const proof = await exhaust(judge, best, Math.min(PROOF_QUERIES[effort], Math.max(PROOF_QUERIES.quick, inTime)));
  if (!proof) return undefined;
  // An enumeration is only roughly in the order of size, so values can still come down.
  if (proof.best !== best) await target.descend(proof.best);
  const holds = target.best.batch.cost === proof.best.batch.cost;
  return { other: proof.other, minimality: holds ? { level: "proved", scope: proof.scope } : LOCAL };
}

/** Leaves its result in `target.best`. */
async function minimise<Case>(
  target: ShrinkTarget<Case>,
  { effort, siblings, descended }: Pick<ShrinkOptions<Case>, "effort" | "siblings" | "descended">,
): Promise<Minimised<Case>> {
  const before = target.best;
  let result = await greedily(target);
  if (effort === "brief") {
    if (needIn(target.best.batch) !== "plain" || outOfResources(target.best)) return result;
    // One descent seldom reaches the smallest input for a subtle fault, so claim only partial minimality.
    return (await prove(target, effort)) ?? { minimality: partial(phrase.scope.once) };
  }
  let proved = await prove(target, "quick");
  if (!proved) {
    descended?.(target.best);
    const smaller = await shrinkSideBySide(target, siblings);
    if (smaller) {
      target.best = smaller;
      result = await greedily(target);
    }
    proved = await prove(target, effort);
  }
  result = proved ?? result;
  // Shrink again from the result alone, as `linkdiff shrink` would, until that gains nothing.
  const isStable = target.best === before && siblings.length === 0;
  return effort === "quick" || isStable || result.minimality.level !== "local"
    ? result
    : minimise(target, { effort, siblings: [] });
}

/**
 * Whether the failure repeats when its input is given twice in one run. A failure that needs a fresh process does not.
 */
async function survivesPacking<Case>(judge: Judge<Case>, failure: Outcome<Case>): Promise<boolean> {
  const input = failure.batch.input();
  const [twice, rest] = judge.problem.pack([...input, ...input]);
  if (rest.length > 0) return false;
  if (failure.trouble) return !outOfResources(failure) && failure.trouble !== "flood";
  const [again] = suspectsIn(await judge.decide(twice, patienceFor(failure), ({ trouble }) => trouble === "mismatch"));
  return again?.wrong.length === 2 || again?.trouble === "mismatch";
}

/** Undefined if the failure was a timeout that passes at the user's limit. */
export async function shrink<Case>(
  judge: Judge<Case>,
  first: Triaged<Case>,
  options: ShrinkOptions<Case>,
): Promise<Shrunk<Case> | undefined> {
  const worsening = options.worsens ? judge.problem.worsening : undefined;
  if (isCostly(first.outcome)) {
    // Every step of a shrink would take the whole limit.
    const scope = first.outcome.trouble === "timeout" ? phrase.scope.slow : phrase.scope.memory;
    const costly = await confirm(judge, [first.outcome], worsening);
    return costly && { ...costly, minimality: partial(scope), packs: false };
  }
  const trail: Outcome<Case>[] = [];
  const improved = (smaller: Outcome<Case>): void => {
    if (smaller === trail.at(-1)) return;
    // Large inputs are heavy to keep, and the first and the latest are enough to fall back on.
    trail.splice(1, trail.length - TRAIL_LENGTH);
    trail.push(smaller);
    options.improved(smaller);
  };
  const mayWiden = worsening && first.outcome.trouble === "timeout" && first.outcome.seconds < judge.limits.cpuSeconds;
  let suspect = mayWiden ? { ...first, outcome: await widened(judge, first.outcome) } : first;
  let minimised: Omit<Shrunk<Case>, "outcome">;
  for (;;) {
    const { outcome, need } = suspect;
    improved(outcome);
    const packs = need === "plain" && options.mayPack && (await survivesPacking(judge, outcome));
    const target = new ShrinkTarget(judge, outcome, sameFault(suspect), { packs, worsening, improved });
    const isSmall = need === "plain" || need === "history";
    const result = await (isSmall ? minimise(target, options) : greedily(target));
    minimised = { ...result, rejected: target.rejected, packs };
    // A failure that seemed to depend on size or on earlier queries may not once it is small, and can then shrink
    // further.
    if (need === "plain" || outOfResources(outcome) || needIn(target.best.batch) === need) break;
    suspect = await triage(judge, target.best);
    if (options.isKnown(suspect.outcome)) return { outcome: suspect.outcome, ...minimised };
    if (suspect.need === need) break;
  }
  let confirmed = await confirm(judge, trail, worsening);
  if (confirmed?.unstable && judge.startsFast && suspect.need !== "values") {
    const { outcome } = confirmed;
    const withRetries = { packs: false, worsening, improved, tries: TRIES_IF_UNSTABLE };
    const target = new ShrinkTarget(judge, outcome, sameFault({ outcome, need: needIn(outcome.batch) }), withRetries);
    await target.descend();
    const again = await confirm(judge, [target.best], worsening);
    if (again?.unstable) confirmed = again;
  }
  if (!confirmed) return undefined;
  if (confirmed.isSmallest) return { outcome: confirmed.outcome, ...minimised };
  const scope = confirmed.unstable ? phrase.scope.unstable : phrase.scope.fullLimit;
  return { ...confirmed, minimality: partial(scope), packs: false };
}

/** A wrong answer or a crash on a smaller input, whatever its signature. */
export async function anySmallerFailure<Case>(
  judge: Judge<Case>,
  { outcome, rejected }: Shrunk<Case>,
): Promise<Outcome<Case> | undefined> {
  const [{ problem }, input] = [judge, outcome.batch.input()];
  if (rejected && problem.compare(rejected.batch.input(), input) < 0) return rejected;
  const target = new ShrinkTarget(judge, outcome, async (failure) => !outOfResources(failure), {
    packs: !judge.startsFast,
  });
  return (await target.takeFirst(input, problem.lookalikes?.(input) ?? [])) ? target.best : undefined;
}
