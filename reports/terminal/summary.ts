import { type Change, type Report, type Result, STATUSES } from "../../harness/model/report.ts";
import { worded } from "../../words/phrase.ts";
import { withCommas } from "../../words/wording.ts";
import { describeScore, identicalSources, isGraded, programOf } from "../grades.ts";
import {
  casesPassed,
  describeChange,
  describePerformance,
  describeTried,
  headline,
  noticesOf,
  numberOfCase,
} from "../outline.ts";
import { oneLine } from "../plain-text.ts";
import type { View } from "../view.ts";
import { field, indent, paintVerdict, paragraphs, type Style, table, wrap } from "./layout.ts";
import { mendBlocks } from "./mend.ts";

const SHOWN_UNCHECKED = 5;

function verdictTable(report: Report, { words, paint }: Style, { unit }: View): string[] {
  const { results, cases } = report;
  const says = words.report;
  const passed = (result: Result): string[] =>
    cases ? [result.failedCases ? `${casesPassed(report, result)}/${cases.length}` : ""] : [];
  const head = [says.solver, says.verdict, ...(cases ? [says.passed] : []), says[unit], says.result];
  const rows = results.map((result) => [
    oneLine(result.solver),
    paintVerdict(result.verdict, { words, paint }, result.findings),
    ...passed(result),
    withCommas(result.queries),
    oneLine(headline(result, words)),
  ]);
  return table([head.map((word) => paint.dim(word)), ...rows], cases ? [2, 3] : [2]);
}

function gradeTable({ results }: Report, { words, paint }: Style): string[] {
  const { grade, report } = words;
  const head = [grade.student, grade.score, report.verdict, grade.program, report.result];
  const rows = results.map((result) => [
    oneLine(result.solver),
    describeScore(result, words),
    paintVerdict(result.verdict, { words, paint }),
    oneLine(programOf(result)),
    oneLine(headline(result, words)),
  ]);
  return table([head.map((word) => paint.dim(word)), ...rows], [1]);
}

function twins(report: Report, { words, paint }: Style): string[] {
  const lines = identicalSources(report).flatMap((students) => wrap(words.report.list(students)));
  return lines.length > 0 ? [paint.bold(words.grade.identical), ...indent(lines)] : [];
}

function details(result: Result, { command, shard, cases = [] }: Report, { words, paint }: Style): string[] {
  const says = words.report;
  const searched = command === "check" || command === "fix" || command === "shrink";
  const hasFindings = result.findings.length > 0;
  const { proof, reason, warnings, notes } = worded({ ...result, findings: [] }, words);
  const unchecked = cases.flatMap((found, at) =>
    result.uncheckedCases?.includes(found.id) ? says.aside(says.test(at + 1), worded(found.tries, words)) : [],
  );
  const lines = [
    ...field(says.tried, [searched && !hasFindings && describeTried(result, words)], paint),
    ...field(says.speed, [command === "check" && describePerformance(result, words)], paint),
    ...field(says.proved, [proof?.holds && words.evidence.proved(proof.scope)], paint),
    ...field(says.scope, [proof && !proof.holds && !hasFindings && says.notProved(proof.scope, Boolean(shard))], paint),
    ...field(says.stopped, [hasFindings && result.verdict !== "INCOMPLETE" && reason], paint),
    ...field(
      says.unchecked,
      [...unchecked.slice(0, SHOWN_UNCHECKED), unchecked.length > SHOWN_UNCHECKED && "…"],
      paint,
    ),
    ...warnings.flatMap((warning) => field(says.warning, [warning], paint)),
    ...notes.flatMap((note) => field(says.note, [note], paint)),
  ];
  return lines.length > 0 ? [paint.bold(oneLine(result.solver)), ...lines] : [];
}

function baselineChanges(report: Report, changes: readonly Change[], { words, paint }: Style): string[][] {
  const says = words.report;
  const mentioned = new Set<string>();
  const label = (name: string): string => {
    mentioned.add(name);
    return String(numberOfCase(report, name));
  };
  const groups = STATUSES.flatMap((status) => {
    const rows = changes
      .filter((change) => change.status === status)
      .map((change) => [oneLine(change.solver), describeChange(change, label, words)]);
    return rows.length > 0 ? [paint.bold(says.aside(says[status], String(rows.length))), ...indent(table(rows))] : [];
  });
  const legend = (report.cases ?? []).flatMap((found, at) =>
    mentioned.has(found.name) ? [[paint.dim(says.test(at + 1)), oneLine(worded(found.tries, words))]] : [],
  );
  const regressions = changes.filter(({ regression }) => regression).map(({ solver }) => solver);
  return [
    groups,
    indent(table(legend)),
    wrap(says.regressions(regressions)).map((line) => (regressions.length > 0 ? paint.bold.red : paint.green)(line)),
  ];
}

/** The table of verdicts, and everything else that is not a finding. */
export function renderSummary(report: Report, style: Style, view: View): string {
  const changes = report.changes ? baselineChanges(report, report.changes, style) : [];
  const perSolver = report.results.flatMap((result) => details(result, report, style));
  const mends = report.results.flatMap((result) => mendBlocks(result, style));
  const verdicts = (isGraded(report) ? gradeTable : verdictTable)(report, style, view);
  const footnotes = [...view.footnotes(report, style.words), ...noticesOf(report, style.words)].flatMap((note) =>
    wrap(note),
  );
  return paragraphs(...mends, perSolver, verdicts, twins(report, style), ...changes, footnotes);
}
