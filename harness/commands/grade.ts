// `regress`, with one submission for each student.

import { phrase, type Text } from "../../words/phrase.ts";
import { digest } from "../digest.ts";
import { type Candidate, type Choice, candidatesOf, choose } from "../grade/choose-program.ts";
import type { Student } from "../grade/roster.ts";
import { scoreOf } from "../grade/score.ts";
import type { Observer } from "../model/observer.ts";
import type { CaseSummary, Change, Report, Result } from "../model/report.ts";
import { identityOf, type Solver, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import type { Baseline } from "../store/baseline.ts";
import type { TestCase } from "../store/test-case.ts";
import { regress } from "./regress.ts";

/** Whichever program a student handed in, under the student's name. It is chosen when it is opened. */
export class Handed implements Submission {
  readonly name: string;
  language?: string;
  private choice?: { program: string; left: Choice["left"]; source?: string };

  constructor(
    private readonly student: Student,
    private readonly session: Session,
  ) {
    this.name = student.name;
  }

  identity(): string {
    return digest(...this.candidates().map(({ name, submission }) => identityOf(submission) ?? name));
  }

  async open(): Promise<{ solver: Solver; notes: Text[] }> {
    const { taken, left } = await choose(this.student, this.candidates(), this.session);
    const { name, submission } = taken;
    this.choice = { program: name, left, source: identityOf(submission) };
    this.language = submission.language;
    return submission.open();
  }

  graded(result: Result, cases: readonly CaseSummary[]): Result {
    const { program = null, left = [], source } = this.choice ?? {};
    const reasons = left.map(({ name, showing }) => phrase.report.aside(name, phrase.showing[showing]));
    const taken = program && left.length > 0 ? [phrase.grade.taken(program, reasons)] : [];
    const unopened = result.verdict === "MISSING" ? [] : this.student.troubles.map(phrase.grade.unopened);
    // What was found before the tests stopped is kept, but it is no mark.
    const isUnfinished = !result.failedCases && result.findings.length > 0;
    return {
      ...result,
      verdict: isUnfinished ? "INCOMPLETE" : result.verdict,
      notes: [...taken, ...result.notes],
      warnings: [...unopened, ...result.warnings],
      grade: { program, ...scoreOf(result, cases), left: left.map(({ name }) => name), source },
    };
  }

  private candidates(): Candidate[] {
    return candidatesOf(this.student, this.session);
  }
}

/** To `regress`, a solver that still fails is unchanged. A student who fails less has got somewhere. */
function withProgress(change: Change): Change {
  return change.status === "unchanged" && change.mended.length > 0 ? { ...change, status: "improved" } : change;
}

export async function grade(
  session: Session,
  handed: readonly Handed[],
  cases: readonly TestCase[],
  baseline?: Baseline,
  observer: Observer = {},
): Promise<Report> {
  // One timeout settles the points of its group, and each further one would hold up the class.
  const report = await regress(session, handed, cases, baseline, observer, () => undefined);
  const results = handed.flatMap((one) => {
    const result = report.results.find(({ solver }) => solver === one.name);
    return result ? one.graded(result, report.cases ?? []) : [];
  });
  return { ...report, command: "grade", results, changes: report.changes?.map(withProgress) };
}
