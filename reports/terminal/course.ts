import type { Result } from "../../harness/model/report.ts";
import type { Text } from "../../words/phrase.ts";
import { worded } from "../../words/phrase.ts";
import type { Course } from "../course.ts";
import { courseNotices, describeTotal, rowsOf } from "../course.ts";
import { headline } from "../outline.ts";
import { oneLine } from "../plain-text.ts";
import type { Style } from "./layout.ts";
import { indent, paintVerdict, paragraphs, table, wrap } from "./layout.ts";

/** The table of students by problems, and what the teacher has still to settle. */
export function renderCourse(course: Course, more: readonly Text[], { words, paint }: Style): string {
  const rows = rowsOf(course);
  const head = [words.grade.student, ...course.map(({ name }) => oneLine(name)), words.grade.total];
  const cell = (result: Result): string =>
    `${result.grade?.score ?? ""} ${paintVerdict(result.verdict, { words, paint })}${" ".repeat(Math.max(0, 3 - result.verdict.length))}`;
  const lines = rows.map((row) => [oneLine(row.student), ...row.results.map(cell), describeTotal(row, words)]);
  const unsettled = rows.flatMap(({ student, results }) =>
    results.flatMap((result, at) =>
      result.verdict === "INCOMPLETE" || result.verdict === "SKIPPED"
        ? [[student, course[at].name, headline(result, words)].map(oneLine)]
        : [],
    ),
  );
  return paragraphs(
    unsettled.length > 0 ? [paint.bold(words.report["not-run"]), ...indent(table(unsettled))] : [],
    table([head.map((word) => paint.dim(word)), ...lines], head.map((_, at) => at).slice(1)),
    [...courseNotices(course, words), ...worded(more, words)].flatMap((notice) => wrap(notice)),
  );
}
