// `grade` on a folder of problem folders. One problem is open at a time, as each holds its tests in memory.

import pLimit from "p-limit";
import { grade, StudentSubmission } from "../harness/commands/grade.ts";
import { Assigner } from "../harness/grade/assign.ts";
import type { ProblemNames } from "../harness/grade/problem-names.ts";
import type { Student } from "../harness/grade/roster.ts";
import { readAsset } from "../harness/package-files.ts";
import type { Session } from "../harness/session/session.ts";
import { writeWhole } from "../harness/store/write-whole.ts";
import type { CourseProblem } from "../problems/declared/course.ts";
import type { MarkedProblem } from "../reports/course.ts";
import { courseTable, renderCourseJson } from "../reports/course.ts";
import { csvOf } from "../reports/csv.ts";
import { courseFiles } from "../reports/grade-files.ts";
import { renderCourse } from "../reports/terminal/course.ts";
import { UserError } from "../text/user-error.ts";
import { phrase } from "../words/phrase.ts";
import { exitStatusOf } from "./exit-status.ts";
import { interruptionSignal } from "./interruption.ts";
import { openJury } from "./jury.ts";
import type { MarkingOptions } from "./marking.ts";
import { confine, markedSuite } from "./marking.ts";
import type { MarksFolder } from "./marks-folder.ts";
import { withSession } from "./open-session.ts";
import type { Chosen } from "./problem.ts";
import { viewOf } from "./problem.ts";
import { Progress } from "./progress.ts";
import { flagOf } from "./settings.ts";
import { ifOutputCloses, print } from "./streams.ts";
import { styleOf } from "./style.ts";

/** Options that a course refuses, as each is about one problem or one report. */
const FOR_ONE_PROBLEM = [
  ...["against", "generator", "validator", "checker", "corpus"],
  ...["baseline", "updateBaseline", "shard", "watch", "junit", "html"],
] as const;

export function requireCourseOptions(options: MarkingOptions): void {
  const stray = FOR_ONE_PROBLEM.find((name) => options[name as keyof MarkingOptions]);
  if (stray) throw new UserError(phrase.usage.notForCourse(flagOf(stray), String(options.problem)));
}

export async function gradeCourse(
  problems: readonly CourseProblem[],
  names: ProblemNames,
  students: readonly Student[],
  marks: MarksFolder,
  options: MarkingOptions,
): Promise<number> {
  const [signal, style] = [interruptionSignal(), styleOf(options)];
  const inProblem = <T>({ path }: CourseProblem, work: (session: Session, chosen: Chosen) => Promise<T>): Promise<T> =>
    withSession({ ...options, problem: path }, signal, (session, chosen) => {
      confine(session, options);
      return work(session, chosen);
    });
  const assigners = students.map((student) => new Assigner(student, names));
  const bar = new Progress(students.length * problems.length);
  const course: MarkedProblem[] = [];
  try {
    for (const problem of problems)
      await inProblem(problem, async (session, chosen) => {
        await openJury(session, { ...chosen, programs: { checker: chosen.programs.checker } });
        await pLimit(session.settings.jobs).map(assigners, (one) => one.tryOn(problem.name, session));
      });
    const assignments = assigners.map((one) => one.assignments());
    for (const problem of problems)
      await inProblem(problem, async (session, chosen) => {
        const { name } = problem;
        await openJury(session, { ...chosen, referenceName: phrase.grade.reference });
        const submissions = students.map(
          (student, at) => new StudentSubmission(student, session, assignments[at].get(name)),
        );
        const report = await grade(
          session,
          submissions,
          await markedSuite(session, chosen, { points: problem.points, ...options }),
          {
            progress: (student, title, queries) => bar.update(`${name}/${student}`, title, queries),
            done: () => bar.oneDone(),
          },
        );
        course.push({ name, report, view: await viewOf(report.problem) });
      });
  } finally {
    bar.end();
  }
  const files = courseFiles(course, style.words, readAsset);
  const note = await marks.write(files, signal.aborted, phrase.grade.courseWritten);
  if (options.csv !== undefined && !signal.aborted)
    await writeWhole(options.csv, csvOf(courseTable(course, style.words)));
  const status = exitStatusOf({ results: course.flatMap(({ report }) => report.results), interrupted: signal.aborted });
  ifOutputCloses(status);
  await print(options.json ? renderCourseJson(course) : renderCourse(course, [note], style));
  return status;
}
