// What a patch must pass to be complete: it mends the finding, passes a fresh check, and adds no fault of any kind.

import { phrase, type Text } from "../../words/phrase.ts";
import { allEnded } from "../judge/in-order.ts";
import { Judge } from "../judge/judge.ts";
import type { Outcome } from "../judge/outcome.ts";
import type { Buildable, Checked, Checker, Mending } from "../mend/mending.ts";
import { failureOf, isMendable } from "../mend/scope.ts";
import { batchOf } from "../model/batch.ts";
import type { Input } from "../model/input.ts";
import type { Finding, Result } from "../model/report.ts";
import { Interrupted, type Solver, type Submission } from "../model/solver.ts";
import { findingOf } from "../search/finding.ts";
import { Session } from "../session/session.ts";
import { addedFault, addedUndefinedBehaviour, RUN_SECONDS } from "./added-faults.ts";
import { check } from "./check.ts";

const CHECK_SECONDS = 180;
const SANITIZED_BUILD_DELAY_MS = 500;
/** An unstable failure is retried for this many times the runs that it took, on average, to show. */
const UNSTABLE_RUNS_FACTOR = 6;

export class PatchChecker implements Checker {
  /** Each patch is checked with a seed that neither the program nor any other patch has met. */
  private seed: number;
  private readonly timeLimit: number;

  constructor(
    private readonly session: Session,
    private readonly mending: Mending,
    private readonly submission: Submission,
    private readonly finding: Finding,
  ) {
    this.seed = session.settings.seed;
    this.timeLimit = Math.min(RUN_SECONDS, session.settings.timeLimit ?? RUN_SECONDS);
  }

  async passesFinding(program: Buildable, patience?: number): Promise<boolean> {
    const { input, mode } = failureOf(this.session.problem, this.finding);
    const solver = await program.build(mode);
    if (!solver) return false;
    const judge = new Judge(solver, this.session);
    const { unstable } = this.finding;
    for (let runs = unstable ? (UNSTABLE_RUNS_FACTOR * unstable.runs) / unstable.failed : 1; runs > 0; runs--) {
      const judgement = await judge.decide(input, patience);
      // If the input is too large for the reference, a crash counts as mended once the program finishes.
      if (judgement.status !== "passed" && !(judgement.status === "unchecked" && judgement.reason === "uncompared"))
        return false;
    }
    return true;
  }

  async check(original: Buildable, patched: Buildable, known: readonly Input[]): Promise<Checked> {
    const { session, mending } = this;
    const { problem } = session;
    const [before, after] = await Promise.all([original.build("usual"), patched.build("usual")]);
    if (!before || !after || !(await this.passesFinding(patched)))
      return { complete: false, tested: phrase.mend.onlyTheFinding, left: phrase.mend.notMended };

    // Most wrong patches fail at once. If this one does not, start its sanitized build while the check goes on.
    let building: Promise<unknown> | undefined;
    const timer = setTimeout(() => {
      building = Promise.allSettled([patched.build("sanitized")]);
    }, SANITIZED_BUILD_DELAY_MS);
    const result = await this.checkAfresh(after, patched, known).finally(() => {
      clearTimeout(timer);
      return building;
    });
    const { findings, reason, queries, unchecked } = result;
    const tested = mending.describeCheck(queries, this.seed);
    const failure = findings.find((finding) => isMendable(problem, finding));
    if (failure)
      return {
        complete: false,
        failure: failureOf(problem, failure),
        tested,
        left: phrase.mend.stillFails(failure.verdict, failure.message),
      };
    if (queries === 0) return { complete: false, tested, left: phrase.mend.unfinished };

    // After a timeout the search keeps to smaller inputs. Even under --no-large, a patch must not spoil the large ones.
    const ranLarge = session.settings.large && findings.length === 0;
    const fullSize = mending.fullSize(session);
    const slowInputs = findings.map((finding) => () => batchOf(problem, failureOf(problem, finding).input));
    const inputs = [...slowInputs, ...(ranLarge ? [] : fullSize)];
    // Waiting out the limit takes one core, so the sanitizers have the others meanwhile.
    const [{ added, hasGaps }, overflow] = await allEnded([
      addedFault(session, before, after, inputs),
      addedUndefinedBehaviour(session, original, patched, [...mending.small(session), ...fullSize]),
    ]);
    const fault = added ?? overflow;
    if (fault) return this.withAddedFault(fault, after, tested);
    if (reason) return { complete: false, unchecked: true, tested, left: phrase.mend.unfinished };
    return {
      complete: true,
      tested: mending.describeCheck(queries, this.seed, ranLarge),
      left: this.whatIsLeft(findings, hasGaps || unchecked > 0),
    };
  }

  private async checkAfresh(solver: Solver, patched: Buildable, known: readonly Input[]): Promise<Result> {
    const { session: outer, submission, timeLimit } = this;
    const settings = { ...outer.settings, seed: ++this.seed, timeLimit, shard: undefined, duration: undefined };
    const session = new Session(
      outer.problem,
      settings,
      AbortSignal.any([outer.signal, AbortSignal.timeout(CHECK_SECONDS * 1000)]),
      outer.user,
    );
    const { reference, validator, checker, generators } = outer;
    Object.assign(session, { reference, validator, checker, generators });
    const openSanitized = (): Promise<Solver | undefined> => patched.build("sanitized");
    const open: Submission["open"] = async () => ({ solver, notes: [] });
    const { results } = await check(
      session,
      [{ ...submission, open, openSanitized: submission.openSanitized && openSanitized }],
      {
        corpus: known,
        trial: { effort: "brief", skipsDiagnosis: true, stopsAt: (finding) => isMendable(outer.problem, finding) },
        stages: this.mending.stages,
      },
    ).finally(() => session.close());
    if (outer.signal.aborted) throw new Interrupted();
    return results[0];
  }

  private withAddedFault(outcome: Outcome, solver: Solver, tested: Text): Checked {
    const { problem } = this.session;
    const minimality = { level: "partial", scope: phrase.scope.once } as const;
    const finding = findingOf(new Judge(solver, this.session), { outcome, minimality });
    return {
      complete: false,
      breaks: true,
      slow: finding.verdict === "TLE",
      failure: isMendable(problem, finding) ? failureOf(problem, finding) : undefined,
      tested,
      left: this.mending.describeAdded(finding, outcome.batch.input()),
    };
  }

  private whatIsLeft(findings: readonly Finding[], hasGaps: boolean): Text | undefined {
    const has = (verdict: string): boolean => findings.some((finding) => finding.verdict === verdict);
    const left = [
      has("TLE") ? phrase.mend.stillSlow(this.timeLimit) : has("MLE") ? phrase.mend.stillLarge : [],
      hasGaps ? phrase.mend.unchecked : [],
    ].flat();
    return left.length > 0 ? phrase.report.sentences(left) : undefined;
  }
}
