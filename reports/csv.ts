import { stringify } from "csv-stringify/sync";
import type { Report, Result } from "../harness/model/report.ts";
import { type Catalogue, en } from "../words/en/catalogue.ts";
import { worded } from "../words/phrase.ts";
import { shownVerdict } from "./describe.ts";
import { isGraded, othersWithSourceOf, uncheckedPoints } from "./grades.ts";
import { casesPassed, headline } from "./outline.ts";
import { oneLine } from "./plain-text.ts";

export type Value = string | number | null | undefined;

function changeOf({ solver }: Result, { changes }: Report): Value {
  return changes?.find((change) => change.solver === solver)?.status;
}

function solverColumns(report: Report, words: Catalogue): Record<string, (result: Result) => Value> {
  return {
    solver: ({ solver }) => solver,
    verdict: ({ verdict, findings }) => shownVerdict(verdict, en, findings),
    cases_passed: (result) => casesPassed(report, result),
    cases: () => report.cases?.length,
    queries: ({ queries }) => queries,
    findings: ({ findings }) => findings.length,
    faults: ({ findings }) => findings.map(({ diagnosis, kind }) => diagnosis?.fault ?? kind).join("; "),
    result: (result) => headline(result, words),
    change: (result) => changeOf(result, report),
    slowest_seconds: ({ performance }) => performance?.slowestSeconds.toFixed(3),
    peak_mb: ({ performance }) => performance?.peakMb?.toFixed(1),
    warnings: ({ warnings }) => words.report.sentences(worded(warnings, words)),
    format: () => report.format,
    unchecked: ({ unchecked }) => unchecked,
  };
}

function pointsIn(name: string, { grade }: Result): Value {
  const group = grade?.groups.find((one) => one.name === name);
  return group?.status === "unchecked" && group.earned === 0 ? "unchecked" : group?.earned;
}

type Column = [heading: string, value: (result: Result) => Value];

/** A list, as a teacher may give a group any name. */
function studentColumns(report: Report, words: Catalogue): Column[] {
  const { solver, verdict, result, change, warnings, format } = solverColumns(report, words);
  return [
    ["student", solver],
    ["program", ({ grade }) => grade?.program],
    ["verdict", verdict],
    ["score", ({ grade }) => grade?.score],
    ...(report.groups ?? []).map(({ name }): Column => [name, (one) => pointsIn(name, one)]),
    ["unchecked_points", ({ grade }) => grade && uncheckedPoints(grade)],
    ["result", result],
    ["same_source_as", (one) => othersWithSourceOf(one, report).join("; ")],
    ["change", change],
    ["notes", ({ notes }) => words.report.sentences(worded(notes, words))],
    ["warnings", warnings],
    ["format", format],
  ];
}

export function plainRows(rows: readonly (readonly Value[])[]): Value[][] {
  return rows.map((row) => row.map((value) => (typeof value === "string" ? oneLine(value) : value)));
}

/** The headings, and then a row for each result. */
export function tableOf(report: Report, words: Catalogue): Value[][] {
  const columns = isGraded(report) ? studentColumns(report, words) : Object.entries(solverColumns(report, words));
  const rows = report.results.map((result) => columns.map(([, value]) => value(result)));
  return plainRows([columns.map(([heading]) => heading), ...rows]);
}

export function csvOf(table: Value[][]): string {
  // Without the byte-order mark, a spreadsheet takes Chinese names for some local encoding.
  return stringify(table, {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[;\t]/,
  });
}

export function renderCsv(report: Report, words: Catalogue): string {
  return csvOf(tableOf(report, words));
}
