import type { Problem } from "../problem.ts";
import type { Size } from "./input.ts";
import type { Settings } from "./settings.ts";
import type { Limits, Runtime, Solver } from "./solver.ts";

const LENIENT: Limits = { cpuSeconds: 20, memoryMb: 256 };
/** A timer of over 24 days fires at once, so "no limit" is a day. */
const MOST_SECONDS = 86_400;
/** A sanitized build is never blamed for its time, so this only sets how long we wait for its reports. */
const SANITIZED_SLOWDOWN = 5;

/** A statement's limits are not meant for these runtimes, so exceeding them on a large input is no failure. */
export function isExemptFromLimits(runtime: Runtime): boolean {
  return runtime === "interpreted" || runtime === "function";
}

/** The user's limits, or else the stated ones, or else lenient ones. */
export function limitsUnder({ runtime, sanitized }: Solver, settings: Settings, stated: Partial<Limits> = {}): Limits {
  const lenient = LENIENT.cpuSeconds * (runtime === "java" || isExemptFromLimits(runtime) ? 2 : 1);
  const seconds = settings.timeLimit ?? stated.cpuSeconds ?? lenient;
  return {
    cpuSeconds: Math.min(MOST_SECONDS, seconds * (sanitized ? SANITIZED_SLOWDOWN : 1)),
    memoryMb: settings.memoryLimit ?? stated.memoryMb ?? LENIENT.memoryMb,
  };
}

export function limitsFor(solver: Solver, problem: Problem, settings: Settings): Limits {
  const usesStated = problem.enforcesLimits && !isExemptFromLimits(solver.runtime);
  return limitsUnder(solver, settings, usesStated ? problem.limits(solver.runtime) : {});
}

/**
 * The most bytes that a run may print. This allows a short word for each query, and looser spacing than the right
 * output has.
 */
export function outputLimit({ queries }: Size, { expectedBytes = 0 }: Limits): number {
  return 16 * 2 ** 20 + 5 * queries + 2 * expectedBytes;
}
