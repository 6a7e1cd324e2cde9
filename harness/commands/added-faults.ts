// Faults that a patched program has, and that the original did not have on the same input.

import type { Recipe } from "../../generators/recipe.ts";
import { STARTING_LAYOUTS } from "../../generators/worst-cases/layout.ts";
import type { Input } from "../../puzzle/board.ts";
import { BOUNDS } from "../../puzzle/rules.ts";
import { inEnglish } from "../../words/phrase.ts";
import { isLimited } from "../judge/blame.ts";
import { inOrder } from "../judge/in-order.ts";
import { Judge } from "../judge/judge.ts";
import { type Judgement, suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import type { Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";

/** The longest wait for a run, unless it is the one that shows a patch to be too slow. */
export const RUN_SECONDS = 3;

/** Each of these overflows a queue, a stack or a table of its own. */
export const FULL_SIZE: readonly Recipe[] = STARTING_LAYOUTS.map((layout) => ({
  type: "layout",
  layout,
  side: BOUNDS.rows,
  queries: 1,
}));

export interface Compared {
  readonly added?: Outcome;
  /** Whether some input got no answer from the patched program, though that shows no new fault. */
  readonly hasGaps: boolean;
}

/** The two programs are judged by the user's own limits. */
export async function addedFault(
  session: Session,
  original: Solver,
  patched: Solver,
  inputs: readonly (Input | Recipe)[],
): Promise<Compared> {
  const [before, after] = [original, patched].map((solver) => new Judge(solver, session));
  let hasGaps = false;
  let hasWaited = false;
  const ask = (input: Input | Recipe): Promise<Judgement> => after.decide(input, RUN_SECONDS);
  for await (const judgement of inOrder(inputs, session.settings.jobs, ask)) {
    hasGaps ||= judgement.status === "unchecked";
    const [suspect] = suspectsIn(judgement);
    if (!suspect) continue;
    const needsWait = judgement.status === "unchecked";
    if (needsWait && (hasWaited || !isLimited("timeout", suspect.batch, patched, session.settings))) continue;
    const old = await before.decide(suspect.batch, RUN_SECONDS);
    // The original's wrong answer excuses another, but no crash or hang.
    if (suspect.trouble ? old.parts.some(({ trouble }) => trouble) : old.status !== "passed") continue;
    hasWaited ||= needsWait;
    const last = needsWait ? await after.decide(suspect.batch) : judgement;
    if (last.status === "failed") return { added: last.failures[0], hasGaps };
  }
  return { hasGaps };
}

/** A sanitizer's report without its numbers, as a patch may move the line. */
function sortOf({ run }: Outcome): string {
  return inEnglish(run.detail ?? "").replace(/-?\d+/g, "");
}

async function* reportsOf(
  session: Session,
  sanitized: Solver,
  inputs: readonly (Input | Recipe)[],
): AsyncGenerator<Outcome> {
  const { decide } = new Judge(sanitized, session);
  const ask = (input: Input | Recipe): Promise<Judgement> =>
    decide(input, RUN_SECONDS, ({ trouble }) => trouble === "timeout");
  for await (const judgement of inOrder(inputs, session.settings.jobs, ask))
    yield* suspectsIn(judgement).filter(({ trouble }) => trouble === "undefined-behaviour");
}

/** An overflow need not crash, so both are run with the sanitizers. The original is built only if there is a report. */
export async function addedUndefinedBehaviour(
  session: Session,
  original: () => Promise<Solver | undefined>,
  patched: Solver,
  inputs: readonly (Input | Recipe)[],
): Promise<Outcome | undefined> {
  let known: Set<string> | undefined;
  for await (const report of reportsOf(session, patched, inputs)) {
    if (!known) {
      known = new Set();
      const before = await original();
      if (!before) return undefined;
      for await (const old of reportsOf(session, before, [report.batch.input(), ...inputs])) known.add(sortOf(old));
    }
    if (!known.has(sortOf(report))) return report;
  }
  return undefined;
}
