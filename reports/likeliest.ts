// The order of findings for people. The JSON lists the smallest first.

import type { Finding, Report } from "../harness/model/report.ts";
import { isHeavyInput } from "../puzzle/heavy.ts";
import { hasWideKinds, isBig, isLong } from "../puzzle/needs.ts";
import { inputOf } from "./inputs.ts";

/** Whether it ran out of time or memory on a board so large that this is no sign of a hang. */
export function isCostly(finding: Finding): boolean {
  return (finding.verdict === "TLE" || finding.verdict === "MLE") && isHeavyInput(inputOf(finding));
}

/** Whether any judge's data would be likely to hold an input like this one. */
export function isOrdinary(finding: Finding): boolean {
  const input = inputOf(finding);
  // Under --rows and --cols a board can be big though the fault does not need that.
  const needsSize = isBig(input) && /(?:size|timeout|memory)$/.test(finding.signature);
  return !hasWideKinds(input) && !needsSize && !isLong(input);
}

/** Ordinary inputs first, then failures that need wide kinds or scale, and last mere slowness. */
export function likeliestFirst(findings: readonly Finding[]): Finding[] {
  if (findings.length < 2) return [...findings];
  const ranks = new Map(findings.map((finding) => [finding, isOrdinary(finding) ? 0 : isCostly(finding) ? 2 : 1]));
  return findings.toSorted((a, b) => Number(ranks.get(a)) - Number(ranks.get(b)));
}

/** Each result with its likeliest finding first, and with that finding's verdict. */
export function forPeople(report: Report): Report {
  const results = report.results.map((result) => {
    const findings = likeliestFirst(result.findings);
    return { ...result, findings, verdict: findings[0]?.verdict ?? result.verdict };
  });
  return { ...report, results };
}
