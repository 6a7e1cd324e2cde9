import type { ChalkInstance } from "chalk";
import type { AuditReport } from "../../harness/model/report.ts";
import { count } from "../../puzzle/wording.ts";
import { oneLine } from "../plain-text.ts";
import { describeSize } from "../scene.ts";
import { fitsTerminal } from "./finding.ts";
import { field, indent, paragraphs, table, wrap } from "./layout.ts";

export function renderAudit(report: AuditReport, paint: ChalkInstance): string {
  const { tests, invalid, wrongAnswers, caught, letThrough, notFaulty, notRun, additions, notes } = report;
  const section = (title: string, rows: readonly (readonly string[])[]): string[] =>
    rows.length === 0 ? [] : [paint.bold(title), ...indent(table(rows.map((row) => row.map(oneLine))))];
  const offers = additions.flatMap((addition) => [
    `${oneLine(addition.name)}: ${describeSize(addition)}`,
    ...field("Catches", oneLine(addition.catches.join(", ")), paint),
    ...field("Saved as", addition.file === undefined ? undefined : [oneLine(addition.file)], paint),
    ...(fitsTerminal(addition)
      ? [...field("Answers", addition.expected.join(" "), paint), addition.input.trimEnd()]
      : []),
  ]);
  const unsaved = additions.some(({ file }) => file === undefined)
    ? ["--save DIR writes these as .in and .ans files."]
    : [];
  const tally = `${count(tests, "test")}: ${count(caught.length, "solver")} caught, ${letThrough.length} faulty let through.`;
  return paragraphs(
    section(
      "Invalid inputs",
      invalid.flatMap(({ file, problems }) => problems.map((problem) => [file, problem])),
    ),
    section(
      "Wrong or missing answers",
      wrongAnswers.map(({ file, problem }) => [file, problem]),
    ),
    section(
      "Faulty, but pass every test",
      letThrough.map(({ solver, summary = "" }) => [solver, summary]),
    ),
    section(
      "Pass every test, and every case of ours that was tried",
      notFaulty.map((solver) => [solver]),
    ),
    section(
      "Not run, or not fully checked",
      notRun.map(({ solver, reason }) => [solver, reason]),
    ),
    additions.length > 0
      ? [paint.bold(`Add ${count(additions.length, "case")} to close the gaps`), ...offers, ...unsaved]
      : [],
    [letThrough.length > 0 ? paint.bold.red(tally) : tally, ...notes.flatMap((note) => wrap(oneLine(note)))],
  );
}
