import type { Batch } from "../model/batch.ts";
import { batchOf } from "../model/batch.ts";
import type { Input } from "../model/input.ts";
import { limitsFor } from "../model/limits.ts";
import type { Limits, Solver } from "../model/solver.ts";
import type { Problem } from "../problem.ts";
import type { Session } from "../session/session.ts";
import { blame } from "./blame.ts";
import type { Blame, Evidence, Judgement } from "./judgement.ts";
import type { Outcome } from "./outcome.ts";
import { isSetAside, outOfResources, secondsSpent } from "./outcome.ts";
import { runOnce } from "./run-once.ts";
import { Starter } from "./starter.ts";
import { AdaptiveTimeout } from "./timeouts.ts";

/** Splitting a run that would end within this time costs more than waiting for it. */
const BRIEF_SECONDS = 0.4;
/** A batch is taken to hang if it needs this many times as long as all its parts. */
const HANG_FACTOR = 3;

/** Returns true for a part with trouble that need not be split further. */
export type StopsSplitting = (part: Outcome) => boolean;

/** Whether the trouble may come from the sheer amount of work, so that smaller parts may run cleanly. */
function mayBeOverloaded(outcome: Outcome): boolean {
  return outOfResources(outcome) || isSetAside(outcome);
}

/**
 * The usual build's answers have been judged, so a sanitized build can only fail by a sanitizer's report or a limit.
 */
function asSanitized<Case>(outcome: Outcome<Case>): Outcome<Case> {
  const { run, batch } = outcome;
  if (mayBeOverloaded(outcome) || run.ending === "undefined-behaviour") return outcome;
  // A run that ended early with no report is no fault, but it did not see the whole input.
  const compared = run.ending === "finished" ? batch.queries : 0;
  return { ...outcome, trouble: undefined, wrong: [], compared, looseSpacing: false, uncompared: undefined };
}

/** Runs one solver on inputs, and decides what it is to blame for. A caller says only how long it will wait. */
export class Judge<Case = unknown> {
  readonly problem: Problem<Case>;
  readonly limits: Limits;
  readonly timeout: AdaptiveTimeout;
  readonly starter: Starter;
  /** Whether a fresh run costs about a millisecond, and not a runtime's start. */
  readonly startsFast: boolean;
  /** Set once wrong letter case has been reported, so that later comparisons ignore case and find other faults. */
  foldsCase = false;
  /** The time that all runs have taken, the reference's included. */
  seconds = 0;
  /** The greatest time and memory on an input of one case. Enough cases would make any program slow. */
  readonly worst: { seconds: number; peakMb?: number } = { seconds: 0 };
  private hasHung = false;
  /** A run that used up the user's whole limit takes too long to repeat. */
  private readonly timedOut = new WeakMap<Batch<Case>, Outcome<Case>>();

  constructor(
    readonly solver: Solver,
    readonly session: Session<Case>,
  ) {
    this.problem = session.problem;
    this.limits = limitsFor(solver, session.problem, session.settings);
    this.startsFast = !solver.startsSlowly;
    this.starter = new Starter(solver, session);
    this.timeout = new AdaptiveTimeout(this.startsFast, this.starter.mayStartWarm);
  }

  /**
   * Judges the solver on a batch, or on as many of some cases as one run can take.
   *
   * `patience` is the most seconds that the caller will wait for a run that looks hung, and by default is the user's
   * limit. Less patience can leave an input unchecked, but never makes it fail. A run with trouble is split to find
   * the part that has it. That can take long, so `stopsSplitting` can end it early.
   */
  async decide(
    input: Input<Case> | Batch<Case>,
    patience: number = Number.POSITIVE_INFINITY,
    stopsSplitting: StopsSplitting = () => false,
  ): Promise<Judgement<Case>> {
    if (!("text" in input)) {
      const [packed, others] = this.problem.pack(input);
      const judgement = await this.decide(batchOf(this.problem, packed), patience, stopsSplitting);
      return { ...judgement, rest: [...judgement.rest, ...others] };
    }
    if (input.cases === 0) return { status: "passed", parts: [], rest: [] };
    const first = await this.attempt(input, patience);
    const evidence = await this.bisect(first, patience, stopsSplitting);
    const enough = HANG_FACTOR * evidence.parts.reduce((sum, { run }) => sum + run.cpuSeconds, 0);
    const wasOnlySlow =
      first.trouble === "timeout" &&
      evidence.parts.every((part) => ["passed", "uncompared"].includes(this.blame(part)));
    // No single case hangs, but the whole may exceed the limit, so judge it as a large input.
    if (wasOnlySlow && this.problem.limitsWholeRuns && patience > 0 && enough > this.limits.cpuSeconds)
      return this.decide({ ...input, isHeavy: true });
    if (!wasOnlySlow || enough > this.limits.cpuSeconds) return this.judgementOf(evidence);
    // Some faults show only late in a long run, so run the whole batch again if the limit has room for it.
    const whole = await this.runPatiently(input, enough + this.timeout.secondsFor(input), patience);
    return this.judgementOf(whole.trouble === "memory" ? evidence : { parts: [whole], rest: [] });
  }

  /** One run with exactly this timeout, compared with the right answer. It is not split, retried or blamed. */
  runOnce(batch: Batch<Case>, seconds: number): Promise<Outcome<Case>> {
    return runOnce(this, batch, seconds);
  }

  private blame(outcome: Outcome<Case>): Blame {
    return blame(outcome, this.solver, this.session.settings);
  }

  private judgementOf({ parts, rest }: Evidence<Case>): Judgement<Case> {
    const failures = parts.filter((part) => this.blame(part) === "failed");
    for (const [at, outcome] of parts.entries()) {
      const reason = this.blame(outcome);
      if (reason === "passed" || reason === "failed" || reason === "uncompared") continue;
      if (failures.length === 0) return { status: "unchecked", reason, outcome, parts, rest };
      if (outcome.trouble)
        return { status: "failed", failures, parts: parts.slice(0, at), rest: [...outcome.batch.input(), ...rest] };
    }
    if (failures.length > 0) return { status: "failed", failures, parts, rest };
    const outcome = parts.find((part) => part.uncompared);
    return outcome
      ? { status: "unchecked", reason: "uncompared", outcome, parts, rest }
      : { status: "passed", parts, rest };
  }

  /**
   * Halves a run with trouble down to the smallest part that has it. This needs no output, which a crash may have lost.
   */
  private async bisect(
    whole: Outcome<Case>,
    patience: number,
    stopsSplitting: StopsSplitting,
  ): Promise<Evidence<Case>> {
    const { batch } = whole;
    const unsplit = { parts: [whole], rest: [] };
    // The limits apply to a case with all its queries, so a slow case is not split by queries.
    const isIndivisible = mayBeOverloaded(whole) ? batch.cases === 1 || batch.isHeavy : batch.queries === 1;
    if (!whole.trouble || isIndivisible || stopsSplitting(whole)) return unsplit;
    const parts: Outcome<Case>[] = [];
    const pending = this.problem.split.halves(batch.input());
    for (let half = pending.shift(); half; half = pending.shift()) {
      const outcome = await this.attempt(batchOf(this.problem, half), patience, whole.trouble === "timeout");
      const found = await this.bisect(outcome, patience, stopsSplitting);
      parts.push(...found.parts);
      const last = parts[parts.length - 1];
      const hasTrouble =
        last.trouble || found.rest.length > 0 || (whole.trouble === "mismatch" && last.wrong.length > 0);
      if (!hasTrouble) continue;
      const wouldLoseFailure = !mayBeOverloaded(whole) && outOfResources(last);
      return wouldLoseFailure ? unsplit : { parts, rest: [...found.rest, ...pending.flat()] };
    }
    // Both halves ran cleanly. They stand in for a slow batch, but a crash that needs the whole batch still counts.
    return { parts: mayBeOverloaded(whole) ? parts : [...parts, whole], rest: [] };
  }

  /** A large case is expected to be slow. Many cases get the short timeout, and are split if that runs out. */
  private async attempt(batch: Batch<Case>, patience: number, isPartOfHang = false): Promise<Outcome<Case>> {
    const known = this.timedOut.get(batch);
    if (known) return known;
    // After a hang, skip the brief wait, as every split would use all of it.
    const brief = this.hasHung || isPartOfHang ? 0 : Math.min(patience, BRIEF_SECONDS);
    const short = Math.max(this.timeout.secondsFor(batch), brief);
    if (batch.isHeavy) return this.run(batch, Math.max(short, patience));
    return batch.cases === 1 ? this.runPatiently(batch, short, patience) : this.run(batch, short);
  }

  /** The short timeout proves nothing, so a batch that will not be split gets as long as the caller will wait. */
  private async runPatiently(batch: Batch<Case>, short: number, patience: number): Promise<Outcome<Case>> {
    const outcome = await this.run(batch, Math.max(short, patience));
    if (outcome.trouble !== "timeout" && outcome.run.cpuSeconds > short) this.timeout.widen();
    return outcome;
  }

  private async run(batch: Batch<Case>, wanted: number): Promise<Outcome<Case>> {
    const { limits, worst } = this;
    const outcome = await this.runOnce(batch, Math.min(wanted, limits.cpuSeconds));
    const { run, trouble } = outcome;
    this.seconds += secondsSpent(outcome) + outcome.referenceSeconds;
    if (isSetAside(outcome)) return outcome;
    const hadWholeLimit = outcome.seconds === limits.cpuSeconds;
    if (run.ending === "finished") this.timeout.learn(batch, run.cpuSeconds);
    if (batch.cases === 1 && (trouble !== "timeout" || hadWholeLimit)) {
      worst.seconds = Math.max(worst.seconds, run.cpuSeconds);
      if (run.peakMb !== undefined) worst.peakMb = Math.max(worst.peakMb ?? 0, run.peakMb);
    }
    if (trouble === "timeout" && hadWholeLimit) {
      this.timedOut.set(batch, outcome);
      this.hasHung ||= batch.cases === 1;
    }
    return this.solver.sanitized ? asSanitized(outcome) : outcome;
  }
}
