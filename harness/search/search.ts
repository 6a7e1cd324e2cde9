import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import { allEnded, inOrder } from "../judge/in-order.ts";
import type { Judgement } from "../judge/judgement.ts";
import { suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import { isSetAside, secondsSpent } from "../judge/outcome.ts";
import type { Batch, Work } from "../model/batch.ts";
import { batchOf } from "../model/batch.ts";
import { secondsToSuspect } from "../shrink/worsening.ts";
import { inBursts } from "./bursts.ts";
import type { Stage } from "./stage.ts";
import type { Trial } from "./trial.ts";

/**
 * A known crash of the solver or the reference can spoil every run. After this many in one batch, the rest of the batch
 * is skipped.
 */
const MOST_KNOWN_FAILURES = 4;
const STAGE_SECONDS = 60;

/** Feeds one solver inputs, steering around what is found. Results are taken in order, so none depends on the cores. */
export class Search<Case = unknown> {
  /** The first run that failed or hung. */
  firstSuspect: Outcome<Case> | undefined;
  /** Whether a large input has timed out where no limit applies. Later large inputs are then not waited for. */
  hasUnchargedTimeout = false;
  /** An endless stage, for the cores that a late one leaves idle. */
  spare: Stage<Case> | undefined;
  private readonly postponed: Batch<Case>[] = [];
  /** Twice the longest time of any input that looked hung and was only slow. */
  private slowSeconds = 0;
  /** The reading of the judge's clock at which the stage is cut short. */
  private stageEnds = Number.POSITIVE_INFINITY;

  /** `deadline` is by `performance.now()`. */
  constructor(
    readonly trial: Trial<Case>,
    readonly deadline: number = Number.POSITIVE_INFINITY,
  ) {}

  get isOver(): boolean {
    return this.trial.faults.isClosed || performance.now() > this.deadline;
  }

  async run(...stages: readonly Stage<Case>[]): Promise<void> {
    for (const stage of stages)
      await (stage.late && this.spare ? this.runWithSpare(stage, this.spare) : this.runStage(stage));
  }

  /**
   * A late stage is a few long runs, so spare inputs run on the idle cores. The first that does not pass is deferred
   * until the stage ends.
   */
  private async runWithSpare(stage: Stage<Case>, { title, work }: Stage<Case>): Promise<void> {
    const { session, steering, tally } = this.trial;
    const [spares, deferred]: [Iterator<Work<Case>>, [Batch<Case>, Judgement<Case>][]] = [work[Symbol.iterator](), []];
    let isRunning = true;
    const fill = async (): Promise<void> => {
      while (isRunning && deferred.length === 0 && !steering?.state) {
        const next = spares.next();
        if (next.done) return;
        const batch = await next.value();
        const judgement = this.offStageClock(await this.decide(batch));
        if (judgement.status === "passed" && judgement.rest.length === 0) tally.count(title, judgement);
        else deferred.push([batch, judgement]);
      }
    };
    const running = this.runStage(stage).finally(() => {
      isRunning = false;
    });
    await allEnded([running, ...Array.from({ length: session.settings.jobs - 1 }, fill)]);
    for (const [batch, judgement] of deferred) await this.examine(title, batch, judgement);
  }

  private async runStage({ title, work, seconds = STAGE_SECONDS }: Stage<Case>): Promise<void> {
    const { session, judge, faults, steering } = this.trial;
    this.stageEnds = judge.seconds + seconds;
    const started = inOrder(inBursts(this.trial, work), session.settings.jobs + 1, async (make) => {
      if (this.mustStop()) return undefined;
      const batch = await make();
      if (steering?.state || batch.cases === 0) return { batch };
      // A large input may take the whole limit, and an earlier batch may yet end the search, so this early run does not
      // wait for it.
      const ahead = await (batch.isHeavy ? judge.decide(batch, 0) : this.decide(batch));
      return {
        batch,
        ahead: batch.isHeavy && ahead.status === "unchecked" && !ahead.outcome.uncompared ? undefined : ahead,
      };
    });
    for await (const next of started) {
      if (next) await this.examine(title, next.batch, next.ahead);
      else if (Number.isFinite(seconds)) this.leaveOut(title);
      if (faults.isClosed) break;
    }
    this.stageEnds = Number.POSITIVE_INFINITY;
  }

  /**
   * Judges a batch and follows up its failures. `ahead` is a judgement of it that was made earlier, with no steering.
   */
  async examine(title: Text, batch: Batch<Case>, ahead?: Judgement<Case>): Promise<void> {
    const { problem, steering } = this.trial;
    const steered = (): Batch<Case>[] => (batch.cases === 0 ? [] : (steering?.apply(batch) ?? [batch]));
    let ready = steering?.state ? undefined : ahead;
    let troubles = 0;
    for (let queue = steered(); queue.length > 0; ready = undefined) {
      if (!ready && this.mustStop()) return this.leaveOut(title);
      const state = steering?.state;
      const next = queue.shift() as Batch<Case>;
      const judgement = ready ?? (await this.decide(next));
      const { parts, rest } = judgement;
      const isKnown = (await this.take(title, judgement)) || parts.some(isSetAside);
      // A spoiled run hides some answers, which the new steering may reveal, so start the batch again.
      if (steering?.state !== state && parts.some(({ trouble }) => trouble)) queue = steered();
      else if (rest.length > 0 && (!isKnown || ++troubles < MOST_KNOWN_FAILURES)) queue.unshift(batchOf(problem, rest));
    }
  }

  /** Counts a judgement and investigates its failures. Returns whether a finding accounts for them. */
  async take(title: Text, judgement: Judgement<Case>): Promise<boolean> {
    const { judge, tally } = this.trial;
    tally.count(title, judgement);
    switch (judgement.status) {
      case "passed":
        return false;
      case "failed":
        for (const failure of judgement.failures) await this.investigate(failure);
        return true;
      case "unchecked": {
        const [hang] = judgement.reason === "short-timeout" && !this.mustStop() ? suspectsIn(judgement) : [];
        if (hang && (await this.investigate(hang))) return true;
        const last = hang ? await judge.decide(hang.batch) : judgement;
        // The input was only slow. Shrinking every slow input would take long, so the next must be twice as slow.
        if (hang) this.slowSeconds = 2 * Math.max(hang.seconds, ...last.parts.map(({ run }) => run.cpuSeconds));
        if (last.status !== "unchecked") return this.take(title, last);
        this.hasUnchargedTimeout ||= last.reason === "no-limit" && last.outcome.trouble === "timeout";
        tally.leaveUnchecked(last);
        return false;
      }
    }
  }

  /** Keeps a batch that exceeded a short timeout for `settlePostponed`. */
  postpone(batch: Batch<Case>): void {
    this.postponed.push(batch);
  }

  /** Judges the postponed batches with the usual patience, but only while the solver could still be AC. */
  async settlePostponed(title: Text): Promise<void> {
    const { faults, tally } = this.trial;
    for (const batch of this.postponed.splice(0))
      if (faults.found.length + tally.unchecked === 0) await this.examine(title, batch);
  }

  /** Judges a batch at the full limit. The time does not count against a stage that runs meanwhile. */
  async decideAside(batch: Batch<Case>): Promise<Judgement<Case>> {
    return this.offStageClock(await this.trial.judge.decide(batch));
  }

  /** Records as unchecked some inputs for which there was no time. */
  leaveOut(title: Text): void {
    const { faults, tally } = this.trial;
    if (faults.isClosed) return;
    tally.leaveUnchecked(this.isOver ? phrase.note.outOfDuration : phrase.note.cutShort(title));
  }

  private offStageClock(judgement: Judgement<Case>): Judgement<Case> {
    for (const part of judgement.parts) this.stageEnds += secondsSpent(part);
    return judgement;
  }

  private async investigate(suspect: Outcome<Case>): Promise<boolean> {
    const { judge, faults, steering } = this.trial;
    const before = judge.seconds;
    this.firstSuspect ??= suspect;
    const accounted = await faults.add(suspect);
    this.stageEnds += judge.seconds - before;
    judge.foldsCase = steering?.foldsCase ?? false;
    return accounted;
  }

  private decide(batch: Batch<Case>): Promise<Judgement<Case>> {
    const { judge, faults } = this.trial;
    const hasWaitedOnce = faults.knows("timeout") || (batch.isHeavy && this.hasUnchargedTimeout);
    const usual = batch.isHeavy ? undefined : Math.max(this.slowSeconds, secondsToSuspect(judge, batch));
    return judge.decide(batch, hasWaitedOnce ? 0 : usual, () => this.mustStop());
  }

  private mustStop(): boolean {
    return this.isOver || this.trial.judge.seconds > this.stageEnds;
  }
}
