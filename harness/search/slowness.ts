// Finds slowness cheaply: climb a ladder of sizes in each worst-case family, fit the growth, and run only the worst in full.
import type { Generator } from "../../generators/generator.ts";
import { Random } from "../../generators/random-source.ts";
import { WORST_CASES } from "../../generators/registry.ts";
import { BOUNDS } from "../../puzzle/rules.ts";
import { sliceQueries } from "../../puzzle/select.ts";
import { withCommas } from "../../puzzle/wording.ts";
import { outOfResources } from "../judge/outcome.ts";
import type { Batch } from "../model/batch.ts";
import { statementLimits } from "../model/limits.ts";
import type { Hunt } from "./search.ts";

const TITLE = "worst cases for time and memory";
const RUNGS = [16, 32, 64, 125, 250, 500];
/** A rung that takes this long shows the growth well enough. */
const ENOUGH_SECONDS = 0.12;
const RUNG_LIMIT_SECONDS = 3;
/** Less than this is noise. */
const MEASURABLE_SECONDS = 0.002;
/** A family is tried at full size with one query if that should take no longer than this. */
const AFFORDABLE_SECONDS = 1.5;

/** Larger boards fall out of the processor's caches, which steepens every curve by about this much. */
const CACHE_EFFECT = 0.25;

interface Fit {
  readonly family: Generator;
  readonly exponent?: number;
  /** For 49 queries at full size. */
  readonly predictedSeconds: number;
  /** The exponent again, given the time at full size. The longer span makes it steadier. */
  refit?(seconds: number): number;
}

function widthOf({ name, shape }: Generator): number {
  return shape(new Random(name), 0).cols;
}

function boardOf(hunt: Hunt, family: Generator, side: number): Promise<Batch> {
  const { name } = family;
  const shape = { rows: side, cols: Math.min(side, widthOf(family)) };
  return hunt.session.batch(
    { type: "boards", generator: name, seed: name, first: 0, boards: 1, shape },
    hunt.examiner.solver,
  );
}

async function climb(hunt: Hunt, family: Generator): Promise<Fit> {
  const { examiner, casebook } = hunt;
  const times: number[] = [];
  for (const side of RUNGS) {
    if (hunt.isOver || !casebook.steering.fits(side)) break;
    const outcome = await examiner.try(await boardOf(hunt, family, side), RUNG_LIMIT_SECONDS);
    if (outOfResources(outcome)) return { family, predictedSeconds: Number.POSITIVE_INFINITY };
    await hunt.weigh(TITLE, outcome);
    if (outcome.trouble) break;
    times.push(outcome.run.cpuSeconds);
    if (times.length > 2 && outcome.run.cpuSeconds - times[0] > ENOUGH_SECONDS * (examiner.startsFast ? 1 : 3)) break;
  }
  if (times.length < 3) return { family, predictedSeconds: 0 };
  // Each rung doubles the side. Differences leave out any fixed cost, such as clearing a table for each query.
  const [low, middle, high] = times.slice(-3);
  const [before, last] = [middle - low, high - middle];
  const exponent = before > MEASURABLE_SECONDS / 4 && last > MEASURABLE_SECONDS ? Math.log2(last / before) : undefined;
  const scale = BOUNDS.rows / RUNGS[times.length - 1];
  const base = times.findIndex((seconds) => seconds - times[0] > MEASURABLE_SECONDS);
  const refit = (seconds: number): number =>
    Math.log((seconds - times[0]) / (times[base] - times[0])) / Math.log(BOUNDS.rows / RUNGS[base]);
  return {
    family,
    exponent,
    refit: exponent === undefined ? undefined : refit,
    predictedSeconds: times[0] + Math.max(0, high - times[0]) * scale ** Math.min(4, Math.max(2, exponent ?? 2)),
  };
}

function describeGrowth({ exponent, predictedSeconds }: Fit): string {
  if (!Number.isFinite(predictedSeconds)) return "too steep to measure";
  if (exponent === undefined) return "too fast to measure";
  return `about ${["n", "n", "n²", "n³", "n⁴"][Math.max(0, Math.round(exponent - CACHE_EFFECT))] ?? "n⁵ or worse"}`;
}

export async function huntSlowness(hunt: Hunt): Promise<void> {
  const { casebook, examiner } = hunt;
  const fits: Fit[] = [];
  for (const family of WORST_CASES) fits.push(await climb(hunt, family));
  // If a thin board is sure to be too slow as well, it makes the smaller counterexample.
  const thin = fits.find(
    ({ family, predictedSeconds }) => widthOf(family) === 1 && predictedSeconds > 2 * examiner.limits.cpuSeconds,
  );
  const worst = thin ?? fits.reduce((a, b) => (b.predictedSeconds > a.predictedSeconds ? b : a));
  if (worst.predictedSeconds === 0) return;
  hunt.growth = describeGrowth(worst);

  // A program that fails only on the very largest boards may be too slow just below them.
  const side = [BOUNDS.rows, BOUNDS.rows - 2].find((length) => casebook.steering.fits(length));
  if (side === undefined || casebook.knows("timeout")) return;
  for (const { family, predictedSeconds } of fits) {
    if (hunt.isOver || predictedSeconds / BOUNDS.queries > AFFORDABLE_SECONDS) continue;
    const [puzzle] = (await boardOf(hunt, family, side)).input();
    if (widthOf(family) > 1) await hunt.examine(TITLE, examiner.batch([sliceQueries(puzzle, 0, 1)]));
  }
  if (hunt.isOver || casebook.knows("timeout")) return;
  if (casebook.onlyWarns({ trouble: "timeout" }) && worst.predictedSeconds > statementLimits("native").cpuSeconds) {
    const estimate = Number.isFinite(worst.predictedSeconds)
      ? `about ${withCommas(Number(worst.predictedSeconds.toPrecision(1)))} s`
      : "very long";
    casebook.warnings.add(
      `By its growth it would take ${estimate} on the worst full-size board, which was not run. The statement sets no limit for this language: give --time-limit to set one.`,
    );
    return;
  }
  hunt.listener.progress(`the slowest case at full size, for up to ${examiner.limits.cpuSeconds} s`, hunt.queries);
  const full = await examiner.try(await boardOf(hunt, worst.family, side), "full");
  const exponent = full.trouble ? undefined : worst.refit?.(full.run.cpuSeconds);
  if (Number.isFinite(exponent)) hunt.growth = describeGrowth({ ...worst, exponent });
  await hunt.weigh(TITLE, full);
}
