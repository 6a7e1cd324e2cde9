// `grade`: runs `regress` with one submission for each student, and scores the results.

import { phrase, type Text } from "../../words/phrase.ts";
import { digest } from "../digest.ts";
import type { Assignment } from "../grade/assign.ts";
import { type Candidate, type Choice, candidatesOf, choose, SHOWN_FILES } from "../grade/choose-program.ts";
import type { Student } from "../grade/roster.ts";
import type { Credit } from "../grade/score.ts";
import { Scorer } from "../grade/score.ts";
import type { Observer } from "../model/observer.ts";
import type { Change, Grade, Report, Result } from "../model/report.ts";
import { Inconclusive, identityOf, NothingToRun, type Solver, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import type { Suite } from "../store/test-case.ts";
import type { RegressOptions } from "./regress.ts";
import { regress } from "./regress.ts";

/**
 * A student's submission, under the student's name. Which of their files is the program is decided when it is opened.
 */
export class StudentSubmission implements Submission {
  readonly name: string;
  language?: string;
  private choice?: { program: string; left: Choice["left"]; source?: string };

  constructor(
    private readonly student: Student,
    private readonly session: Session,
    /** In a course, which of the programs are for this problem. */
    private readonly assignment?: Assignment,
  ) {
    this.name = student.name;
  }

  identity(): string {
    return digest(...this.candidates().map(({ name, submission }) => identityOf(submission) ?? name));
  }

  async open(): Promise<{ solver: Solver; notes: Text[] }> {
    const { programs, unplaced = [] } = this.assignment ?? {};
    if (programs?.length === 0 && this.student.lost.length === 0) {
      if (unplaced.length > 0) throw new Inconclusive(phrase.grade.unplaced(unplaced));
      const all = candidatesOf(this.student, this.session).map(({ name }) => name);
      const others = this.student.files.flatMap(({ name }) => (all.includes(name) ? [] : name));
      const found =
        others.length > 0 ? [phrase.grade.nothingAmong(others.slice(0, SHOWN_FILES), others.length - SHOWN_FILES)] : [];
      if (all.length > 0)
        throw new NothingToRun(phrase.grade.missing(phrase.report.clauses([phrase.grade.noneForProblem, ...found])));
    }
    const { taken, left } = await choose(this.student, this.candidates(), this.session);
    const { name, submission } = taken;
    this.choice = { program: name, left, source: identityOf(submission) };
    this.language = submission.language;
    return submission.open();
  }

  graded(result: Result, marks: Pick<Grade, "score" | "groups">): Result {
    const { program = null, left = [], source } = this.choice ?? {};
    const reasons = left.map(({ name, sampleResult }) => phrase.report.aside(name, phrase.sampleResult[sampleResult]));
    const taken = program && left.length > 0 ? [phrase.grade.taken(program, reasons)] : [];
    const unopened = result.verdict === "MISSING" ? [] : this.student.troubles.map(phrase.grade.unopened);
    // Findings from before the tests stopped are kept, but they do not decide the verdict.
    const isUnfinished = !result.failedCases && result.findings.length > 0;
    return {
      ...result,
      verdict: isUnfinished ? "INCOMPLETE" : result.verdict,
      notes: [this.assignment?.note ?? [], taken, result.notes].flat(),
      warnings: [...unopened, ...result.warnings],
      grade: { program, ...marks, left: left.map(({ name }) => name), source },
    };
  }

  private candidates(): Candidate[] {
    return candidatesOf(this.student, this.session).filter(
      ({ name }) => this.assignment?.programs.includes(name) ?? true,
    );
  }
}

/** To `regress`, a solver that still fails is unchanged. A student who passes more tests has improved. */
function withProgress(change: Change): Change {
  return change.status === "unchanged" && change.mended.length > 0 ? { ...change, status: "improved" } : change;
}

export async function grade(
  session: Session,
  submissions: readonly StudentSubmission[],
  suite: Suite,
  options: Pick<RegressOptions, "baseline"> & Observer = {},
): Promise<Report> {
  const scorer = new Scorer(session.problem, suite);
  const credits = new Map(submissions.map(({ name }) => [name, new Map<string, Credit>()]));
  const report = await regress(session, submissions, suite, {
    ...options,
    skipsSlowRuns: true,
    failed: (student, test, judgement) => credits.get(student)?.set(test.id, scorer.creditFor(test, judgement)),
  });
  const results = submissions.flatMap((one) => {
    const result = report.results.find(({ solver }) => solver === one.name);
    return result ? one.graded(result, scorer.scoreOf(result, credits.get(one.name) ?? new Map())) : [];
  });
  return { ...report, command: "grade", groups: scorer.groups, results, changes: report.changes?.map(withProgress) };
}
