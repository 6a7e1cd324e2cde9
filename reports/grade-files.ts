import type { Report } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import type { Course } from "./course.ts";
import { courseTable, rowsOf } from "./course.ts";
import type { Value } from "./csv.ts";
import { csvOf, tableOf } from "./csv.ts";
import { pageNames } from "./grades.ts";
import { renderCourseIndex, renderCourseStudent } from "./html/course.ts";
import { renderHtml } from "./html/page.ts";
import { renderStudent } from "./html/student.ts";
import { type Asset, type FileSort, PAGE, type ReportFile, SHEET } from "./registry.ts";
import type { View } from "./view.ts";
import { renderXlsx, WORKBOOK } from "./xlsx.ts";

export const PAGES = "students";

const PROBLEMS = "problems";

/** Gives the path and the URL of each name's page in the folder. */
function filesIn(folder: string, names: readonly string[]): { path(name: string): string; link(name: string): string } {
  const files = pageNames(names);
  return {
    path: (name) => `${folder}/${files.get(name)}`,
    link: (name) => `${folder}/${encodeURIComponent(String(files.get(name)))}`,
  };
}

/** The files of a class's folder, by paths from it. Only a course has `problems`. */
export function gradeSorts(
  students: readonly string[],
  problems: readonly string[] = [],
): [path: string, sort: FileSort][] {
  const pages = [...students.map(filesIn(PAGES, students).path), ...problems.map(filesIn(PROBLEMS, problems).path)];
  return [
    ["grades.csv", SHEET],
    ["grades.xlsx", WORKBOOK],
    ["index.html", PAGE],
    ...pages.map((path): [string, FileSort] => [path, PAGE]),
  ];
}

function sheets(table: Value[][]): ReportFile[] {
  return [
    ["grades.csv", () => csvOf(table)],
    ["grades.xlsx", () => renderXlsx(table)],
  ];
}

/** A shard has only its own students' pages, as its sheet and its index would pass for those of the whole class. */
export function gradeFiles(report: Report, words: Catalogue, view: View, asset: Asset): ReportFile[] {
  const { results, shard } = report;
  const students = filesIn(PAGES, shard?.solvers ?? results.map(({ solver }) => solver));
  const whole: ReportFile[] = [
    ...sheets(tableOf(report, words)),
    ["index.html", () => renderHtml(report, words, view, asset, students.link)],
  ];
  const pages = results.map(
    (result): ReportFile => [students.path(result.solver), () => renderStudent(result, report, words, view, asset)],
  );
  return [...(shard ? [] : whole), ...pages];
}

export function courseFiles(course: Course, words: Catalogue, asset: Asset): ReportFile[] {
  const rows = rowsOf(course);
  const students = filesIn(
    PAGES,
    rows.map(({ student }) => student),
  );
  const problems = filesIn(
    PROBLEMS,
    course.map(({ name }) => name),
  );
  return [
    ...sheets(courseTable(course, words)),
    ["index.html", () => renderCourseIndex(course, { student: students.link, problem: problems.link }, words, asset)],
    ...course.map(
      ({ name, report, view }, at): ReportFile => [
        problems.path(name),
        () => renderHtml(report, words, view, asset, (student) => `../${students.link(student)}#problem-${at + 1}`),
      ],
    ),
    ...rows.map(
      (row): ReportFile => [students.path(row.student), () => renderCourseStudent(row, course, words, asset)],
    ),
  ];
}

/** Whether a file is a student's page under the name that we gave it, and not a copy that the teacher made. */
export function isPageOfStudent(name: string, start: string): boolean {
  const title = /<title>(.*?)<\/title>/.exec(start)?.[1] ?? "";
  const student = title.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
  return (
    PAGE.mark.test(start) &&
    [name, name.replace(/-\d+(?=\.html$)/, "")].includes(pageNames([student]).get(student) ?? "")
  );
}
