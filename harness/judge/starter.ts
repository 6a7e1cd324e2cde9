// Chooses between a warm start, from a program that is already loaded, and a plain new process.

import type { Batch } from "../model/batch.ts";
import { COST } from "../model/input.ts";
import type { Limits, Run, Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";

/** The timeout of a warm run. For a longer run, a cheaper start gains little. */
const MOST_SECONDS = 0.25;
/**
 * Warm runs that are checked against a plain run: the first few, the first few with a known answer, and then one in
 * `every`.
 */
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

  /** A problem with built-in answers packs so many cases into a run that the start costs little. */
  get mayStartWarm(): boolean {
    return this.isTrusted && this.solver.runWarm !== undefined && !this.session.problem.answer;
  }

  plain(batch: Batch, limits: Limits): Promise<Run> {
    return this.session.onCore(() => this.solver.run(batch, limits));
  }

  /** Starts warm runs of the eligible batches, in turn on one core, and keeps the results for `cheapest`. */
  runAhead(batches: readonly Batch[], limits: Limits): void {
    const eligible = batches.filter((batch) => this.mayStartWarm && batch.cost <= COST.large && !this.slow.has(batch));
    if (eligible.length === 0) return;
    const brief = { ...limits, cpuSeconds: Math.min(limits.cpuSeconds, MOST_SECONDS) };
    // An error here is thrown again by the plain run that follows.
    const runs = Promise.resolve(this.solver.runWarm?.(eligible, brief)).catch(() => undefined);
    for (const [at, batch] of eligible.entries())
      this.ahead.set(
        batch,
        runs.then((all) => all?.[at]),
      );
  }

  /**
   * A warm run if possible, and otherwise a plain one. A warm run may pass a solver, but a failure counts only once a
   * plain run has shown it too.
   * A warm timeout is returned only if the timeout `isShort`, and so proves nothing anyway.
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
