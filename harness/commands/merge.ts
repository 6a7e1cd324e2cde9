// `merge`: joins the reports of the shards of one run.

import { UserError } from "../../text/user-error.ts";
import { phrase, type Text, TextSet } from "../../words/phrase.ts";
import type { Finding, Performance, Report, Result } from "../model/report.ts";
import type { Problem } from "../problem.ts";
import { Tried } from "../search/tally.ts";
import { conclude, smallestFirst } from "./verdict.ts";

interface NamedReport {
  readonly path: string;
  readonly report: Report;
}

function distinct(texts: readonly Text[]): Text[] {
  return [...new TextSet(texts)];
}

function oneForEachFault(problem: Problem, findings: readonly Finding[]): Finding[] {
  const sameFault = (a: Finding, b: Finding): boolean =>
    a.signature === b.signature || (a.diagnosis !== null && a.diagnosis.fault === b.diagnosis?.fault);
  return smallestFirst(problem, findings).filter(
    (finding, at, all) => !all.slice(0, at).some((earlier) => sameFault(earlier, finding)),
  );
}

function worstOf(all: readonly Performance[]): Performance | undefined {
  if (all.length === 0) return undefined;
  const peaks = all.flatMap(({ peakMb }) => peakMb ?? []);
  return {
    slowestSeconds: Math.max(...all.map(({ slowestSeconds }) => slowestSeconds)),
    peakMb: peaks.length > 0 ? Math.max(...peaks) : undefined,
    growth: all.find(({ growth }) => growth)?.growth,
  };
}

/** `missing` says which shards are absent, if any are. */
function joinResults(problem: Problem, solver: string, parts: readonly Result[], missing: Text | undefined): Result {
  const found = oneForEachFault(
    problem,
    parts.flatMap((part) => part.findings),
  );
  const queries = parts.reduce((sum, part) => sum + part.queries, 0);
  const unchecked = parts.reduce((sum, part) => sum + part.unchecked, 0);
  const counts = parts.flatMap(({ inputs }) => inputs ?? []);
  const { proof } = parts[0] ?? {};
  const cause = parts.find(({ reason }) => reason !== undefined)?.reason ?? missing;
  const { verdict, findings, reason } = conclude(problem, {
    // Each shard of a proof stops at its own first failure, so the smallest of those is the first of all.
    findings: proof ? found.slice(0, 1) : found,
    hasGaps: unchecked > 0 || queries < (proof?.queries ?? 0),
    isUntested: queries === 0,
    stopped:
      parts.find((part) => part.verdict === "SKIPPED") ??
      (cause ? { verdict: "INCOMPLETE", reason: cause } : undefined),
  });
  const [first] = findings;
  const finder = parts.find((part) => part.findings.includes(first));
  const tried = new Tried();
  for (const { what, queries } of parts.flatMap((part) => part.tried)) tried.add(what, queries);
  const joined: Result = {
    ...parts[0],
    solver,
    verdict,
    queries,
    inputs: counts.length > 0 ? counts.reduce((sum, inputs) => sum + inputs) : undefined,
    unchecked,
    findings,
    reason,
    tried: tried.list(),
    notes: distinct(parts.flatMap(({ notes }) => notes)),
    warnings: distinct(parts.flatMap(({ warnings }) => warnings)),
    performance: worstOf(parts.flatMap(({ performance }) => performance ?? [])),
    mend: (finder ?? parts[0])?.mend,
    repeat: parts[0]?.repeat?.replace(/ --shard \d+\/\d+/, ""),
  };
  if (!proof) return joined;

  const below = finder?.proof?.below;
  const proved: Finding[] =
    first && below && !reason && unchecked === 0
      ? [{ ...first, minimality: { level: "proved", scope: below } }]
      : findings;
  return { ...joined, findings: proved, proof: { ...proof, holds: verdict === "AC", below: undefined } };
}

export function merge(problem: Problem, reports: readonly NamedReport[]): Report {
  const [first] = reports;
  const { shard, ...common } = first.report;
  // A whole report is its own merge, which is a way to render it again.
  if (!shard && reports.length === 1) return first.report;
  const byIndex = new Map<number, NamedReport>();
  for (const named of reports) {
    const { path, report } = named;
    if (!report.shard || !shard) throw new UserError(phrase.judgeError.notAShard(report.shard ? first.path : path));
    if (report.shard.run !== shard.run) throw new UserError(phrase.judgeError.differentRuns(first.path, path));
    const duplicate = byIndex.get(report.shard.index);
    if (duplicate)
      throw new UserError(phrase.judgeError.sameShard(duplicate.path, path, report.shard.index, shard.count));
    byIndex.set(report.shard.index, named);
  }
  const indexes = Array.from({ length: shard?.count ?? 0 }, (_, at) => at + 1);
  const present = indexes.flatMap((index) => byIndex.get(index)?.report ?? []);
  const absent = indexes.filter((index) => !byIndex.has(index));
  const missing = absent.length > 0 ? phrase.reason.missingShards(absent, indexes.length) : undefined;

  const results = (shard?.solvers ?? []).map((solver) => {
    const parts = present.flatMap((report) => report.results.filter((result) => result.solver === solver));
    // A command with fixed cases gives each solver whole to one shard.
    return (common.cases && parts[0]) ?? joinResults(problem, solver, parts, missing);
  });
  return {
    ...common,
    results,
    notes: distinct([
      ...present.flatMap(({ notes }) => notes),
      ...(missing ? [phrase.note.missingShards(missing)] : []),
    ]),
    interrupted: undefined,
    changes: common.changes && present.flatMap(({ changes = [] }) => changes),
  };
}
