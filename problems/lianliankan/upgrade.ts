// Releases 1 and 2 knew only this problem, and their reports lack some facts that today's formats go by.

import * as v from "valibot";
import type { Finding, Group, GroupScore, Report } from "../../harness/model/report.ts";
import { isPhrase, phrase, type Text } from "../../words/phrase.ts";
import { describeSize } from "./diagnose/describe.ts";
import { HDU_1175 } from "./problem.ts";
import { measure } from "./puzzle/measure.ts";
import { isOrdinaryInput } from "./puzzle/needs.ts";
import type { Rules } from "./puzzle/rules.ts";
import { type BoardFinding, inputOf } from "./report.ts";
import { GROUPS } from "./test-data/groups.ts";

const OLD_CASES = v.array(v.looseObject({ name: v.string(), tries: v.optional(v.string()) }));

/** Adds the fields that the schema requires. Release 1 knew a test only by its name. */
export function withProblemNamed(stored: Record<string, unknown>): Record<string, unknown> {
  const { cases } = stored;
  return {
    ...stored,
    problem: HDU_1175,
    cases: v.is(OLD_CASES, cases) ? cases.map((one) => ({ ...one, tries: one.tries ?? one.name })) : cases,
  };
}

function isFrom(section: string, text: Text): boolean {
  return isPhrase(text) && text.phrase.startsWith(`${section}.`);
}

function upgradedFinding(finding: BoardFinding, rules: Rules): Finding {
  const { verdict, focus, diagnosis, hint, facts, message } = finding;
  const input = inputOf(finding);
  const isCostly = (verdict === "TLE" || verdict === "MLE") && measure(input).isHeavy;
  return {
    ...finding,
    size: focus && describeSize(input),
    rarity: isCostly ? "costly" : isOrdinaryInput(input, rules) ? "ordinary" : "rare",
    hint: hint ?? (diagnosis ? undefined : phrase.hint.general),
    caveats: facts.filter((fact) => isFrom("caveat", fact)).length,
    pasted: isFrom("pasted", message) || undefined,
  };
}

/** Before a report named its groups, each earned all its points or none. */
export function withGroups(report: Report): Report {
  const scores = report.results.find(({ grade }) => grade?.groups.length)?.grade?.groups ?? [];
  const groups = GROUPS.filter(({ name }) => name !== "kinds").map(
    (group): Group => ({ ...group, rule: "all", points: scores.find(({ name }) => name === group.name)?.points ?? 0 }),
  );
  const withEarned = (score: GroupScore): GroupScore => ({
    ...score,
    earned: score.status === "passed" ? score.points : 0,
    unchecked: score.status === "unchecked" ? score.points : 0,
  });
  const results = report.results.map(({ grade, ...result }) => ({
    ...result,
    grade: grade && { ...grade, groups: grade.groups.map(withEarned) },
  }));
  return { ...report, groups, results };
}

export function withFacts(report: Report, rules: Rules): Report {
  const results = report.results.map((result) => ({
    ...result,
    findings: result.findings.map((finding) => upgradedFinding(finding, rules)),
  }));
  return { ...report, results };
}
