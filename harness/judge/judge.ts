import { type Answers, EITHER } from "../../puzzle/answer.ts";
import type { Input } from "../../puzzle/board.ts";
import { type Batch, batchOf } from "../model/batch.ts";
import { limitsFor } from "../model/limits.ts";
import type { Limits, Run, Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { AdaptiveTimeout, type Patience } from "./adaptive-timeout.ts";
import { compare, type Outcome } from "./outcome.ts";

const otherTruths = new WeakMap<Batch, Promise<Answers>>();

async function askOtherTruth(session: Session, name: string, solver: Solver, batch: Batch): Promise<Answers> {
  const run = await session.onCore(() => solver.run(batch, limitsFor(solver, session.settings)));
  const { trouble, wrong } = compare(run, batch.expected);
  if (trouble) {
    session.notes.add(
      `Warning: ${name}, the --against solver, failed (${trouble}) on some inputs, so answers to those were not compared.`,
    );
    return batch.expected.map(() => EITHER);
  }
  if (wrong.length > 0)
    session.notes.add(
      `Warning: ${name}, the --against solver, disagrees with the reference, so a finding may be its fault.`,
    );
  const answers = batch.expected.slice();
  for (const position of wrong) answers[position] ^= 1;
  return answers;
}

/** Runs one solver on inputs and sets each run against the truth. */
export class Examiner {
  readonly limits: Limits;
  readonly pace: AdaptiveTimeout;
  /** Set once wrong letter case is reported, so that it hides nothing else. */
  foldsCase = false;
  /** Over inputs of one board, since enough boards make any program slow. */
  slowestSeconds = 0;
  peakMb: number | undefined;

  constructor(
    readonly session: Session,
    readonly solver: Solver,
  ) {
    this.limits = limitsFor(solver, session.settings);
    this.pace = new AdaptiveTimeout(this.limits.cpuSeconds, this.startsFast);
  }

  /** Whether a fresh run costs about a millisecond, and not a runtime's start. */
  get startsFast(): boolean {
    return this.solver.runtime !== "java" && this.solver.runtime !== "interpreted";
  }

  batch(input: Input): Batch {
    return batchOf(input, this.session.settings.rules);
  }

  async try(what: Batch | Input, patience: Patience = "usual"): Promise<Outcome> {
    const batch = "expected" in what ? what : this.batch(what);
    const expected = await this.truthOf(batch);
    let seconds = 0;
    const run = await this.session.onCore(() => {
      seconds = this.pace.limit(batch, patience);
      return this.solver.run(batch, { ...this.limits, cpuSeconds: seconds });
    });
    this.note(batch, run, seconds);
    const comparison = compare(run, expected, this.foldsCase);
    return {
      ...comparison,
      batch,
      run,
      seconds,
      expected,
      failed: comparison.trouble !== undefined || comparison.wrong.length > 0,
    };
  }

  private note(batch: Batch, run: Run, seconds: number): void {
    if (run.ending === "finished") this.pace.learn(batch, run.cpuSeconds);
    if (batch.boards > 1 || (run.ending === "timeout" && seconds < this.limits.cpuSeconds)) return;
    this.slowestSeconds = Math.max(this.slowestSeconds, run.cpuSeconds);
    if (run.peakMb !== undefined) this.peakMb = Math.max(this.peakMb ?? 0, run.peakMb);
  }

  private truthOf(batch: Batch): Answers | Promise<Answers> {
    const { truth } = this.session;
    if (!truth) return batch.expected;
    const answers = otherTruths.get(batch) ?? askOtherTruth(this.session, truth.name, truth.solver, batch);
    otherTruths.set(batch, answers);
    return answers;
  }
}
