// The teacher's page for a course, and the one to hand to each student.

import type { Catalogue } from "../../words/en/catalogue.ts";
import type { Course, CourseRow, MarkedProblem } from "../course.ts";
import { courseNotices, describeTotal, rowsOf } from "../course.ts";
import { describeScore, fullMarks, sumOf } from "../grades.ts";
import { headline } from "../outline.ts";
import type { Asset } from "../registry.ts";
import { documentOf } from "./document.ts";
import { html, type Markup } from "./markup.ts";
import { filters } from "./matrix.ts";
import { keySection, studentSection } from "./student.ts";
import { badge, tallyOf, verdictKey } from "./verdicts.ts";

export interface Links {
  student(name: string): string;
  problem(name: string): string;
}

export function renderCourseIndex(course: Course, links: Links, words: Catalogue, asset: Asset): string {
  const { grade, page, report } = words;
  const rows = rowsOf(course);
  const heading = (name: string): Markup => html`<th scope="col"><button type="button">${name}</button></th>`;
  const line = (row: CourseRow): Markup => {
    const cells = row.results.map(
      (result, at) =>
        html`<td class="number" data-value="${result.grade?.score}"><a href="${links.student(row.student)}#problem-${at + 1}" title="${headline(result, words)}">${describeScore(result, words)} ${badge(result.verdict, words)}</a></td>`,
    );
    return html`<tr data-verdict="${row.results.map(({ verdict }) => verdict).join(" ")}" data-faults=""><th scope="row"><a href="${links.student(row.student)}">${row.student}</a></th>${cells}<td class="number" data-value="${row.total}">${describeTotal(row, words)}</td></tr>\n`;
  };
  const problems = course.map(
    ({ name, report: own }) =>
      html`<li><a href="${links.problem(name)}">${name}</a> ${own.problem.name !== name && own.problem.name} <span class="quiet">${grade.points(fullMarks(own))}</span><p class="tally">${tallyOf(own.results, words)}</p></li>`,
  );
  const results = rows.flatMap((row) => row.results);
  const body = html`<p class="quiet">${report.list([grade.students(rows.length), grade.problems(course.length)])}</p>
${courseNotices(course, words).map((notice) => html`<p class="notice">${notice}</p>`)}<ul>${problems}</ul>
${verdictKey(results, words)}${filters(results, rows.length, words)}<p id="more" hidden>${page.scrollOn}</p>
<div class="scroll" tabindex="0" role="region" aria-label="${page.table}"><table id="matrix"><thead><tr>${[grade.student, ...course.map(({ name }) => name), grade.total].map(heading)}</tr></thead><tbody>${rows.map(line)}</tbody></table></div>`;
  return documentOf("linkdiff grade", body, words, asset);
}

export function renderCourseStudent(row: CourseRow, course: Course, words: Catalogue, asset: Asset): string {
  const full = sumOf(course.map(({ report }) => fullMarks(report)));
  const titleOf = ({ name, report }: MarkedProblem): string =>
    name === report.problem.name ? name : words.finding.answered(name, report.problem.name);
  const contents = row.results.map(
    (result, at) =>
      html`<li><a href="#problem-${at + 1}">${titleOf(course[at])}</a> ${describeScore(result, words)} ${badge(result.verdict, words)}</li>`,
  );
  const sections = course.map(
    (problem, at) =>
      html`<section class="problem" id="problem-${at + 1}"><h1>${titleOf(problem)}</h1>${studentSection(row.results[at], problem.report, words, problem.view, `problem-${at + 1}-`)}</section>`,
  );
  const body = html`<p class="score">${words.grade.outOf(describeTotal(row, words), full)}</p><ul>${contents}</ul>${sections}${keySection(row.results, words)}`;
  return documentOf(row.student, body, words, asset);
}
