import { countCells, type Input } from "../../puzzle/board.ts";
import { SMALL_CELLS } from "../../puzzle/rules.ts";
import { compareSize, largestBoard } from "../../puzzle/size.ts";
import type { Patience } from "../judge/adaptive-timeout.ts";
import type { Examiner } from "../judge/judge.ts";
import type { Outcome } from "../judge/outcome.ts";
import { fairAndNew } from "./candidates.ts";
import { passesFor } from "./passes.ts";

/** The fault that a shrink must stay on. */
export interface ShrinkTarget {
  /** Whether a run shows this same fault. */
  shows(outcome: Outcome): Promise<boolean>;
  /** Whether candidates may share a process, because the fault does not depend on what came before. */
  readonly packs: boolean;
  readonly patience: Patience;
  /** How many runs a candidate must pass. By default, one. */
  readonly tries?: number;
  /** Told of each smaller case, so that an interrupted shrink loses nothing. */
  improved(outcome: Outcome): void;
}

export interface Shrunk {
  readonly best: Outcome;
  /** Whether it ended because no step was left, and not for lack of budget. */
  readonly settled: boolean;
}

const PER_PROCESS = 200;
const CELL_BUDGET = 300_000_000;
const TIMEOUT_BUDGET = 60;

class Descent {
  private readonly isNew: (input: Input) => boolean;
  private runsLeft: number;
  private cellsLeft = CELL_BUDGET;
  private timeoutsLeft = TIMEOUT_BUDGET;

  constructor(
    private readonly examiner: Examiner,
    private readonly target: ShrinkTarget,
    private best: Outcome,
  ) {
    this.isNew = fairAndNew(examiner.session.settings.rules);
    this.runsLeft = examiner.startsFast ? 6000 : 200;
  }

  async run(farEnough: (input: Input) => boolean): Promise<Shrunk> {
    const current = (): Input => this.best.batch.input();
    for (let before: Outcome | undefined; before !== this.best; ) {
      before = this.best;
      for (const pass of passesFor(current)) {
        while (!farEnough(current()) && (await this.step(pass(current())))) this.target.improved(this.best);
        if (this.spent || farEnough(current())) return { best: this.best, settled: false };
      }
    }
    return { best: this.best, settled: true };
  }

  private get spent(): boolean {
    return this.runsLeft <= 0 || this.cellsLeft <= 0 || this.timeoutsLeft <= 0;
  }

  /** Takes the first candidate that is smaller and shows the fault. */
  private async step(candidates: Iterable<Input>): Promise<boolean> {
    const input = this.best.batch.input();
    const groupSize = this.target.packs && largestBoard(input) <= 10 * SMALL_CELLS ? PER_PROCESS : 1;
    let group: Input[] = [];
    for (const candidate of candidates) {
      if (candidate.length === 0 || compareSize(candidate, input) >= 0) continue;
      group.push(candidate);
      if (group.length < groupSize) continue;
      if (await this.takeFirst(group)) return true;
      if (this.spent) return false;
      group = [];
    }
    return this.takeFirst(group);
  }

  private async takeFirst(candidates: readonly Input[]): Promise<boolean> {
    const fresh = candidates.filter((candidate) => this.isNew(candidate));
    return fresh.length > 0 && this.bisect(fresh);
  }

  private async ask(input: Input): Promise<Outcome> {
    const outcome = await this.examiner.try(input, this.target.patience);
    this.runsLeft--;
    this.cellsLeft -= countCells(input);
    if (outcome.trouble === "timeout") this.timeoutsLeft--;
    return outcome;
  }

  /** One clean run clears a whole group. Only a candidate that failed alone is ever taken. */
  private async bisect(group: readonly Input[]): Promise<boolean> {
    if (this.spent) return false;
    let outcome = await this.ask(group.flat());
    for (let tries = this.target.tries ?? 1; tries > 1 && !outcome.failed; tries--)
      outcome = await this.ask(group.flat());
    if (!outcome.failed) return false;
    if (group.length === 1) {
      if (!(await this.target.shows(outcome))) return false;
      this.best = outcome;
      return true;
    }
    const oneQueryEach = outcome.expected.length === group.length;
    const middle = group.length >> 1;
    const parts =
      !outcome.trouble && oneQueryEach
        ? outcome.wrong.map((at) => [group[at]])
        : [group.slice(0, middle), group.slice(middle)];
    for (const part of parts) if (await this.bisect(part)) return true;
    return false;
  }
}

/** Applies every pass until none helps, or until the input is `farEnough` down for another method to take over. */
export function shrinkGreedily(
  examiner: Examiner,
  target: ShrinkTarget,
  start: Outcome,
  farEnough: (input: Input) => boolean = () => false,
): Promise<Shrunk> {
  return new Descent(examiner, target, start).run(farEnough);
}
