// The experiments that try a failure at other sizes.

import { batchOf } from "../../../harness/model/batch.ts";
import { boundsOf } from "../../../spec/build.ts";
import type { Int } from "../../../spec/int.ts";
import { add, divide, multiply, subtract } from "../../../spec/int.ts";
import type { Case, Field } from "../../../spec/spec.ts";
import { phrase } from "../../../words/phrase.ts";
import { refit } from "../edits.ts";
import type { Experiment, ExperimentContext } from "./experiment.ts";
import { allGive, resultOn } from "./experiment.ts";

const says = phrase.declared;
/** A failure that starts below this size more likely needs that many items than exceeds a limit in the program. */
const LEAST_THRESHOLD = 30;
const MOST_THRESHOLDS = 3;
/** Shorter times are mostly noise. */
const LEAST_SECONDS = 0.012;
const POWERS = ["", "", "²", "³"];

async function isThreshold(context: ExperimentContext, { values }: Case, field: Field, value: Int): Promise<boolean> {
  const { spec, source } = context;
  function* having(...wanted: readonly Int[]): Iterable<Case> {
    for (const other of wanted) {
      const one = refit(spec, values.with(field.slot, other));
      if (one?.values[field.slot] === other) yield one;
    }
  }
  const [least] = boundsOf(field, { rounds: [values], indexes: [] });
  const isLength = source.roles.lengths.has(field);
  // The claim is about the size, so other inputs must be right below it, and most must fail at it.
  function* fresh(size: Int): Iterable<Case> {
    for (const shape of [undefined, "greatest", "mixed"] as const) {
      const scale = isLength
        ? { length: Number(size) - Number(least), only: field, others: 3, isFull: true }
        : { length: 3 };
      const [drawn] = source.draw(`threshold/${shape}`, { ...scale, shape }, 1);
      const one = drawn && !isLength ? refit(spec, drawn.values.with(field.slot, size)) : drawn;
      if (one && (one.values[field.slot] as Int) <= size) yield one;
    }
  }
  const last = subtract(value, 1);
  const [justBelow] = having(last);
  const holds =
    justBelow &&
    (await allGive(context, [justBelow], "right")) &&
    (await allGive(context, having(add(value, 1), divide(multiply(value, 3), 2)), "wrong")) &&
    (await allGive(context, having(subtract(value, 2), divide(value, 2), divide(value, 10)), "right")) &&
    (await allGive(context, fresh(last), "right"));
  let failures = 0;
  for (const one of holds ? fresh(value) : [])
    if ((await resultOn(context, [one])) === "wrong" && ++failures === 2) return true;
  return false;
}

/** Finds a field at whose value the failure begins, as it does when an array is too short. */
export const threshold: Experiment = async (context) => {
  const { spec, failure } = context;
  const [one] = failure.batch.input();
  if (failure.batch.cases > 1 || one.isRaw || failure.trouble === "timeout") return undefined;
  const isLarge = (field: Field): boolean =>
    field.dimensions.length === 0 &&
    !field.alphabet &&
    !field.decimals &&
    (one.values[field.slot] as Int) >= LEAST_THRESHOLD;
  for (const field of spec.body
    .filter((part) => part.kind === "field")
    .filter(isLarge)
    .slice(0, MOST_THRESHOLDS)) {
    const value = one.values[field.slot] as Int;
    if (!(await isThreshold(context, one, field, value))) continue;
    const [last, first] = [subtract(value, 1), value].map((number) => number.toLocaleString("en-US"));
    const summary =
      failure.run.ending === "finished"
        ? says.wrongFrom(field.name, last, first)
        : says.failsFrom(field.name, last, first);
    return { fault: "threshold", summary, advice: says.findLimit(last) };
  }
  return undefined;
};

/** Times the program on inputs like the slow one, at doubling lengths, to see whether its time grows as n² or n³. */
export const growth: Experiment = async ({ source, trial, failure }) => {
  const origin = source.origins.get(failure.batch.input()[0]);
  if (failure.trouble !== "timeout" || failure.batch.cases > 1 || !origin) return undefined;
  const { seed, scale } = origin;
  const [field = scale.only] = scale.only ? [] : [...source.roles.lengths].filter(({ depth }) => depth === 0);
  const times: { size: number; seconds: number }[] = [];
  for (
    let length = 16;
    field?.depth === 0 && length < scale.length && (times.at(-1)?.seconds ?? 0) < 0.5;
    length *= 2
  ) {
    const input = source.draw(seed, { ...scale, length, isFull: true }, 1);
    if (input.length === 0) return undefined;
    const { run } = await trial.judge.runOnce(batchOf(trial.problem, input), trial.judge.limits.cpuSeconds);
    if (run.ending !== "finished") break;
    times.push({ size: Number(input[0].values[field.slot]), seconds: run.cpuSeconds });
  }
  const last = times.filter(({ seconds }) => seconds >= LEAST_SECONDS).slice(-3);
  const slopes = last
    .slice(1)
    .map(({ size, seconds }, at) => Math.log(seconds / last[at].seconds) / Math.log(size / last[at].size));
  const mean = slopes.reduce((sum, slope) => sum + slope, 0) / slopes.length;
  const power = Math.round(mean);
  if (
    !field ||
    !POWERS[power] ||
    Math.abs(mean - power) > 0.25 ||
    slopes.some((slope) => Math.abs(slope - power) > 0.5)
  )
    return undefined;
  const measured = last.map(({ size, seconds }) => says.timeAt(seconds.toFixed(2), field.name, size));
  return {
    fault: "growth",
    summary: says.grows(field.name + POWERS[power], phrase.report.list(measured)),
    advice: says.needsFaster,
  };
};

export const overheadPerCase: Experiment = async ({ failure }) =>
  failure.trouble === "timeout" && failure.batch.isHeavy && failure.batch.cases > 1
    ? { fault: "time-for-each-case", summary: says.slowTogether(failure.batch.cases), advice: says.clearLess }
    : undefined;
