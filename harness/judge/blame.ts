// Whether one run counts as passed, failed or unchecked. docs/architecture.md calls this the blame policy.

import { COST } from "../model/input.ts";
import { isExemptFromLimits, limitsFor } from "../model/limits.ts";
import type { Settings } from "../model/settings.ts";
import type { Solver } from "../model/solver.ts";
import type { Blame } from "./judgement.ts";
import type { Outcome } from "./outcome.ts";
import { outOfResources } from "./outcome.ts";

const FEW_CASES = 4;

/** Whether the solver is held to a limit of time, or of memory, on this input. */
function isLimited({ trouble, batch }: Outcome, solver: Solver, settings: Settings): boolean {
  if (solver.sanitized) return false;
  const usersLimit = trouble === "timeout" ? settings.timeLimit : settings.memoryLimit;
  return usersLimit !== undefined || !isExemptFromLimits(solver.runtime) || !batch.isHeavy;
}

export function blame(outcome: Outcome, solver: Solver, settings: Settings): Blame {
  const { batch, trouble, seconds, wrong, compared } = outcome;
  if (trouble === "no-answer") return "no-answer";
  if (trouble === "invalid") return "invalid";
  if (outcome.uncompared) return "uncompared";
  if (!outOfResources(outcome)) {
    if (trouble || wrong.length > 0) return "failed";
    return solver.sanitized && compared === 0 ? "no-answer" : "passed";
  }
  if (!isLimited(outcome, solver, settings)) return "no-limit";
  if (trouble === "timeout" && seconds < limitsFor(solver, batch.problem, settings).cpuSeconds) return "short-timeout";
  const isHang = trouble === "timeout" && batch.cases <= FEW_CASES && batch.cost <= COST.large;
  return batch.cases === 1 || batch.isHeavy || isHang ? "failed" : "many-cases";
}
