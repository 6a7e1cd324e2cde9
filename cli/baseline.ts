// The baseline options of `regress` and `grade`.

import type { Report } from "../harness/model/report.ts";
import type { Submission } from "../harness/model/solver.ts";
import type { Problem } from "../harness/problem.ts";
import { Baseline, type Origin } from "../harness/store/baseline.ts";
import { UserError } from "../text/user-error.ts";
import { phrase } from "../words/phrase.ts";
import type { Options } from "./options.ts";

export interface BaselineOptions extends Options {
  baseline?: string;
  updateBaseline?: boolean;
}

export function baselinePathOf({ baseline, updateBaseline, shard, watch }: BaselineOptions): string | undefined {
  if (updateBaseline && (shard || watch)) throw new UserError(phrase.usage.partialBaseline);
  return baseline ?? (updateBaseline ? "linkdiff-baseline.json" : undefined);
}

/** Reads the baseline before the work, and writes it afterwards if that was asked for. */
export async function withBaseline(
  problem: Problem,
  options: BaselineOptions,
  submissions: readonly Submission[],
  work: (baseline?: Baseline) => Promise<Report>,
  origin?: Origin,
): Promise<Report> {
  const path = baselinePathOf(options);
  if (path === undefined) return work();
  const baseline = new Baseline(path, problem, submissions, options.updateBaseline ?? false);
  const report = await work(baseline);
  if (!options.updateBaseline || report.interrupted) return report;
  await baseline.update(report.results, report.cases ?? [], origin);
  // What the user has just accepted is no regression.
  for (const change of report.changes ?? []) change.regression = false;
  report.notes.push(phrase.note.baselineWritten(path));
  return report;
}
