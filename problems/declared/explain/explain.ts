// Experiments on a shrunk failure. A cause is named only if the runs here show it.

import { isCostly, tokensOf } from "../../../harness/judge/outcome.ts";
import { batchOf } from "../../../harness/model/batch.ts";
import type { Input } from "../../../harness/model/input.ts";
import { COST } from "../../../harness/model/input.ts";
import type { Run } from "../../../harness/model/solver.ts";
import type { Fault } from "../../../harness/search/faults.ts";
import { findingOf } from "../../../harness/search/finding.ts";
import type { Trial } from "../../../harness/search/trial.ts";
import type { Shrunk } from "../../../harness/shrink/shrink.ts";
import type { Case, Spec } from "../../../spec/spec.ts";
import { phrase } from "../../../words/phrase.ts";
import { firstDifference } from "../outputs.ts";
import type { InputSource } from "../source.ts";
import type { Cause, Experiment } from "./experiment.ts";
import { allGive } from "./experiment.ts";
import { growth, overheadPerCase, threshold } from "./sizes.ts";

const says = phrase.declared;
const SANITIZED = { cpuSeconds: 10, memoryMb: 1024 };
/** A hang would use up any time that it is given. */
const SECONDS_FOR_A_HANG = 0.5;

const caseOrPrecision: Experiment = async ({ spec, failure }) => {
  if (failure.run.ending !== "finished" || failure.ruling) return undefined;
  const [actual, expected] = [tokensOf(failure.run), tokensOf({ output: failure.expected })];
  if (firstDifference({ ...spec, anyCase: true }, actual, expected) < 0)
    return { fault: "only-letter-case", summary: says.onlyCase, advice: says.mendCase };
  const decimals = (words: readonly string[]): number =>
    words.reduce((fewest, word) => Math.min(fewest, /\.(\d*)/.exec(word)?.[1].length ?? 99), 99);
  // A number that was rounded may be off by half of its last digit.
  const digits = Math.min(decimals(actual), decimals(expected));
  const tolerance = Math.max(1e-4, 0.5 * 10 ** -digits);
  const isRounded = digits < 99 && digits > 0 && decimals(actual) !== decimals(expected);
  if (
    digits === 99 ||
    firstDifference(
      { tolerance: isRounded ? tolerance : Math.min(1e-4, tolerance), isAbsolute: isRounded },
      actual,
      expected,
    ) >= 0
  )
    return undefined;
  return {
    fault: "only-precision",
    summary: says.onlyPrecision,
    advice: spec.tolerance ? says.moreDigits : says.mendPrecision,
  };
};

/**
 * The sanitizers miss a conversion to a narrower type, and any overflow in Java, but the answer itself shows the wrap-
 * around.
 */
const wrapAround: Experiment = async ({ spec, failure }) => {
  const outputs = [tokensOf(failure.run), tokensOf({ output: failure.expected })];
  const at = failure.run.ending === "finished" && !failure.ruling ? firstDifference(spec, outputs[0], outputs[1]) : -1;
  if (!outputs.every((words) => /^-?\d{1,99}$/.test(words[at] ?? ""))) return undefined;
  const [got, wanted] = outputs.map((words) => BigInt(words[at]));
  const bits = [32, 64].find((width) => got === BigInt.asIntN(width, wanted) || got === BigInt.asUintN(width, wanted));
  return bits ? { fault: "integer-overflow", summary: says.wraps(bits), advice: says.widen } : undefined;
};

/** Each case is right alone, so the failure comes from what an earlier case left behind. */
const leftoverState: Experiment = async (context) => {
  const { batch } = context.failure;
  if (batch.cases < 2 || batch.cases > COST.tiny || !(await allGive(context, batch.input(), "right"))) return undefined;
  return {
    fault: "earlier-case",
    summary: context.failure.ruling ? says.differsAfter : says.wrongAfter,
    advice: says.earlierCase,
  };
};

/** Building with the sanitizers takes seconds, which a wrong answer among small numbers is not worth. */
const undefinedBehaviour: Experiment = async ({ trial, failure }) => {
  const { batch, run, expected } = failure;
  const hasLargeNumber = [batch.text(), expected, run.output].some((text) =>
    /\d{5}/.test(Buffer.from(text).toString("latin1", 0, 10_000)),
  );
  if (isCostly(failure) || (run.ending === "finished" && batch.cost <= COST.small && !hasLargeNumber)) return undefined;
  const solver = await trial.submission.openSanitized?.();
  if (!solver) return undefined;
  const ask = (input: Input<Case>): Promise<Run> =>
    trial.session.onCore(() =>
      solver.run(
        batchOf(trial.problem, input),
        run.ending === "timeout" ? { ...SANITIZED, cpuSeconds: SECONDS_FOR_A_HANG } : SANITIZED,
      ),
    );
  try {
    const { ending, detail, place } = await ask(batch.input());
    if (ending !== "undefined-behaviour" || typeof detail !== "string") return undefined;
    // A report on the same line for a sample that the program passes is not the cause of this failure.
    const [sample] = trial.problem.samples;
    const isHarmless =
      sample &&
      (await ask(sample.input)).place?.line === place?.line &&
      (await trial.judge.decide(sample.input)).status === "passed";
    if (isHarmless) return undefined;
    const what = detail.replace(/^\S+:\d+: /, "");
    if (place && /integer overflow|shift/.test(what) && !/out of bounds|buffer/.test(what))
      return {
        fault: "integer-overflow",
        summary: says.overflows(place.file, place.line, what),
        advice: says.widen,
        place,
      };
    return {
      fault: "undefined-behaviour",
      summary: says.sanitizersReport(detail),
      advice: /bounds|buffer-overflow/.test(what) ? says.enlarge : says.mendLine,
      place,
    };
  } finally {
    await solver.release?.();
  }
};

export async function explain(
  spec: Spec,
  source: InputSource,
  trial: Trial<Case>,
  shrunk: Shrunk<Case>,
): Promise<Fault<Case>> {
  const { outcome: failure, unstable } = shrunk;
  const finding = findingOf(trial.judge, shrunk);
  const { skipsDiagnosis, effort } = trial.options;
  const experiments = unstable
    ? [undefinedBehaviour]
    : [caseOrPrecision, leftoverState, undefinedBehaviour, wrapAround, threshold, growth, overheadPerCase];
  // A class has many failures, so the sanitizers are built only for one that nothing quicker explains.
  const quick = [caseOrPrecision, leftoverState, wrapAround, overheadPerCase, undefinedBehaviour];
  const causes: Cause[] = [];
  if (!skipsDiagnosis) trial.observer.shrunk?.(trial.name, finding);
  for (const experiment of skipsDiagnosis ? [caseOrPrecision] : effort === "brief" ? quick : experiments) {
    if (causes[0]?.fault.startsWith("only-") || (effort === "brief" && causes.length > 0)) break;
    const cause = await experiment({ spec, source, trial, failure });
    if (cause && cause.fault !== causes.at(-1)?.fault) causes.push(cause);
  }
  if (causes.length === 0) return { finding, outcome: failure };
  const [{ fault, advice }] = causes;
  const diagnosis = { fault, advice, summary: phrase.report.sentences(causes.map(({ summary }) => summary)) };
  return {
    finding: {
      ...finding,
      diagnosis,
      hint: undefined,
      place: causes.find(({ place }) => place)?.place ?? finding.place,
    },
    outcome: failure,
  };
}
