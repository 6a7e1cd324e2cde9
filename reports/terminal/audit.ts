import type { AuditReport } from "../../harness/model/audit-report.ts";
import { worded } from "../../words/phrase.ts";
import { clip } from "../../words/wording.ts";
import { isShort } from "../inputs.ts";
import { manyLines, oneLine } from "../plain-text.ts";
import { field, indent, labelled, paragraphs, type Style, table, wrap } from "./layout.ts";

const LONGEST_ANSWERS = 400;

export function renderAudit(report: AuditReport, { words, paint }: Style): string {
  const shown = worded(report, words);
  const { tests, invalid, wrongAnswers, caught, catches, letThrough, notFaulty, notRun, additions, notes } = shown;
  const says = words.audit;
  const section = (title: string, rows: readonly (readonly string[])[]): string[] =>
    rows.length === 0 ? [] : [paint.bold(title), ...indent(table(rows.map((row) => row.map(oneLine))))];
  const offers = additions.flatMap((addition) => [
    `${oneLine(addition.name)}: ${addition.size}`,
    ...field(says.catches, [addition.catches.join(", ")], paint),
    ...field(says.reaches, addition.reaches, paint),
    ...labelled(words.report.savedAs, addition.file === undefined ? [] : [addition.file], paint),
    ...(isShort(addition)
      ? [
          ...field(says.answers, [clip(addition.expected.join(" "), LONGEST_ANSWERS)], paint),
          manyLines(addition.input.trimEnd()),
        ]
      : []),
  ]);
  const disputes = shown.disputes.flatMap((dispute) => [
    ...indent([oneLine(dispute.solver), ...indent(wrap(dispute.message))]),
    ...(isShort(dispute) ? [manyLines(dispute.input.trimEnd())] : indent(indent([says.inJson]))),
  ]);
  const unsaved = additions.some(({ file }) => file === undefined) ? [says.save] : [];
  const tally = says.tally(tests, caught.length, letThrough.length);
  const catchers = catches.flatMap(({ file, solvers }) => [oneLine(file), ...indent(wrap(solvers.join(", ")))]);
  return paragraphs(
    catches.length > 0 ? [paint.bold(says.caught), ...indent(catchers)] : [],
    section(
      says.invalid,
      invalid.flatMap(({ file, problems }) => problems.map((problem) => [file, problem])),
    ),
    section(
      says.wrongAnswers,
      wrongAnswers.map(({ file, problem }) => [file, problem]),
    ),
    section(
      says.wronglyAccepted,
      report.wronglyAccepted.map(({ solver, file, verdict }) => [
        solver,
        file ? (verdict ? says.failsWith(file, verdict) : says.failsTest(file)) : says.failsOurs,
      ]),
    ),
    disputes.length > 0 ? [paint.bold(says.disputes), ...disputes] : [],
    section(
      says.mislabelled,
      report.mislabelled.map(({ solver, claimed, verdict }) => [solver, says.claims(claimed, verdict)]),
    ),
    section(
      says.letThrough,
      letThrough.map(({ solver, summary = "" }) => [solver, summary]),
    ),
    section(
      says.unreached,
      shown.unreached.map((bound) => [bound]),
    ),
    section(
      says.notFaulty,
      notFaulty.map((solver) => [solver]),
    ),
    section(
      says.notRun,
      notRun.map(({ solver, reason }) => [solver, reason]),
    ),
    additions.length > 0 ? [paint.bold(says.add(additions.length)), ...offers, ...unsaved] : [],
    [letThrough.length > 0 ? paint.bold.red(tally) : tally, ...notes.flatMap((note) => wrap(note))],
  );
}
