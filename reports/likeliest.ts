import type { Report } from "../harness/model/report.ts";
import { likeliestFirst } from "../puzzle/likeliest.ts";

/** Each result with its likeliest finding first, and with that finding's verdict. */
export function forPeople(report: Report): Report {
  const results = report.results.map((result) => {
    const findings = likeliestFirst(result.findings);
    return { ...result, findings, verdict: findings[0]?.verdict ?? result.verdict };
  });
  return { ...report, results };
}
