import { compare, type Outcome } from "../judge/outcome.ts";
import { truthOf } from "../judge/truth.ts";
import type { Batch } from "../model/batch.ts";
import { limitsFor } from "../model/limits.ts";
import { CannotRun, Inconclusive, type Run, type Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";

const NEVER_RAN: Run = { ending: "crash", output: new Uint8Array(), cpuSeconds: 0 };

/** One run under a short timeout. It only sorts edits, and is never a verdict, so any trouble counts against the edit. */
export async function runOnce(session: Session, solver: Solver, batch: Batch, seconds: number): Promise<Outcome> {
  const expected = await truthOf(session, batch);
  const limits = { ...limitsFor(solver, session.settings), cpuSeconds: seconds };
  const run = await session
    .onCore(() => solver.run(batch, limits))
    .catch((error: unknown) => {
      if (error instanceof CannotRun || error instanceof Inconclusive) return NEVER_RAN;
      throw error;
    });
  return { ...compare(run, expected), batch, run, seconds, expected };
}
