// Runs mutants on levels of inputs, cheapest first, and counts the answers that each mends, leaves and breaks.

import { compare } from "../judge/compare.ts";
import { Judge } from "../judge/judge.ts";
import { type Comparison, hasFailure, isSetAside, type Outcome, uncompared } from "../judge/outcome.ts";
import { leastSecondsFor } from "../judge/timeouts.ts";
import { type Batch, batchOf } from "../model/batch.ts";
import { COST, type Input } from "../model/input.ts";
import type { Run, Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { addEvidence, type Evidence, isClean, NO_EVIDENCE } from "./evidence.ts";
import type { Failure, Mending } from "./mending.ts";
import { type Allowance, type Mutant, MutantRunner } from "./mutants.ts";
import { runOnce } from "./run-once.ts";
import { NO_LIMIT, type Trace, traceIn } from "./steps.ts";

/** A run that crashes or hangs both with the edit and without counts as at most this many wrong answers. */
const MOST_LEFT_IF_SPOILED = 10;
const SLACK = 3;
const LONGEST_SECONDS = 10;
/** A mutant may take 2 ** `more` times the unchanged program's steps, and at least 2 ** `least` for each query. */
const POWER = { more: 3, least: 16, leastInterpreted: 14 };
/** A mutant that counts steps gets this many times longer, so that the step limit stops it before the clock does. */
const STEP_COUNTING_SLACK = 4;
/** With few mutants left, several inputs are run at once. */
const RUNS_AT_ONCE = 32;

/** A mutant, with its evidence so far. */
export interface ScreenedMutant {
  readonly mutant: Mutant;
  evidence: Evidence;
}

/** What the unchanged program does on one input. */
interface Control {
  readonly outcome: Outcome;
  readonly wrong: ReadonlySet<number>;
  /** Comparisons, cached by output, as many mutants print the same. */
  readonly compared: Map<string, Promise<Comparison>>;
  trace?: Promise<Trace | undefined>;
}

function wrongIn({ trouble, wrong }: Comparison, batch: Batch): readonly number[] {
  return trouble && !isSetAside({ trouble }) ? [...new Array(batch.queries).keys()] : wrong;
}

/** The time that a run needed. A hang tells nothing of that. */
export function secondsNeeded({ trouble, run }: Outcome): number {
  return trouble === "timeout" ? 0 : run.cpuSeconds;
}

export class Screening {
  private readonly judge: Judge;
  private readonly runner: MutantRunner;
  /** The failing input, the problem's two sets of inputs, and then each failure that a patch's check found. */
  private readonly levels: Promise<readonly Batch[]>[];
  private readonly controls = new Map<Batch, Promise<Control>>();
  private unchanged: Mutant | undefined;
  private readonly failure: Batch;

  constructor(
    private readonly session: Session,
    mending: Mending,
    solver: Solver,
    { input, hangs }: Failure,
  ) {
    this.judge = new Judge(solver, session);
    this.runner = new MutantRunner(session);
    this.failure = batchOf(session.problem, input);
    this.controls.set(this.failure, this.controlFor(this.failure, hangs ? 0 : LONGEST_SECONDS));
    // The problem chooses its inputs while the first mutants compile.
    const problemLevels = this.failing().then((outcome) => mending.screeningInputs(this.judge, outcome));
    this.levels = [Promise.resolve([this.failure]), ...[0, 1].map(async (at) => (await problemLevels)[at])];
    for (const level of this.levels) level.catch(() => {});
  }

  /** The unchanged program's run on the failing input. */
  async failing(): Promise<Outcome> {
    return (await this.controlOn(this.failure)).outcome;
  }

  /** Adds an input as a further level. Returns whether the unchanged program fails on it. */
  async add(input: Input): Promise<boolean> {
    const batch = batchOf(this.session.problem, input);
    this.levels.push(Promise.resolve([batch]));
    return (await this.controlOn(batch)).wrong.size > 0;
  }

  /** Whether a shared build reproduces the failure with no edit switched on. The first that does is used for traces. */
  async acceptUnchanged(unchanged: Mutant): Promise<boolean> {
    const control = await this.controlOn(this.failure);
    const attempt = async (): Promise<Run> =>
      (await this.runner.run([unchanged], this.failure, this.allowance(control, unchanged)))[0];
    let run = await attempt();
    if (run.isWarm && run.ending !== "finished" && control.outcome.run.ending === "finished") {
      this.runner.mayStartWarm = false;
      run = await attempt();
    }
    if (control.wrong.size > 0 && !hasFailure(await this.compare(run, control))) return false;
    this.unchanged ??= unchanged;
    return true;
  }

  /** The unchanged program's trace on the failing input, unless it crashes or hangs there. */
  async trace(): Promise<Trace | undefined> {
    return this.traceOf(await this.controlOn(this.failure));
  }

  /**
   * Runs each mutant on further levels while `shouldContinue` holds, and no further than the first answer it breaks.
   */
  async screen(
    all: readonly ScreenedMutant[],
    shouldContinue: (evidence: Evidence) => boolean = isClean,
  ): Promise<void> {
    for (const [at, level] of this.levels.entries()) {
      const due = all.filter(({ evidence }) => evidence.levels === at && shouldContinue(evidence));
      const batches = due.length > 0 ? await level : [];
      for (let [next, alive] = [0, due]; next < batches.length && alive.length > 0; ) {
        const some = batches.slice(next, next + Math.ceil(RUNS_AT_ONCE / alive.length));
        const effects = await Promise.all(some.map((batch) => this.effectsOn(batch, alive, at === 0)));
        for (const [index, one] of alive.entries())
          for (const effect of effects)
            if (one.evidence.broken === 0) one.evidence = addEvidence(one.evidence, effect[index]);
        alive = alive.filter(({ evidence }) => evidence.broken === 0);
        next += some.length;
      }
      for (const one of due) one.evidence = { ...one.evidence, levels: at + 1 };
    }
  }

  /** The blocks that the unchanged program enters on the failing input and the sample, and that the mutant does not. */
  async blocksLostBy(mutant: Mutant): Promise<number[]> {
    if (mutant.number === undefined) return [];
    const controls = await Promise.all([this.failure, ...(await this.levels[1])].map((batch) => this.controlOn(batch)));
    const pairs = await Promise.all(
      controls.map(async (control) => [await this.traceOf(control), await this.traced(mutant, control)]),
    );
    const [before, after] = [0, 1].map(
      (at) => new Set(pairs.flatMap((pair) => (pair.every(Boolean) ? [...(pair[at]?.reached ?? [])] : []))),
    );
    return [...before].filter((block) => !after.has(block));
  }

  /** Waits for the background runs that choose the problem's inputs. */
  async settle(): Promise<void> {
    await Promise.allSettled(this.levels);
  }

  private async effectsOn(batch: Batch, all: readonly ScreenedMutant[], isFailure: boolean): Promise<Evidence[]> {
    const control = await this.controlOn(batch);
    const { outcome, wrong: wasWrong } = control;
    if (isSetAside(outcome) || outcome.uncompared) return all.map(() => NO_EVIDENCE);
    const mutants = all.map(({ mutant }) => mutant);
    const allowance = this.allowance(control, mutants[0], await this.powerFor(control));
    const runs = await this.runner.run(mutants, batch, allowance);
    const effectOf = async (run: Run): Promise<Evidence> => {
      const comparison = await this.compare(run, control);
      const wrong = wrongIn(comparison, batch);
      // The failing input counts as wrong even if the control passed it, since the fault may be intermittent.
      if (isFailure) return { ...NO_EVIDENCE, [wrong.length === 0 ? "mended" : "left"]: 1 };
      if (outcome.trouble && comparison.trouble)
        return { ...NO_EVIDENCE, left: Math.min(MOST_LEFT_IF_SPOILED, wrong.length) };
      const left = wrong.filter((position) => wasWrong.has(position)).length;
      return { ...NO_EVIDENCE, mended: wasWrong.size - left, left, broken: wrong.length - left };
    };
    return Promise.all(runs.map(effectOf));
  }

  private compare(run: Run, { outcome: { expected, batch }, compared }: Control): Promise<Comparison> {
    // The reference has no answer for this input, so only a crash or an exceeded limit counts as wrong.
    if (expected.length === 0 && run.ending === "finished") return Promise.resolve(uncompared(""));
    if (batch.cost > COST.small || run.output.length > 2 * expected.length + COST.small)
      return compare(this.session, run, expected, batch);
    const key = `${run.ending} ${Buffer.from(run.output).toString("latin1")}`;
    if (!compared.has(key)) compared.set(key, compare(this.session, run, expected, batch));
    return compared.get(key) as Promise<Comparison>;
  }

  private allowance({ outcome }: Control, { build, number }: Mutant, power = NO_LIMIT): Allowance {
    const { batch, expected } = outcome;
    const seconds =
      leastSecondsFor(this.judge.solver.runtime, batch) +
      (SLACK + (build.solver().slowdown ?? 1)) * secondsNeeded(outcome);
    const cpuSeconds = seconds * (number === undefined ? 1 : STEP_COUNTING_SLACK);
    return { power, limits: { ...this.judge.limits, cpuSeconds, expectedBytes: expected.length } };
  }

  /**
   * The step limit for an input.
   * If the unchanged program does not finish it, an input of the sample sets the limit.
   */
  private async powerFor(control: Control): Promise<number> {
    // A faulty program may stop far too early, so the limit has a floor for each query.
    const forOne = this.judge.solver.runtime === "interpreted" ? POWER.leastInterpreted : POWER.least;
    const least = forOne + Math.ceil(Math.log2(Math.max(1, control.outcome.batch.queries)));
    const [sample] =
      control.outcome.batch.cost > COST.small || (await this.traceOf(control)) ? [] : await this.levels[1];
    const trace = await this.traceOf(sample ? await this.controlOn(sample) : control);
    return trace ? Math.max(least, trace.power + POWER.more) : NO_LIMIT;
  }

  private async traceOf(control: Control): Promise<Trace | undefined> {
    if (!this.unchanged || control.outcome.run.ending !== "finished") return undefined;
    control.trace ??= this.traced(this.unchanged, control);
    return control.trace;
  }

  private async traced(mutant: Mutant, control: Control): Promise<Trace | undefined> {
    const [{ ending, output }] = await this.runner.run(
      [mutant],
      control.outcome.batch,
      this.allowance(control, mutant, 0),
    );
    return ending === "finished" ? traceIn(output) : undefined;
  }

  /** The timeout allows for the failing run's time, as a program that precomputes tables needs that on any input. */
  private controlOn(batch: Batch): Promise<Control> {
    const control =
      this.controls.get(batch) ??
      this.failing().then((failure) => this.controlFor(batch, SLACK * secondsNeeded(failure)));
    this.controls.set(batch, control);
    return control;
  }

  private async controlFor(batch: Batch, moreSeconds: number): Promise<Control> {
    const seconds = Math.min(LONGEST_SECONDS, SLACK * leastSecondsFor(this.judge.solver.runtime, batch) + moreSeconds);
    const outcome = await runOnce(this.judge, batch, seconds);
    return { outcome, wrong: new Set(wrongIn(outcome, batch)), compared: new Map() };
  }
}
