// What every format says of a course: one report for each problem, all with the same students.

import type { Report, Result } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import type { Value } from "./csv.ts";
import { plainRows } from "./csv.ts";
import { shownVerdict } from "./describe.ts";
import { fullMarks, sumOf, uncheckedPoints } from "./grades.ts";
import { renderJson, storedForm } from "./json.ts";
import { headline, noticesOf } from "./outline.ts";
import type { View } from "./view.ts";

export interface MarkedProblem {
  readonly name: string;
  readonly report: Report;
  readonly view: View;
}

export type Course = readonly MarkedProblem[];

export interface CourseRow {
  readonly student: string;
  /** One for each problem. */
  readonly results: readonly Result[];
  readonly total: number;
  /** The points that are still open: those of unchecked tests, and of problems that got no score. */
  readonly unchecked: number;
}

export function rowsOf(course: Course): CourseRow[] {
  return course[0].report.results.map(({ solver: student }, at) => {
    const results = course.map(({ report }) => report.results[at]);
    const open = results.map(({ grade }, which) =>
      !grade || grade.score === null ? fullMarks(course[which].report) : uncheckedPoints(grade),
    );
    return { student, results, total: sumOf(results.map(({ grade }) => grade?.score ?? 0)), unchecked: sumOf(open) };
  });
}

export function describeTotal({ total, unchecked }: CourseRow, words: Catalogue): string {
  return unchecked > 0 ? words.grade.withUnchecked(total, unchecked) : String(total);
}

/** Each notice once. One that holds for only some of the problems begins with their names. */
export function courseNotices(course: Course, words: Catalogue): string[] {
  const each = course.map(({ report }) => noticesOf(report, words));
  return [...new Set(each.flat())].map((notice) => {
    const names = course.filter((_, at) => each[at].includes(notice)).map(({ name }) => name);
    return names.length === course.length ? notice : words.finding.answered(words.report.list(names), notice);
  });
}

/** The headings, and then a row for each student. */
export function courseTable(course: Course, words: Catalogue): Value[][] {
  const rows = rowsOf(course).map(({ student, results, total, unchecked }) => {
    const faults = results.flatMap((result, at) =>
      result.verdict === "AC"
        ? []
        : words.finding.answered(
            course[at].name,
            words.report.aside(shownVerdict(result.verdict, words), headline(result, words)),
          ),
    );
    return [student, ...results.map(({ grade }) => grade?.score), total, unchecked, words.report.clauses(faults), 1];
  });
  return plainRows([
    ["student", ...course.map(({ name }) => name), "total", "unchecked_points", "result", "format"],
    ...rows,
  ]);
}

export function renderCourseJson(course: Course): string {
  const students = rowsOf(course).map(({ student, results, total, unchecked }) => ({
    student,
    score: total,
    unchecked,
    problems: results.map(({ grade, verdict }, at) => ({
      problem: course[at].name,
      program: grade?.program ?? null,
      score: grade?.score ?? null,
      verdict,
    })),
  }));
  const problems = course.map(({ name, report }) => ({ name, report: storedForm(report) }));
  return renderJson({ format: 1, command: "grade", students, problems });
}
