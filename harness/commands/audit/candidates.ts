// The tests that an audit can propose: inputs that are known to be valid, with answers on which all the right programs
// agree.

import { parse } from "node:path";
import pLimit from "p-limit";
import { phrase } from "../../../words/phrase.ts";
import { Judge } from "../../judge/judge.ts";
import { Reference } from "../../judge/reference.ts";
import type { AuditReport } from "../../model/audit-report.ts";
import type { Batch } from "../../model/batch.ts";
import { batchOf } from "../../model/batch.ts";
import type { Input } from "../../model/input.ts";
import type { Observer } from "../../model/observer.ts";
import type { Finding } from "../../model/report.ts";
import type { Submission } from "../../model/solver.ts";
import { assumedOf } from "../../search/finding.ts";
import type { Oracle, Session } from "../../session/session.ts";
import { check } from "../check.ts";
import type { Calibration } from "./calibration.ts";
import { AuditedProgram } from "./program.ts";

export interface Candidate {
  readonly name: string;
  readonly batch: Batch;
}

/** With two references, an input on which either is wrong counts against nobody. */
const REFERENCES = 2;

/**
 * Multiples of the time limit. A new test must catch a slow program on a faster machine too. The search asks for more,
 * as a shrunk input only just exceeds the limit that it was shrunk under.
 */
export const LIMIT_FACTOR = { searching: 2, catching: 1.5 };

function isCertain({ assumed, verdict, unstable }: Finding): boolean {
  return assumed.length === 0 && verdict !== "CE" && !unstable;
}

export class Candidates {
  readonly all: Candidate[] = [];
  readonly disputes: AuditReport["disputes"] = [];
  /** The first of the right programs, and a session in which it alone is the reference. */
  readonly first: AuditedProgram;
  private readonly withFirst: Session;
  private readonly references: Oracle<unknown>;

  constructor(
    private readonly session: Session,
    private readonly calibration: Calibration,
    private readonly observer: Observer,
  ) {
    const referenceOf = (some: readonly AuditedProgram[]): Reference =>
      new Reference(
        session,
        some.flatMap(({ submission, solver }) => (solver ? { ...submission, solver } : [])),
      );
    [this.first] = calibration.right;
    this.withFirst = session.with({ reference: referenceOf([this.first]) });
    this.references = referenceOf(
      calibration.right.filter((one, at) => at === 0 || one.isCompiled).slice(0, REFERENCES),
    );
  }

  /** Inputs of every sort, the smallest first, on which the right programs agree. */
  async probes(): Promise<Batch[]> {
    const { withFirst, first, calibration } = this;
    const { problem } = withFirst;
    const made = (await problem.suite(withFirst)).tests.flatMap(({ group, input }) =>
      group ? batchOf(problem, input) : [],
    );
    const sampled = await first.work(async (solver) => {
      const judge = new Judge(solver, withFirst);
      const outcome = await judge.runOnce(calibration.tests[0].batch, judge.limits.cpuSeconds);
      return (await (await problem.mending()).screeningInputs(judge, outcome)).flat();
    });
    const small = (sampled ?? []).filter((batch) => !batch.answer && assumedOf(withFirst, batch).length === 0);
    // This answer is not verified with the sanitizers, as `add` verifies that of any input that becomes a candidate.
    const withAnswer = async (batch: Batch): Promise<Batch[]> => {
      const { isValid = true } = (await withFirst.validator?.ask(batch)) ?? {};
      const { expected } = (isValid && (await withFirst.reference?.answer(batch))) || {};
      return expected && problem.tokens(expected).length > 0 ? [batchOf(problem, batch.input(), expected)] : [];
    };
    const probes = (await pLimit(withFirst.settings.jobs).map([...small, ...made], withAnswer)).flat();
    return this.passedByAll(
      probes.sort((a, b) => problem.compare(a.input(), b.input())),
      false,
    );
  }

  /** Searches for a small input on which the program fails, starting from `given` if there is one, and adds it. */
  async addAgainst(
    { submission, solver }: AuditedProgram,
    given?: Input,
    name = `kills-${parse(submission.name).name}`,
  ): Promise<void> {
    const session =
      solver && this.calibration.sessionFor(solver, LIMIT_FACTOR.searching).with({ reference: this.references });
    const finding = session && (await this.search(session, submission, given));
    if (!finding) return;
    await this.add(name, this.session.problem.parse([finding.input], name));
  }

  /** Adds nothing unless the input is valid and its answer is verified. */
  async add(name: string, input: Input): Promise<Candidate | undefined> {
    const { problem, validator } = this.session;
    const bare = batchOf(problem, input);
    const key = problem.key(input);
    const known = this.all.find(({ batch }) => problem.key(batch.input()) === key);
    if (known || assumedOf(this.session, bare).length > 0 || (await validator?.ask(bare))?.isValid === false)
      return known;
    const answer = await this.withFirst.reference?.verifiedAnswer(bare);
    const [batch] = answer ? await this.passedByAll([batchOf(problem, input, answer)], true) : [];
    if (batch) this.all.push({ name, batch });
    return batch && this.all.at(-1);
  }

  async release(): Promise<void> {
    await Promise.all([this.withFirst.reference?.release(), this.references.release()]);
  }

  private async search(session: Session, submission: Submission, given?: Input): Promise<Finding | undefined> {
    const { results } = await check(session, [submission], {
      progress: this.observer.progress,
      trial: { effort: "quick", skipsDiagnosis: true, stopsAt: isCertain },
      ...(given && { corpus: [given], stages: () => [] }),
    });
    return results[0].findings.find(isCertain);
  }

  /** The batches that no right program fails. With `isTimed`, each compiled program must also keep to the limits. */
  private async passedByAll(batches: readonly Batch[], isTimed: boolean): Promise<Batch[]> {
    const { calibration, session, first } = this;
    const tests = batches.map((batch) => ({ batch }));
    const refused = await pLimit(session.settings.jobs).map(calibration.right, async (one) => {
      // A copy, so that trouble on these inputs does not undo the pass on the tests.
      const program = Object.assign(new AuditedProgram(one.submission), { solver: one.solver });
      const { failed } = await program.runTests(calibration.sessionFor, tests, (verdict) => verdict === "TLE");
      const wrong = failed.filter(({ verdict }) => verdict === "WA" || verdict === "RE");
      if (wrong.length > 0 && one !== first) await this.dispute(one, wrong[0].test.batch);
      return (isTimed && one.isCompiled ? failed : wrong).map(({ test }) => test.batch);
    });
    return batches.filter((batch) => !refused.some((some) => some.includes(batch)));
  }

  private async dispute({ name, submission, solver }: AuditedProgram, batch: Batch): Promise<void> {
    if (!solver || this.disputes.some((known) => known.solver === name)) return;
    const session = this.calibration.sessionFor(solver).with({ reference: this.withFirst.reference });
    const finding = await this.search(session, submission, batch.input());
    if (!finding) return;
    const message = phrase.report.sentences([finding.message, finding.detail ?? []].flat());
    this.disputes.push({ solver: name, reference: this.first.name, message, input: finding.input });
  }
}
