// One program of an audit, and how it does on tests.

import type { Text } from "../../../words/phrase.ts";
import { phrase } from "../../../words/phrase.ts";
import { Judge } from "../../judge/judge.ts";
import { hasFailure, isSetAside, verdictOf } from "../../judge/outcome.ts";
import type { Batch } from "../../model/batch.ts";
import { isExemptFromLimits } from "../../model/limits.ts";
import type { Failure } from "../../model/report.ts";
import type { Solver, Submission } from "../../model/solver.ts";
import { DoesNotCompile, Stopped } from "../../model/solver.ts";
import type { Session } from "../../session/session.ts";
import type { Claim } from "./claims.ts";

export interface AuditTest {
  readonly file: string;
  /** The batch always has its answer. */
  readonly batch: Batch;
}

export interface TestResults<Test> {
  readonly passed: Test[];
  readonly failed: { readonly test: Test; readonly verdict: Failure }[];
  /** The program's longest time on a test that it passed. */
  slowest: number;
}

/** A program is stopped after this many timeouts, as each takes the whole limit and the later tests are larger. */
const MOST_TIMEOUTS = 2;

export class AuditedProgram {
  readonly name: string;
  solver: Solver | undefined;
  /** Why the program was not run, or not run to the end. */
  trouble: Text | undefined;

  constructor(
    readonly submission: Submission,
    readonly claim?: Claim,
  ) {
    this.name = submission.name;
  }

  /** Whether the statement's limits apply to the program's language. */
  get isCompiled(): boolean {
    return this.solver !== undefined && !isExemptFromLimits(this.solver.runtime);
  }

  /**
   * Builds the program if need be, and runs a task on it. A failure to build or run sets `trouble`, and does not stop
   * the audit.
   */
  async work<T>(task: (solver: Solver) => Promise<T>): Promise<T | undefined> {
    if (this.trouble) return undefined;
    try {
      this.solver ??= (await this.submission.open()).solver;
      return await task(this.solver);
    } catch (error) {
      if (!(error instanceof DoesNotCompile || error instanceof Stopped)) throw error;
      this.trouble = error instanceof Stopped ? error.reason : phrase.audit.compileError;
      return undefined;
    } finally {
      await this.solver?.release?.();
    }
  }

  /** Runs each test whole, as a judge does, until `stopsAt` returns true. A test may be neither passed nor failed. */
  async runTests<Test extends Pick<AuditTest, "batch">>(
    sessionFor: (solver: Solver) => Session,
    tests: readonly Test[],
    stopsAt: (verdict: Failure) => boolean = () => false,
  ): Promise<TestResults<Test>> {
    const results: TestResults<Test> = { passed: [], failed: [], slowest: 0 };
    await this.work(async (solver) => {
      const judge = new Judge(solver, sessionFor(solver));
      for (const test of tests) {
        const outcome = await judge.runOnce(test.batch, judge.limits.cpuSeconds);
        if (isSetAside(outcome) || outcome.uncompared) continue;
        if (!hasFailure(outcome)) {
          results.passed.push(test);
          results.slowest = Math.max(results.slowest, outcome.run.cpuSeconds);
          continue;
        }
        results.failed.push({ test, verdict: verdictOf(outcome) });
        const timeouts = results.failed.filter(({ verdict }) => verdict === "TLE");
        if (stopsAt(verdictOf(outcome)) || timeouts.length === MOST_TIMEOUTS) return;
      }
    });
    return results;
  }
}
