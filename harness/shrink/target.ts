import { inOrder } from "../judge/in-order.ts";
import type { Judge } from "../judge/judge.ts";
import type { Judgement } from "../judge/judgement.ts";
import { suspectsIn } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import { outOfResources } from "../judge/outcome.ts";
import { patienceFor } from "../judge/timeouts.ts";
import type { Input, OnInput } from "../model/input.ts";
import { COST } from "../model/input.ts";
import type { Problem } from "../problem.ts";
import type { Accepts } from "./same-fault.ts";
import type { Worsening } from "./worsening.ts";
import { shareOfLimit } from "./worsening.ts";

/** Yields inputs that may be smaller, boldest first. One that is not smaller, or not valid, is dropped. */
export type Pass<Case = unknown> = OnInput<Case, Iterable<Input<Case>>>;

const PER_PROCESS = 200;
/** The budget of one descent. */
const BUDGET = { cost: 150_000_000, referenceSeconds: 30, seconds: Number.POSITIVE_INFINITY };
/** Confirming a hang takes the whole limit, so shrinking it gets only a share of the limit. */
const HANGING = { shareOfLimit: 0.25, leastSeconds: 1.5 };
/** The runs after the first failure are wasted, so more at once would gain little. */
const MOST_AT_ONCE = 4;

interface TargetOptions<Case> {
  /** Whether candidates may share a process, because the fault does not depend on what came before. */
  readonly packs: boolean;
  /** How many runs a candidate must pass. By default, one. */
  readonly tries?: number;
  /** Given if a slow candidate can be repeated later, and so need only take `shareOfLimit` to count as a hang. */
  readonly worsening?: Worsening<Case>;
  /** Told of each smaller failure, so that an interrupted shrink loses nothing. */
  improved?(outcome: Outcome<Case>): void;
}

/** The fault that a shrink must stay on, and the smallest failure with it so far. */
export class ShrinkTarget<Case> {
  /** The smallest wrong answer or crash that was not accepted. */
  rejected: Outcome<Case> | undefined;
  private readonly problem: Problem<Case>;
  private readonly patience: number;
  private readonly tried = new Set<string>();
  private left: typeof BUDGET & { runs: number; hangingSeconds: number };
  /** Runs that were started ahead, and are no longer wanted. */
  private readonly abandoned: Promise<unknown>[] = [];

  constructor(
    readonly judge: Judge<Case>,
    public best: Outcome<Case>,
    private readonly accepts: Accepts<Case>,
    readonly options: TargetOptions<Case>,
  ) {
    this.problem = judge.problem;
    this.patience = patienceFor(best);
    this.left = this.fullBudget();
  }

  /** Applies every pass until none helps. Returns false if the budget ran out first. */
  async descend(from: Outcome<Case> = this.best): Promise<boolean> {
    this.adopt(from);
    this.left = this.fullBudget();
    let input = from.batch.input();
    await this.awaitingAbandoned(async () => {
      for (let before: Input<Case> | undefined; before !== input; ) {
        before = input;
        for (const pass of this.problem.passes(() => input))
          while (await this.step(input, pass(input))) input = this.best.batch.input();
      }
    });
    return !this.isOutOfBudget;
  }

  /** Sets `best` to the first candidate smaller than `input` that shows the fault. Returns whether there was one. */
  takeFirst(input: Input<Case>, candidates: Iterable<Input<Case>>): Promise<boolean> {
    return this.awaitingAbandoned(() => this.step(input, candidates));
  }

  /** The failure of this input alone, if it shows the fault. */
  async failureOf(input: Input<Case>, ahead?: Judgement<Case>): Promise<Outcome<Case> | undefined> {
    for (let tries = 0; tries < (this.options.tries ?? 1); tries++) {
      for (const outcome of suspectsIn(await this.ask(input, tries === 0 ? ahead : undefined))) {
        if (await this.accepts(outcome, (control) => this.ask(control))) return outcome;
        const isSmallest = this.problem.compare(outcome.batch.input(), (this.rejected ?? this.best).batch.input()) < 0;
        if (isSmallest && !outOfResources(outcome)) this.rejected = outcome;
      }
    }
    return undefined;
  }

  private awaitingAbandoned<T>(work: () => Promise<T>): Promise<T> {
    return work().finally(() => Promise.all(this.abandoned.splice(0)));
  }

  /** Later candidates run ahead on idle cores. They count only when their turn comes, so no result depends on the cores. */
  private async step(input: Input<Case>, candidates: Iterable<Input<Case>>): Promise<boolean> {
    const { solver, session } = this.judge;
    const { cost } = this.best.batch;
    const packs = this.options.packs && cost <= 10 * COST.small;
    // A function in this process may keep state between calls, and a large candidate is costly just to make.
    const runsAhead = !packs && solver.call !== undefined && cost <= COST.large;
    const started = inOrder(
      this.untried(input, candidates, packs ? PER_PROCESS : 1),
      runsAhead ? Math.min(MOST_AT_ONCE, session.settings.jobs) : 1,
      async (group) => ({ group, ahead: packs ? undefined : await this.decide([...group.values()][0]) }),
    );
    try {
      for (let next = await started.next(); !next.done; next = await started.next()) {
        const { group, ahead } = next.value;
        const inputs = [...group.values()];
        const failure = await (packs ? this.firstAmong(inputs.flat()) : this.failureOf(inputs[0], ahead));
        if (failure) this.adopt(failure);
        if (failure || this.isOutOfBudget) return failure !== undefined;
        for (const key of group.keys()) this.tried.add(key);
      }
      return false;
    } finally {
      this.abandoned.push(started.return(undefined));
    }
  }

  private *untried(
    above: Input<Case>,
    candidates: Iterable<Input<Case>>,
    groupSize: number,
  ): Iterable<Map<string, Input<Case>>> {
    const { problem } = this;
    let group = new Map<string, Input<Case>>();
    for (const candidate of this.isOutOfBudget ? [] : candidates) {
      if (candidate.length === 0 || problem.compare(candidate, above) >= 0) continue;
      const key = problem.key(candidate);
      if (!this.tried.has(key) && problem.isValid(candidate)) group.set(key, candidate);
      if (group.size < groupSize) continue;
      yield group;
      group = new Map();
    }
    if (group.size > 0) yield group;
  }

  /** One clean run rules out many single queries. A query that fails in it is taken only if it also fails alone. */
  private async firstAmong(singles: Input<Case>): Promise<Outcome<Case> | undefined> {
    if (singles.length === 0 || this.isOutOfBudget) return undefined;
    if (singles.length === 1) return this.failureOf(singles);
    const judgement = await this.ask(singles);
    for (const { batch, trouble, wrong } of suspectsIn(judgement)) {
      for (const single of trouble ? batch.input() : wrong.map((at) => batch.input()[at])) {
        const failure = await this.firstAmong([single]);
        if (failure) return failure;
      }
    }
    return this.firstAmong(judgement.rest);
  }

  private decide(input: Input<Case>): Promise<Judgement<Case>> {
    const mayWorsen = this.best.trouble === "timeout" && this.options.worsening?.applies(input);
    return this.judge.decide(input, mayWorsen ? shareOfLimit(this.judge) : this.patience);
  }

  private async ask(input: Input<Case>, ahead?: Judgement<Case>): Promise<Judgement<Case>> {
    const { left } = this;
    const isHang = this.best.trouble === "timeout";
    const judgement = ahead ?? (await this.decide(input));
    left.runs--;
    left.cost -= this.problem.size(input).cost;
    for (const { trouble, seconds, run, referenceSeconds } of judgement.parts) {
      // Near the end of a hang's shrink, the candidates that finish are nearly as slow as those that do not.
      left.hangingSeconds -= trouble === "timeout" ? seconds : isHang ? run.cpuSeconds : 0;
      left.referenceSeconds -= referenceSeconds;
      left.seconds -= referenceSeconds + run.cpuSeconds;
    }
    return judgement;
  }

  private adopt(failure: Outcome<Case>): void {
    this.best = failure;
    this.options.improved?.(failure);
  }

  private fullBudget(): ShrinkTarget<Case>["left"] {
    const { startsFast, limits } = this.judge;
    const hangingSeconds = Math.max(HANGING.leastSeconds, HANGING.shareOfLimit * limits.cpuSeconds);
    return { ...BUDGET, runs: startsFast ? 6000 : 200, hangingSeconds, ...this.problem.shrinkBudget };
  }

  private get isOutOfBudget(): boolean {
    return Object.values(this.left).some((left) => left <= 0);
  }
}
