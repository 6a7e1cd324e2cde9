import type { Change, Report, Result } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { en } from "../words/en/catalogue.ts";
import { inEnglish } from "../words/phrase.ts";
import { shownVerdict } from "./describe.ts";
import { html as xml } from "./html/markup.ts";
import { describeChange, headline } from "./outline.ts";
import { oneLine } from "./plain-text.ts";
import { renderFinding } from "./terminal/finding.ts";
import { PLAIN_STYLE } from "./terminal/layout.ts";
import type { View } from "./view.ts";

/** With a baseline only a regression fails, as with the exit status. What was not tested, in whole or in part, is never a pass. */
function statusOf(
  { verdict, findings, unchecked }: Result,
  change: Change | undefined,
): "failure" | "error" | "skipped" | undefined {
  if (verdict === "SKIPPED" || verdict === "INCOMPLETE" || change?.status === "not-run") return "error";
  if (findings.length === 0 && verdict !== "MISSING") return unchecked ? "skipped" : undefined;
  return !change || change.regression ? "failure" : "skipped";
}

export function renderJunit({ command, results, changes }: Report, _words: Catalogue, view: View): string {
  const rows = results.map((result) => {
    const change = changes?.find(({ solver }) => solver === result.solver);
    return { result, change, status: statusOf(result, change) };
  });
  const total = (status: string): number => rows.filter((row) => row.status === status).length;
  // The slowest case is the only time that a report stores.
  const timeOf = (...of: readonly Result[]): string =>
    of.reduce((sum, { performance }) => sum + (performance?.slowestSeconds ?? 0), 0).toFixed(3);
  const counts = xml`name="linkdiff ${oneLine(command)}" tests="${rows.length}" failures="${total("failure")}" errors="${total("error")}" time="${timeOf(...results)}"`;
  const tests = rows.map(({ result, change, status }) => {
    const clauses = [
      `${shownVerdict(result.verdict, en, result.findings)}: ${headline(result, en)}`,
      change && describeChange(change, (name) => name, en),
      status === "skipped" && result.findings.length > 0 && "known to the baseline",
    ];
    const message = oneLine(clauses.filter(Boolean).join("; "));
    const findings = result.findings.map((finding) => renderFinding(result.solver, finding, result, PLAIN_STYLE, view));
    // Some viewers show only the body.
    const body = [...(status === "failure" && findings.length > 0 ? [] : [message]), ...findings].join("\n");
    const type = status !== "skipped" && xml` type="${result.verdict}"`;
    const remarks = inEnglish([...result.warnings, ...result.notes]).join("\n");
    const parts = [
      status && xml`\n      <${status} message="${message}"${type}>${body}</${status}>`,
      remarks && xml`\n      <system-out>${remarks}</system-out>`,
    ];
    return xml`\n    <testcase name="${oneLine(result.solver)}" classname="linkdiff" time="${timeOf(result)}">${parts}\n    </testcase>`;
  });
  return xml`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite ${counts} skipped="${total("skipped")}">
    <properties>
      <property name="linkdiff.format" value="1"/>
    </properties>${tests}
  </testsuite>
</testsuites>
`.text;
}
