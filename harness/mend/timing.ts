// Detects slow patches. An edit that switches off a program's memoisation can make it right, but hopelessly slow.

import { Judge } from "../judge/judge.ts";
import { type Outcome, outOfResources } from "../judge/outcome.ts";
import { type Batch, batchOf } from "../model/batch.ts";
import type { Input } from "../model/input.ts";
import type { Runtime, Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import type { Buildable } from "./mending.ts";
import { runOnce } from "./run-once.ts";

/** Enough for a few passes over the largest input, and too little for a cubic method. */
const FLOOR_SECONDS: Partial<Record<Runtime, number>> = { native: 0.25, java: 1.5 };
const INTERPRETED_FLOOR_SECONDS = 3;
const MUCH_SLOWER = 10;

/** Times patched programs against the original, on inputs where a program does all the work that it can. */
export class Timing {
  private constructor(
    private readonly session: Session,
    private readonly largest: Batch | undefined,
    /** The largest input that the original finishes quickly. */
    private readonly finished: Batch | undefined,
    private readonly allowed: number,
  ) {}

  /** `inputs` must be in order of growing size. */
  static async of(session: Session, original: Solver, inputs: readonly Input[]): Promise<Timing> {
    const batches = inputs.map((input) => batchOf(session.problem, input));
    const floor = FLOOR_SECONDS[original.runtime] ?? INTERPRETED_FLOOR_SECONDS;
    let last: Outcome | undefined;
    for (const batch of batches) {
      const outcome = await runOnce(new Judge(original, session), batch, floor);
      if (outOfResources(outcome)) break;
      last = outcome;
    }
    return new Timing(session, batches.at(-1), last?.batch, floor + MUCH_SLOWER * (last?.run.cpuSeconds ?? 0));
  }

  /** An edit of code that exists only for speed is timed on the largest input, even if the original is slow there. */
  async isSlow(patched: Buildable, touchesSpeed: boolean): Promise<boolean> {
    const batch = touchesSpeed ? this.largest : this.finished;
    if (!batch) return false;
    const solver = await patched.build("usual");
    return solver !== undefined && outOfResources(await runOnce(new Judge(solver, this.session), batch, this.allowed));
  }
}
