import { setImmediate } from "node:timers/promises";
import { COST } from "../../../harness/model/input.ts";
import type { Solver, Submission } from "../../../harness/model/solver.ts";
import type { Session } from "../../../harness/session/session.ts";
import type { BuiltIn } from "../../../solvers/built-in.ts";
import { runBuiltIn } from "../../../solvers/run-built-in.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { rulesIn } from "../puzzle/rules.ts";
import { inThread, type RecipeBatch } from "./batches.ts";

/** The most that a run may block this thread, in the built-in's own seconds. */
const BRIEF_SECONDS = 0.3;

export interface BuiltInSolver extends Solver {
  readonly builtIn?: BuiltIn;
}

export function builtInSubmission(builtIn: BuiltIn, session: Session<Puzzle>): Submission {
  const rules = rulesIn(session.problem);
  const solver: BuiltInSolver = {
    runtime: "built-in",
    builtIn,
    async run(batch: RecipeBatch, limits) {
      if (!batch.recipe && batch.cost <= COST.large * batch.cases) {
        // Lets Ctrl-C and the progress bar have their turn.
        await setImmediate();
        const run = runBuiltIn(builtIn, batch.input(), rules, {
          ...limits,
          cpuSeconds: Math.min(limits.cpuSeconds, BRIEF_SECONDS),
        });
        if (run.ending !== "timeout" || limits.cpuSeconds <= BRIEF_SECONDS) return run;
      }
      return inThread(session, "answer", {
        name: builtIn.name,
        source: batch.recipe ?? batch.input(),
        rules,
        limits,
      });
    },
  };
  return {
    name: builtIn.name,
    summary: builtIn.summary,
    language: "built-in",
    identity: () => builtIn.name,
    open: async () => ({ solver, notes: [] }),
  };
}
