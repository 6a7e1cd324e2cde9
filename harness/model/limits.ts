import type { Settings } from "./settings.ts";
import type { Limits, Runtime, Solver } from "./solver.ts";

const LENIENT: Limits = { cpuSeconds: 20, memoryMb: 256 };
/** A timer of over 24 days fires at once, so "no limit" is a day. */
const MOST_SECONDS = 86_400;
/** A sanitized build is never blamed for its time, so this only sets how long we wait for its reports. */
const SANITIZED_SLOWDOWN = 5;

export function statementLimits(runtime: Runtime): Limits {
  return runtime === "java" ? { cpuSeconds: 20, memoryMb: 64 } : { cpuSeconds: 10, memoryMb: 32 };
}

/** The statement sets no limits for these, so being slow or large on a large board is only a warning. */
export function beyondStatement(runtime: Runtime): boolean {
  return runtime === "interpreted" || runtime === "function";
}

export function limitsFor({ runtime, sanitized }: Solver, settings: Settings): Limits {
  const doubled = runtime === "java" || beyondStatement(runtime);
  const usual =
    settings.judge && !beyondStatement(runtime)
      ? statementLimits(runtime)
      : { ...LENIENT, cpuSeconds: LENIENT.cpuSeconds * (doubled ? 2 : 1) };
  return {
    cpuSeconds: Math.min(MOST_SECONDS, (settings.timeLimit ?? usual.cpuSeconds) * (sanitized ? SANITIZED_SLOWDOWN : 1)),
    memoryMb: settings.memoryLimit ?? usual.memoryMb,
  };
}

export function outputLimit(queries: number): number {
  return 16 * 2 ** 20 + "YES\r\n".length * queries;
}
