import { grade, StudentSubmission } from "../../harness/commands/grade.ts";
import { ProblemNames } from "../../harness/grade/problem-names.ts";
import type { Student } from "../../harness/grade/roster.ts";
import { readClass } from "../../harness/grade/roster.ts";
import type { Session } from "../../harness/session/session.ts";
import { withScratch } from "../../harness/store/scratch.ts";
import { withCourse } from "../../problems/declared/course.ts";
import { gradeFiles } from "../../reports/grade-files.ts";
import { phrase } from "../../words/phrase.ts";
import { baselinePathOf, withBaseline } from "../baseline.ts";
import { gradeCourse, requireCourseOptions } from "../grade-course.ts";
import { inSessions } from "../judging.ts";
import type { MarkingOptions } from "../marking.ts";
import { confine, markedSuite } from "../marking.ts";
import { MarksFolder } from "../marks-folder.ts";
import { requireSandbox } from "../open-session.ts";
import { problemPathOf } from "../options.ts";
import { requireNoLoss } from "../outputs.ts";
import type { Presentation } from "../presenter.ts";
import { presenting } from "../presenter.ts";
import type { Chosen } from "../problem.ts";

const DEFAULT_FOLDER = "linkdiff-grades";

async function openClass(
  path: string,
  scratch: string,
  options: MarkingOptions,
  course?: ProblemNames,
): Promise<{ students: Student[]; marks: MarksFolder; roster(): Promise<string[]> }> {
  const { out = DEFAULT_FOLDER, exclude = [], opening, points } = options;
  const ours = [
    opening?.leftOut?.filter((one) => one !== path) ?? [],
    problemPathOf(options) ?? [],
    points ?? [],
  ].flat();
  const students = await readClass(path, scratch, exclude, ours, course);
  const namesOf = (some: readonly Student[]): string[] => some.map(({ name }) => name);
  const roster = async (): Promise<string[]> =>
    namesOf(exclude.length > 0 ? await withScratch((again) => readClass(path, again, [], ours, course)) : students);
  const marks = new MarksFolder(out, namesOf(students), roster, course?.names);
  requireNoLoss(marks.outputs);
  return { students, marks, roster };
}

function gradeProblem(path: string, options: MarkingOptions): Promise<number> {
  const work = (session: Session, chosen: Chosen): Promise<number> =>
    withScratch(async (scratch) => {
      const { students, marks, roster } = await openClass(path, scratch, options);
      const submissions = students.map((student) => new StudentSubmission(student, session));
      confine(session, options);
      const suite = await markedSuite(session, chosen, options);
      const presentation: Presentation = {
        problem: session.problem,
        options,
        solvers: submissions.length,
        findings: () => false,
        write: (report, ...rest) =>
          marks.write(
            gradeFiles(report, ...rest),
            report.interrupted ?? false,
            report.shard ? phrase.note.pagesWritten : phrase.grade.written,
          ),
      };
      return presenting(presentation, (observer) =>
        withBaseline(
          session.problem,
          options,
          submissions,
          (baseline) => grade(session, submissions, suite, { ...observer, baseline }),
          {
            classPath: path,
            roster,
          },
        ),
      );
    });
  return inSessions([path], options, work, phrase.grade.reference);
}

export async function run([path]: string[], given: MarkingOptions): Promise<number> {
  const { out = DEFAULT_FOLDER, sandbox, corpus, html, csv, junit } = given;
  const leftOut = [path, out, baselinePathOf(given), corpus, html, csv, junit].flatMap((own) => own || []);
  if (sandbox !== "off") await requireSandbox("grade");
  const options: MarkingOptions = {
    ...given,
    opening: { isWhole: true, leftOut },
    sandbox: sandbox === "off" ? "off" : "required",
  };
  return withCourse(problemPathOf(options), leftOut, async (problems) => {
    if (problems.length === 0) return gradeProblem(path, options);
    requireCourseOptions(options);
    return withScratch(async (scratch) => {
      const names = new ProblemNames(problems.map(({ name }) => name));
      const { students, marks } = await openClass(path, scratch, options, names);
      return gradeCourse(problems, names, students, marks, options);
    });
  });
}
