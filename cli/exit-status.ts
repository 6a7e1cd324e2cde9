import type { Report } from "../harness/model/report.ts";

export const EXIT = { clean: 0, found: 1, notJudged: 2, interrupted: 130, pipeClosed: 141 } as const;

export function exitStatusOf({
  results,
  changes,
  interrupted,
}: Pick<Report, "results" | "changes" | "interrupted">): number {
  if (interrupted) return EXIT.interrupted;
  const found = changes
    ? changes.some(({ regression }) => regression)
    : results.some(({ findings, verdict }) => findings.length > 0 || verdict === "MISSING");
  if (found) return EXIT.found;
  const unjudged =
    results.some(({ verdict }) => verdict === "SKIPPED" || verdict === "INCOMPLETE") ||
    changes?.some(({ status }) => status === "not-run");
  return unjudged ? EXIT.notJudged : EXIT.clean;
}
