import { stringify } from "csv-stringify/sync";
import type { Report } from "../harness/model/report.ts";
import { oneLine } from "./plain-text.ts";
import { casesPassed, headline } from "./scene.ts";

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

export function renderCsv(report: Report): string {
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
      headline(result),
      changes?.find(({ solver }) => solver === result.solver)?.status,
      result.performance?.slowestSeconds.toFixed(3),
      result.performance?.peakMb?.toFixed(1),
      result.warnings.join(" "),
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
