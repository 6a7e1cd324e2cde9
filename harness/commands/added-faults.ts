// Faults that a patched program has, and that the original did not have on the same input.

import { inOrder } from "../judge/in-order.ts";
import { Judge } from "../judge/judge.ts";
import { type Judgement, suspectsIn } from "../judge/judgement.ts";
import { hasFailure, isSetAside, type Outcome, outOfResources } from "../judge/outcome.ts";
import type { Buildable } from "../mend/mending.ts";
import type { Batch, Work } from "../model/batch.ts";
import type { Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";

type Inputs = readonly Work[];

/** A run that takes longer is slow. It is waited for only to learn whether the patch made it so. */
export const RUN_SECONDS = 3;
/** After one slow run, the later runs only look for a crash or a growing queue, which show early. */
const SECONDS_ONCE_SLOW = 1;

/** Whether a run went wrong, even by exceeding a limit that a verdict would not apply to the language. */
function isFault(outcome: Outcome): boolean {
  return hasFailure(outcome) && !isSetAside(outcome);
}

function faultIn({ parts }: Judgement): Outcome | undefined {
  return parts.find(isFault);
}

/**
 * Whether the original's failure excuses the patched program's. Exceeding a limit excuses only the same. A crash
 * excuses a wrong answer, but not the reverse.
 */
function excuses(old: Outcome | undefined, fault: Outcome): boolean {
  if (!old || outOfResources(old) !== outOfResources(fault)) return false;
  return old.trouble !== undefined || fault.trouble === undefined;
}

interface Compared {
  readonly added?: Outcome;
  /** Whether the patched program was left unchecked on an input on which the original times out too. */
  readonly hasGaps: boolean;
}

/** The two programs are held to the user's own limits. */
export async function addedFault(
  session: Session,
  original: Solver,
  patched: Solver,
  inputs: Inputs,
): Promise<Compared> {
  const [before, after] = [original, patched].map((solver) => new Judge(solver, session));
  const slow: Batch[] = [];
  const ask = async (make: Work): Promise<Outcome> =>
    after.runOnce(await make(), slow.length > 0 ? SECONDS_ONCE_SLOW : RUN_SECONDS);
  const added = async (batch: Batch): Promise<Compared> => {
    const old = faultIn(await before.decide(batch));
    // If the original uses up the limit too, there is no need to see whether the patched program would.
    if (old?.trouble === "timeout" && slow.includes(batch)) return { hasGaps: true };
    const fault = faultIn(await after.decide(batch));
    return { added: fault && !excuses(old, fault) ? fault : undefined, hasGaps: false };
  };
  // Slow inputs are settled one after another, beside the runs of the rest.
  let settled: Promise<Compared> = Promise.resolve({ hasGaps: false });
  try {
    for await (const outcome of inOrder(inputs, session.settings.jobs, ask)) {
      if (outcome.trouble === "timeout") {
        slow.push(outcome.batch);
        // Once both have run out of time, no further timeout can change the verdict.
        settled = settled.then((last) => (last.added || last.hasGaps ? last : added(outcome.batch)));
        settled.catch(() => {});
      } else if (isFault(outcome)) {
        const compared = await added(outcome.batch);
        if (compared.added) return compared;
      }
    }
    return await settled;
  } finally {
    await Promise.allSettled([settled]);
  }
}

/** A sanitizer's report, with the text of its line in place of its number, as a patch may move the line. */
function reportKey({ run }: Outcome, text: string): string {
  const line = text.split("\n")[(run.place?.line ?? 0) - 1] ?? "";
  return `${JSON.stringify(run.detail ?? "").replace(/-?\d+/g, "")} ${line.trim()}`;
}

async function* reportsOf(session: Session, program: Buildable, inputs: Inputs): AsyncGenerator<Outcome> {
  const sanitized = await program.build("sanitized");
  if (!sanitized) return;
  const judge = new Judge(sanitized, session);
  const ask = async (make: Work): Promise<Outcome> => judge.runOnce(await make(), RUN_SECONDS);
  const isReport = ({ trouble }: Outcome): boolean => trouble === "undefined-behaviour";
  // Judging it again narrows a report down to the part that has it.
  for await (const outcome of inOrder(inputs, session.settings.jobs, ask))
    if (isReport(outcome))
      yield* suspectsIn(await judge.decide(outcome.batch, RUN_SECONDS, outOfResources)).filter(isReport);
}

/** An overflow need not crash, so both are run with the sanitizers. The original is built only if there is a report. */
export async function addedUndefinedBehaviour(
  session: Session,
  original: Buildable,
  patched: Buildable,
  inputs: Inputs,
): Promise<Outcome | undefined> {
  let known: Set<string> | undefined;
  for await (const report of reportsOf(session, patched, inputs)) {
    if (!known) {
      known = new Set();
      for await (const old of reportsOf(session, original, [() => report.batch, ...inputs]))
        known.add(reportKey(old, original.text));
    }
    if (!known.has(reportKey(report, patched.text))) return report;
  }
  return undefined;
}
