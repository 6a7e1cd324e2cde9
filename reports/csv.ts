import { stringify } from "csv-stringify/sync";
import type { Report } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { worded } from "../words/phrase.ts";
import { casesPassed, headline } from "./outline.ts";
import { oneLine } from "./plain-text.ts";

const COLUMNS = [
  "solver",
  "verdict",
  "cases_passed",
  "cases",
  "queries",
  "findings",
  "faults",
  "result",
  "change",
  "slowest_seconds",
  "peak_mb",
  "warnings",
  "format",
  "unchecked",
];

export function renderCsv(report: Report, words: Catalogue): string {
  const { results, cases, changes, format } = report;
  const rows = results.map((result) =>
    [
      result.solver,
      result.verdict,
      casesPassed(report, result),
      cases?.length,
      result.queries,
      result.findings.length,
      result.findings.map(({ diagnosis, kind }) => diagnosis?.fault ?? kind).join("; "),
      headline(result, words),
      changes?.find(({ solver }) => solver === result.solver)?.status,
      result.performance?.slowestSeconds.toFixed(3),
      result.performance?.peakMb?.toFixed(1),
      words.report.sentences(worded(result.warnings, words)),
      format,
      result.unchecked,
    ].map((value) => (typeof value === "string" ? oneLine(value) : value)),
  );
  // Without the byte-order mark, a spreadsheet takes Chinese names for some local encoding.
  return stringify([COLUMNS, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[;\t]/,
  });
}
