// Climbs to the slowest layout at a size where runs are cheap, tries the best few at full size, and confirms one.

import { Random } from "../../generators/random-source.ts";
import { isThin, type Layout, STARTING_LAYOUTS, TURNED_LAYOUTS } from "../../generators/worst-cases/layout.ts";
import { BOUNDS } from "../../puzzle/rules.ts";
import { withCommas } from "../../puzzle/wording.ts";
import { statementLimits } from "../model/limits.ts";
import { climb, type Measured, measurer, PATIENCE, TITLE } from "./climb.ts";
import type { Search } from "./search.ts";

const SIDES = [16, 63, 125, 250];
/** Layouts can be told apart once the slowest takes this much longer than the quickest. */
const ENOUGH_SECONDS = 0.01;
/** Less than this is noise. */
const MEASURABLE_SECONDS = 0.002;
/** A layout is tried at full size with one query if that should take no longer than this. */
const AFFORDABLE_SECONDS = 1.5;
const FINALISTS = 3;
/** Larger boards fall out of the processor's caches, which steepens every curve by about this much. */
const CACHE_EFFECT = 0.35;

/** From the seconds of 49 queries, less fixed costs, at two sides. */
function describeGrowth([side, small]: number[], [larger, large]: number[], timedOut: boolean): string {
  const exponent = Math.log(large / small) / Math.log(larger / side);
  const power = Math.round(exponent - (larger > 2 * side ? CACHE_EFFECT : 0));
  const measurable = small > MEASURABLE_SECONDS && Number.isFinite(power);
  if (timedOut && !(measurable && power >= 2)) return "too steep to measure";
  if (!measurable) return "too fast to measure";
  return `about ${["n", "n", "n²", "n³", "n⁴"][Math.max(0, power)] ?? "n⁵ or worse"}`;
}

/** What was measured at a side where runs are cheap. */
interface CheapClimb {
  readonly side: number;
  readonly starters: readonly Measured[];
  /** Slowest first. */
  readonly ranked: readonly Measured[];
  /** The seconds that any layout takes. */
  readonly fixed: number;
}

interface Choice {
  readonly layout: Layout;
  /** For 49 queries at full size. */
  readonly predicted: number;
  /** The seconds that go on reading its board. */
  readonly reading: number;
}

const stepsFor = (search: Search): number => (search.trial.judge.startsFast ? 12 : 3);

/** Climbs at the smallest side at which layouts can be told apart. */
async function climbCheaply(search: Search, random: Random): Promise<CheapClimb | undefined> {
  const { judge, findings } = search.trial;
  let [side, starters]: [number, Measured[]] = [0, []];
  const spread = (): number => starters[0].seconds - starters[starters.length - 1].seconds;
  for (const next of SIDES.filter((length) => findings.steering.fits(length))) {
    if (search.isOver) return undefined;
    [side, starters] = [next, await measurer(search, next, BOUNDS.queries)(STARTING_LAYOUTS)];
    if (!(spread() < ENOUGH_SECONDS * (judge.startsFast ? 1 : 25))) break;
  }
  if (side === 0 || findings.knows("timeout") || search.isOver) return undefined;
  const measure = measurer(search, side, BOUNDS.queries);
  const turned = Number.isFinite(spread()) ? await measure(TURNED_LAYOUTS) : [];
  const budget = { steps: stepsFor(search), seconds: 3, enough: PATIENCE };
  const ranked = await climb(measure, [...starters, ...turned], random, budget);
  return { side, starters, ranked, fixed: Math.min(ranked[ranked.length - 1].seconds, PATIENCE) };
}

/** One query is enough to rank at full size. Every starter goes there, since each overflows something of its own. */
async function chooseAt(fullSide: number, cheap: CheapClimb, search: Search, random: Random): Promise<Choice> {
  const limit = search.trial.judge.limits.cpuSeconds;
  const measureOne = measurer(search, fullSide, 1);
  const estimates = [...new Set([...cheap.ranked.slice(0, FINALISTS), ...cheap.starters])].map(
    ({ layout, seconds }) => ({
      layout,
      seconds: ((seconds - cheap.fixed) / BOUNDS.queries) * (fullSide / cheap.side) ** 2,
    }),
  );
  const affordable = estimates.filter(({ seconds }) => seconds <= AFFORDABLE_SECONDS);
  const measured = await measureOne(affordable.map(({ layout }) => layout).reverse());
  const finalists = [...estimates.filter((one) => !affordable.includes(one)), ...measured];
  const fullReading = Math.min(
    AFFORDABLE_SECONDS,
    ...finalists.filter(({ layout }) => !isThin(layout)).map(({ seconds }) => seconds),
  );
  const choiceOf = ({ layout, seconds }: Measured): Choice => {
    const reading = isThin(layout) ? 0 : fullReading;
    return { layout, reading, predicted: BOUNDS.queries * (seconds - reading) };
  };
  // Only a program that comes near the limit is worth a second climb.
  const isNear = finalists.some((one) => choiceOf(one).predicted > limit / 4) && !search.isOver;
  const enough = fullReading + (1.5 * limit) / BOUNDS.queries;
  const budget = { steps: isNear ? stepsFor(search) : 0, seconds: 6, enough };
  const best = (await climb(measureOne, finalists, random, budget)).map(choiceOf);
  // If a thin board is sure to be too slow as well, it makes the smaller counterexample.
  return best.find(({ layout, predicted }) => isThin(layout) && predicted > 2 * limit) ?? best[0];
}

function notRun(predicted: number): string {
  const time = Number.isFinite(predicted) ? `${withCommas(Number(predicted.toPrecision(1)))} s or more` : "very long";
  return `It would take ${time} on the worst full-size board, which was not run. The statement sets no limit for this language: give --time-limit to set one.`;
}

export async function searchForSlowness(search: Search): Promise<void> {
  const { session, judge, findings, tally } = search.trial;
  const random = new Random(session.settings.seed, "slowness");
  const cheap = await climbCheaply(search, random);
  // A program that fails only on the very largest boards may be too slow just below them.
  const side = [BOUNDS.rows, BOUNDS.rows - 2].find((length) => findings.steering.fits(length));
  if (!cheap || side === undefined) return;
  const { layout, predicted, reading } = await chooseAt(side, cheap, search, random);
  if (search.isOver) return;

  const batch = await session.batch({ type: "layout", layout, side, queries: BOUNDS.queries }, judge.solver);
  if (!judge.isTimed(batch) && predicted > statementLimits("native").cpuSeconds)
    return tally.leaveUnchecked(notRun(predicted));
  tally.progress(`the slowest case at full size, for up to ${judge.limits.cpuSeconds} s`);
  const full = await judge.decide(batch);
  await search.take(TITLE, full);

  // A run that was stopped says nothing of the growth, so twice the cheap side then stands in for the full size.
  const timeAt = async (length: number): Promise<number[]> => [
    length,
    (await measurer(search, length, BOUNDS.queries)([layout]))[0].seconds - cheap.fixed,
  ];
  const [{ run, trouble }] = full.parts;
  const large = trouble ? await timeAt(2 * cheap.side) : [side, run.cpuSeconds - reading];
  tally.growth = describeGrowth(await timeAt(cheap.side), large, trouble === "timeout");
}
