// What the terminal, the page and the other formats say of a whole result.

import type { Change, Report, Result } from "../harness/model/report.ts";
import { likeliestFirst } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { worded } from "../words/phrase.ts";
import { withCommas } from "../words/wording.ts";
import { inBrief } from "./describe.ts";

/** People are shown first what a judge would meet first. */
export function forPeople(report: Report): Report {
  return {
    ...report,
    results: report.results.map((result) => ({ ...result, findings: likeliestFirst(result.findings) })),
  };
}

/** How many of the fixed tests a solver passed. Undefined if it was not run to the end. */
export function casesPassed({ cases }: Report, { failedCases, uncheckedCases = [] }: Result): number | undefined {
  return cases && failedCases && cases.length - Object.keys(failedCases).length - uncheckedCases.length;
}

function mainResult({ verdict, findings, queries, reason, proof }: Result, words: Catalogue): string {
  const { report } = words;
  const [first, ...rest] = likeliestFirst(findings);
  if (!first || verdict === "INCOMPLETE")
    return worded(reason, words) ?? (proof?.holds ? report.proofHolds : report.nothingFound);
  if (first.pasted) return worded(first.message, words);
  // Slowness alone is the commonest result of all, and must not be taken for a wrong answer.
  if (queries > 0 && findings.every(({ rarity }) => rarity === "costly"))
    return first.verdict === "TLE" ? report.onlySlow : report.onlyLarge;
  const what = first.size ? report.aside(inBrief(first, words), worded(first.size, words)) : inBrief(first, words);
  return rest.length > 0 ? report.list([what, report.more(rest.length)]) : what;
}

/** A result in one line, led by its likeliest finding. */
export function headline(result: Result, words: Catalogue): string {
  const { unchecked, uncheckedCases } = result;
  const gaps = unchecked > 0 ? [words.report[uncheckedCases ? "uncheckedTests" : "uncheckedInputs"](unchecked)] : [];
  return words.report.clauses([mainResult(result, words), ...gaps]);
}

export function describeTried({ tried }: Result, words: Catalogue): string {
  const { clauses, aside } = words.report;
  return clauses(tried.map(({ what, queries }) => aside(worded(what, words), withCommas(queries))));
}

export function describePerformance({ performance, language }: Result, words: Catalogue): string | undefined {
  if (!performance) return undefined;
  const { slowestSeconds, peakMb, growth } = performance;
  const { report } = words;
  const figures = report.list([
    report.slowest(slowestSeconds.toFixed(2)),
    ...(peakMb ? [report.peak(Math.ceil(peakMb))] : []),
    ...(growth ? [report.growth(worded(growth, words))] : []),
  ]);
  return language === "built-in" ? report.aside(figures, report.inSteps) : figures;
}

/** People know a case by its number, counted from 1: its name is that of a fault that they may not have. */
export function numberOfCase({ cases = [] }: Report, name: string): number {
  return cases.findIndex((found) => found.name === name) + 1;
}

const SHOWN_CASES = 4;

/** `label` gives what to call a case, from its name. */
export function describeChange(change: Change, label: (name: string) => string, { report }: Catalogue): string {
  const { broken, mended, unseen, unchecked, status } = change;
  const clause = (say: (tests: string) => string, names: readonly string[]): string[] =>
    names.length > 0 ? [say(report.tests(names.slice(0, SHOWN_CASES).map(label), names.length - SHOWN_CASES))] : [];
  const clauses = [
    ...clause(report.nowFails, broken),
    ...clause(report.nowPasses, mended),
    ...clause(status === "new" ? report.fails : report.failsUnseen, unseen),
    ...clause(report.notChecked, unchecked),
  ];
  return clauses.length === 0 && status === "new" ? report.passes : report.clauses(clauses);
}

/** What holds for the whole run. */
export function noticesOf({ shard, notes, interrupted }: Report, words: Catalogue): string[] {
  return [
    ...(shard ? [words.report.shard(shard.index, shard.count)] : []),
    ...worded(notes, words),
    ...(interrupted ? [words.report.interrupted] : []),
  ];
}
