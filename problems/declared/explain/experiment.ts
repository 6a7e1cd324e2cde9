// What each experiment on a failure is given, and how it tries other inputs.

import type { Outcome } from "../../../harness/judge/outcome.ts";
import type { Input } from "../../../harness/model/input.ts";
import type { Diagnosis } from "../../../harness/model/report.ts";
import type { Run } from "../../../harness/model/solver.ts";
import type { Trial } from "../../../harness/search/trial.ts";
import type { Case, Spec } from "../../../spec/spec.ts";
import type { InputSource } from "../source.ts";

export interface ExperimentContext {
  readonly spec: Spec;
  readonly source: InputSource;
  readonly trial: Trial<Case>;
  readonly failure: Outcome<Case>;
}

export type Cause = Diagnosis & Pick<Run, "place">;
export type Experiment = (context: ExperimentContext) => Promise<Cause | undefined>;

/**
 * Runs the program on another input. Without an answer to compare, finishing counts as right if the failure was a crash
 * or took several cases.
 */
export async function resultOn(
  { trial, failure }: ExperimentContext,
  input: Input<Case>,
): Promise<"right" | "wrong" | "unknown"> {
  const judgement = await trial.judge.decide(input, 1 + 4 * failure.run.cpuSeconds);
  if (judgement.status !== "unchecked") return judgement.status === "passed" ? "right" : "wrong";
  return judgement.reason === "uncompared" && (failure.run.ending !== "finished" || failure.batch.cases > 1)
    ? "right"
    : "unknown";
}

export async function allGive(
  context: ExperimentContext,
  cases: Iterable<Case>,
  wanted: "right" | "wrong",
): Promise<boolean> {
  for (const one of cases) if ((await resultOn(context, [one])) !== wanted) return false;
  return true;
}
