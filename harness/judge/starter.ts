// When a run may start warm, and when it must have a plain new process.

import type { Batch } from "../model/batch.ts";
import { COST } from "../model/input.ts";
import type { Limits, Run, Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";

/** Beside a run that takes longer than this, the start hardly counts. */
const MOST_SECONDS = 0.25;
/** The first few runs go both ways, as do the first few with a given answer, and then one in so many. */
const CROSS_CHECKS = { first: 2, answered: 4, every: 500 };

export class Starter {
  private readonly ahead = new WeakMap<Batch, Promise<Run | undefined>>();
  /** The batches that have run out of time when warm. */
  private readonly slow = new WeakSet<Batch>();
  private runs = 0;
  private answered = 0;
  private isTrusted = true;

  constructor(
    private readonly solver: Solver,
    private readonly session: Session,
  ) {}

  /** A problem with answers of its own packs so many cases in a run that the start costs little. */
  get mayStartWarm(): boolean {
    return this.isTrusted && this.solver.runWarm !== undefined && !this.session.problem.answer;
  }

  plain(batch: Batch, limits: Limits): Promise<Run> {
    return this.session.onCore(() => this.solver.run(batch, limits));
  }

  /** Starts warm runs of those that can have one, one after another on one core, and keeps them for `cheapest`. */
  runAhead(batches: readonly Batch[], limits: Limits): void {
    const eligible = batches.filter((batch) => this.mayStartWarm && batch.cost <= COST.large && !this.slow.has(batch));
    if (eligible.length === 0) return;
    const brief = { ...limits, cpuSeconds: Math.min(limits.cpuSeconds, MOST_SECONDS) };
    // What has stopped these stops the plain run that follows too.
    const runs = Promise.resolve(this.solver.runWarm?.(eligible, brief)).catch(() => undefined);
    for (const [at, batch] of eligible.entries())
      this.ahead.set(
        batch,
        runs.then((all) => all?.[at]),
      );
  }

  /**
   * A run that `isWarm` may clear the program, but nothing may be held against it until a plain run has shown the same.
   * It times out only if the time is `isShort`, which proves nothing either way.
   */
  async cheapest(batch: Batch, limits: Limits, isShort = false): Promise<Run> {
    if (!this.ahead.has(batch)) this.runAhead([batch], limits);
    const warm = await this.ahead.get(batch);
    this.ahead.delete(batch);
    if (warm?.ending === "timeout") this.slow.add(batch);
    if (warm?.ending !== "finished" || !this.isTrusted)
      return warm?.ending === "timeout" && isShort && limits.cpuSeconds <= MOST_SECONDS
        ? warm
        : this.plain(batch, limits);
    const isCrossChecked = batch.answer
      ? ++this.answered <= CROSS_CHECKS.answered
      : ++this.runs <= CROSS_CHECKS.first || this.runs % CROSS_CHECKS.every === 0;
    return isCrossChecked ? this.confirm(batch, limits, warm) : warm;
  }

  /** A plain run. If it differs from the warm one, all later runs are plain. */
  async confirm(batch: Batch, limits: Limits, warm: Run): Promise<Run> {
    const run = await this.plain(batch, limits);
    if (run.ending !== "finished" || Buffer.compare(run.output, warm.output) !== 0) this.isTrusted = false;
    return run;
  }
}
