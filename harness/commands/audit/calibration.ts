// The accepted programs go first. They show which answers can be trusted, and what the time limit is if none is stated.

import pLimit from "p-limit";
import { phrase } from "../../../words/phrase.ts";
import type { AuditReport } from "../../model/audit-report.ts";
import { isExemptFromLimits } from "../../model/limits.ts";
import type { Failure } from "../../model/report.ts";
import type { Solver } from "../../model/solver.ts";
import type { Session } from "../../session/session.ts";
import type { AuditedProgram, AuditTest } from "./program.ts";

/** This machine may be slower than the judge's, so an accepted program is blamed only for taking this many times the limit. */
const MARGIN = 2;
/** No accepted program is waited for longer, unless a limit is stated. */
const LONGEST_SECONDS = 20;

export interface Calibration extends Pick<AuditReport, "wrongAnswers" | "wronglyAccepted"> {
  /** The tests whose answers stand. */
  readonly tests: readonly AuditTest[];
  /** The accepted programs that pass all those tests: the compiled ones first, and then by speed. */
  readonly right: readonly AuditedProgram[];
  /** Whether the time limit is the problem's or the user's own. */
  readonly isStated: boolean;
  /** A session with the limits for this solver. `times` multiplies the time limit. */
  sessionFor(solver: Solver, times?: number): Session;
}

/** `multiplier` makes a time limit from the slowest accepted run, as Kattis does. */
export async function calibrate(
  session: Session,
  accepted: readonly AuditedProgram[],
  all: readonly AuditTest[],
  multiplier: number,
): Promise<Calibration> {
  const { problem, settings, notes } = session;
  const statedFor = ({ runtime }: Pick<Solver, "runtime">): number | undefined =>
    settings.timeLimit ?? problem.limits(runtime).cpuSeconds;
  const isStated = statedFor({ runtime: "native" }) !== undefined;
  const limited = (timeLimit: number): Session =>
    session.with({ timeLimit, memoryLimit: settings.memoryLimit ?? problem.limits("native").memoryMb });
  const generous = (solver: Solver): Session => {
    const stated = MARGIN * (statedFor(solver) ?? 0);
    return limited(stated > 0 && !isExemptFromLimits(solver.runtime) ? stated : Math.max(stated, LONGEST_SECONDS));
  };
  const runs = await pLimit(settings.jobs).map(accepted, async (one) => ({
    one,
    ...(await one.runTests(generous, all, (verdict) => verdict === "TLE")),
  }));
  const countsAgainst = (one: AuditedProgram, verdict: Failure): boolean =>
    verdict === "TLE" ? one.isCompiled && isStated : verdict !== "MLE" || one.isCompiled;

  // If no accepted program gives a test's answer, the answer is as likely to be wrong as the programs.
  const doubted = all.flatMap((test) => {
    const against = runs.filter(({ failed }) => failed.some((one) => one.test === test && one.verdict === "WA"));
    const isDoubted = against.length > 0 && !runs.some(({ passed }) => passed.includes(test));
    return isDoubted
      ? { test, file: test.file, problem: phrase.audit.noneAgrees(against.map(({ one }) => one.name)) }
      : [];
  });
  const tests = all.filter((test) => !doubted.some((one) => one.test === test));
  const wronglyAccepted = runs.flatMap(({ one, failed }) => {
    const first = failed.find(({ test, verdict }) => tests.includes(test) && countsAgainst(one, verdict));
    return first ? { solver: one.name, file: first.test.file, verdict: first.verdict } : [];
  });
  const unblamed = runs.filter(({ one }) => !one.trouble && !wronglyAccepted.some(({ solver }) => solver === one.name));
  for (const { one, passed } of unblamed)
    if (passed.length < tests.length) one.trouble = phrase.audit.unchecked(tests.length - passed.length);
  const right = unblamed.filter(({ one }) => !one.trouble);

  const slowest = (isCompiled: boolean): number =>
    Math.max(0, ...right.flatMap((run) => (run.one.isCompiled === isCompiled ? run.slowest : [])));
  const derived =
    right.length > 0 ? Math.max(1, Math.round(multiplier * (slowest(true) || slowest(false)))) : LONGEST_SECONDS;
  if (!isStated && right.length > 0) notes.add(phrase.audit.derivedLimit(derived, multiplier));
  return {
    tests,
    isStated,
    wronglyAccepted,
    wrongAnswers: doubted.map(({ file, problem }) => ({ file, problem })),
    right: right
      .sort((a, b) => Number(b.one.isCompiled) - Number(a.one.isCompiled) || a.slowest - b.slowest)
      .map(({ one }) => one),
    sessionFor(solver, times = 1) {
      const seconds = statedFor(solver) ?? derived;
      const isLenient = isExemptFromLimits(solver.runtime) && settings.timeLimit === undefined;
      return limited(times * (isLenient ? Math.max(seconds, MARGIN * slowest(false)) : seconds));
    },
  };
}
