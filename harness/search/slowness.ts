// Finds slowness cheaply: climb a ladder of sizes in each worst-case family, fit the growth, and run only the worst in full.

import type { Generator } from "../../generators/generator.ts";
import { Random } from "../../generators/random-source.ts";
import { WORST_CASES } from "../../generators/registry.ts";
import { BOUNDS } from "../../puzzle/rules.ts";
import { sliceQueries } from "../../puzzle/select.ts";
import { withCommas } from "../../puzzle/wording.ts";
import { outOfResources } from "../judge/outcome.ts";
import type { Batch } from "../model/batch.ts";
import { batchOf } from "../model/batch.ts";
import { statementLimits } from "../model/limits.ts";
import type { Search } from "./search.ts";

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

function boardOf({ trial: { session, judge } }: Search, family: Generator, side: number): Promise<Batch> {
  const { name } = family;
  const shape = { rows: side, cols: Math.min(side, widthOf(family)) };
  return session.batch({ type: "boards", generator: name, seed: name, first: 0, boards: 1, shape }, judge.solver);
}

async function climb(search: Search, family: Generator): Promise<Fit> {
  const { judge, findings } = search.trial;
  const times: number[] = [];
  for (const side of RUNGS) {
    if (search.isOver || !findings.steering.fits(side)) break;
    const judgement = await judge.decide(await boardOf(search, family, side), RUNG_LIMIT_SECONDS);
    if (judgement.parts.some(outOfResources)) return { family, predictedSeconds: Number.POSITIVE_INFINITY };
    await search.take(TITLE, judgement);
    const outcome = judgement.parts[judgement.parts.length - 1];
    if (outcome.trouble) break;
    times.push(outcome.run.cpuSeconds);
    if (times.length > 2 && outcome.run.cpuSeconds - times[0] > ENOUGH_SECONDS * (judge.startsFast ? 1 : 3)) break;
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

export async function searchForSlowness(search: Search): Promise<void> {
  const { session, judge, findings, tally } = search.trial;
  const fits: Fit[] = [];
  for (const family of WORST_CASES) fits.push(await climb(search, family));
  // If a thin board is sure to be too slow as well, it makes the smaller counterexample.
  const thin = fits.find(
    ({ family, predictedSeconds }) => widthOf(family) === 1 && predictedSeconds > 2 * judge.limits.cpuSeconds,
  );
  const worst = thin ?? fits.reduce((a, b) => (b.predictedSeconds > a.predictedSeconds ? b : a));
  if (worst.predictedSeconds === 0) return;
  tally.growth = describeGrowth(worst);

  // A program that fails only on the very largest boards may be too slow just below them.
  const side = [BOUNDS.rows, BOUNDS.rows - 2].find((length) => findings.steering.fits(length));
  if (side === undefined || findings.knows("timeout")) return;
  for (const { family, predictedSeconds } of fits) {
    if (search.isOver || predictedSeconds / BOUNDS.queries > AFFORDABLE_SECONDS) continue;
    const [puzzle] = (await boardOf(search, family, side)).input();
    if (widthOf(family) > 1) await search.examine(TITLE, batchOf([sliceQueries(puzzle, 0, 1)], session.settings.rules));
  }
  if (search.isOver || findings.knows("timeout")) return;
  const slowest = await boardOf(search, worst.family, side);
  if (!judge.isTimed(slowest) && worst.predictedSeconds > statementLimits("native").cpuSeconds) {
    const estimate = Number.isFinite(worst.predictedSeconds)
      ? `about ${withCommas(Number(worst.predictedSeconds.toPrecision(1)))} s`
      : "very long";
    tally.leaveUnchecked(
      `By its growth it would take ${estimate} on the worst full-size board, which was not run. The statement sets no limit for this language: give --time-limit to set one.`,
    );
    return;
  }
  tally.progress(`the slowest case at full size, for up to ${judge.limits.cpuSeconds} s`);
  const full = await judge.decide(slowest);
  const exponent = full.status === "passed" ? worst.refit?.(full.parts[0].run.cpuSeconds) : undefined;
  if (Number.isFinite(exponent)) tally.growth = describeGrowth({ ...worst, exponent });
  await search.take(TITLE, full);
}
