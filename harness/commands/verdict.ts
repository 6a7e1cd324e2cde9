// The one place that turns what was found and compared into a verdict.

import { phrase } from "../../words/phrase.ts";
import type { Input } from "../model/input.ts";
import type { Finding, Result } from "../model/report.ts";
import { likeliestFirst } from "../model/report.ts";
import type { Problem } from "../problem.ts";

/** A compile error has no input, and comes first. */
function inputOfFinding<Case>(problem: Problem<Case>, { verdict, input }: Finding): Input<Case> {
  return verdict === "CE" ? [] : problem.parse([input], phrase.fileError.findingInput);
}

export function smallestFirst(problem: Problem, findings: readonly Finding[]): Finding[] {
  if (findings.length < 2) return [...findings];
  return findings
    .map((finding) => ({ finding, input: inputOfFinding(problem, finding) }))
    .sort((a, b) => problem.compare(a.input, b.input))
    .map(({ finding }) => finding);
}

/** Smallest first, but led by one with the verdict that a judge would be likeliest to give. */
function ledByLikeliest(problem: Problem, findings: readonly Finding[]): Finding[] {
  const bySize = smallestFirst(problem, findings);
  const [likeliest] = likeliestFirst(bySize);
  return [...new Set([...bySize.filter(({ verdict }) => verdict === likeliest.verdict).slice(0, 1), ...bySize])];
}

interface Evidence {
  readonly findings: readonly Finding[];
  /** Whether some input that should have been compared was not. */
  readonly hasGaps: boolean;
  /** Whether there was work to do, and yet no answer was compared. */
  readonly isUntested: boolean;
  /** Why the work ended early, if it did. */
  readonly stopped?: Pick<Result, "verdict" | "reason">;
}

/** The verdict is that of the first finding. AC needs every input compared. */
export function conclude(problem: Problem, evidence: Evidence): Pick<Result, "verdict" | "findings" | "reason"> {
  const { hasGaps, isUntested, stopped } = evidence;
  const findings = ledByLikeliest(problem, evidence.findings);
  if (findings.length > 0) return { verdict: findings[0].verdict, findings, reason: stopped?.reason };
  if (stopped) return { verdict: stopped.verdict, findings, reason: stopped.reason };
  const reason = isUntested ? phrase.reason.nothingCompared : hasGaps ? phrase.reason.notAllTested : undefined;
  return { verdict: reason ? "INCOMPLETE" : "AC", findings, reason };
}
