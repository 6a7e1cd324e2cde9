// Climbs to the slowest layout at a size where runs are cheap, tries the best few at full size, and confirms one.

import {
  isThin,
  type Layout,
  STARTING_LAYOUTS,
  TURNED_LAYOUTS,
} from "../../../generators/boards/worst-cases/layout.ts";
import { Random } from "../../../generators/random-source.ts";
import { isCostly } from "../../../harness/judge/outcome.ts";
import type { Fault } from "../../../harness/search/faults.ts";
import type { Search } from "../../../harness/search/search.ts";
import type { Stage } from "../../../harness/search/stage.ts";
import { type Phrase, phrase } from "../../../words/phrase.ts";
import { slowHint } from "../diagnose/hint.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { allowsShape, nearestShape } from "../puzzle/domain.ts";
import { BOUNDS, rulesIn } from "../puzzle/rules.ts";
import { workOf } from "../run/batches.ts";
import { climb, MEASUREMENT_SECONDS, type Measured, measurer, TITLE } from "./climb.ts";
import { growthOf, type Timed } from "./growth.ts";
import { BoardSteering } from "./steering.ts";

const SIDES = [16, 63, 125, 250];
/** Layouts can be told apart once the slowest takes this much longer than the quickest. */
const ENOUGH_SECONDS = 0.01;
/** A layout is measured at full size, with one query, only if that should take no longer than this. */
const AFFORDABLE_SECONDS = 1.5;
const FINALISTS = 3;

/** What was measured at a side where runs are cheap. */
interface CheapClimb {
  readonly side: number;
  readonly starters: readonly Measured[];
  /** Slowest first. */
  readonly ranked: readonly Measured[];
  /** The fixed cost of a run, in seconds, taken to be the time of the quickest layout. */
  readonly fixed: number;
}

interface Choice {
  readonly layout: Layout;
  /** The predicted seconds for 49 queries at full size. */
  readonly predicted: number;
  /** The seconds that go on reading its board. */
  readonly reading: number;
}

const stepsFor = (search: Search<Puzzle>): number => (search.trial.judge.startsFast ? 12 : 3);

function fits({ trial: { steering, problem } }: Search<Puzzle>, side: number): boolean {
  const shape = { rows: side, cols: Math.min(side, BOUNDS.cols) };
  return steering instanceof BoardSteering && steering.fits(side) && allowsShape(shape, rulesIn(problem));
}

/** The finding that the program is too slow on a large board, if there is one. */
function slowFault({ trial }: Search<Puzzle>): Fault<Puzzle> | undefined {
  return trial.faults.found.find(({ outcome }) => outcome.trouble === "timeout" && isCostly(outcome));
}

/** Climbs at the smallest side at which layouts can be told apart. */
async function climbCheaply(search: Search<Puzzle>, random: Random): Promise<CheapClimb | undefined> {
  const { judge, faults } = search.trial;
  let [side, starters]: [number, Measured[]] = [0, []];
  const spread = (): number => starters[0].seconds - starters[starters.length - 1].seconds;
  for (const next of SIDES.filter((length) => fits(search, length))) {
    if (search.isOver) return undefined;
    [side, starters] = [next, await measurer(search, next, BOUNDS.queries)(STARTING_LAYOUTS)];
    if (!(spread() < ENOUGH_SECONDS * (judge.startsFast ? 1 : 25))) break;
  }
  if (side === 0 || (faults.knows("timeout") && !slowFault(search)) || search.isOver) return undefined;
  const measure = measurer(search, side, BOUNDS.queries);
  // A program that is known to be slow needs only its growth measured, so it skips the climb.
  const turned = Number.isFinite(spread()) && !slowFault(search) ? await measure(TURNED_LAYOUTS) : [];
  const budget = { steps: slowFault(search) ? 0 : stepsFor(search), seconds: 3, enough: MEASUREMENT_SECONDS };
  const ranked = await climb(measure, [...starters, ...turned], random, budget);
  return { side, starters, ranked, fixed: Math.min(ranked[ranked.length - 1].seconds, MEASUREMENT_SECONDS) };
}

/**
 * Picks the slowest layout at full size, timing one query on each. Every starting layout is tried, as each may overflow
 * a different structure.
 */
async function chooseAt(fullSide: number, cheap: CheapClimb, search: Search<Puzzle>, random: Random): Promise<Choice> {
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

function notRun(predicted: number): Phrase {
  return phrase.note.notRun(Number.isFinite(predicted) ? Number(predicted.toPrecision(1)) : null);
}

async function timeAt(search: Search<Puzzle>, layout: Layout, side: number, fixed: number): Promise<Timed> {
  const [{ seconds }] = await measurer(search, side, BOUNDS.queries)([layout]);
  return { side, seconds: seconds - fixed };
}

/** A run that was stopped says nothing of the growth, so twice the cheap side stands in for the full size. */
async function recordGrowth(
  search: Search<Puzzle>,
  { side, fixed }: CheapClimb,
  layout: Layout,
  full?: Timed,
): Promise<void> {
  const { tally } = search.trial;
  const large = full ?? (await timeAt(search, layout, 2 * side, fixed));
  const slow = slowFault(search);
  const { power, words } = growthOf(await timeAt(search, layout, side, fixed), large, slow !== undefined);
  tally.growth = words;
  if (slow) slow.finding.hint = slowHint(slow.outcome.batch.input(), power);
}

async function findSlowest(search: Search<Puzzle>, meanwhile: () => Promise<void>): Promise<void> {
  const { session, judge, tally } = search.trial;
  const random = new Random(session.settings.seed, "slowness");
  const cheap = await climbCheaply(search, random);
  if (cheap && slowFault(search)) return recordGrowth(search, cheap, cheap.ranked[0].layout);
  const { rows, cols } = nearestShape(BOUNDS, rulesIn(session.problem));
  const largest = cols === BOUNDS.cols ? rows : Math.min(rows, cols);
  // A program that fails only on the very largest boards may be too slow just below them.
  const side = [largest, largest - 2].find((length) => length >= SIDES[0] && fits(search, length));
  if (search.isOver) return search.leaveOut(TITLE);
  if (!cheap || side === undefined) return;
  if (search.hasUnchargedTimeout) return search.leaveOut(TITLE);
  const { layout, predicted, reading } = await chooseAt(side, cheap, search, random);
  if (slowFault(search)) return recordGrowth(search, cheap, layout);
  if (search.isOver) return search.leaveOut(TITLE);

  const batch = await workOf({ type: "layout", layout, side, queries: BOUNDS.queries }, judge)();
  if (batch.cases === 0) return;
  // Nothing can stop a function that runs in the caller's thread.
  if (judge.solver.runtime === "function" && predicted > judge.limits.cpuSeconds)
    return tally.leaveUnchecked(notRun(predicted));
  const confirming = search.decideAside(batch);
  const settled = Promise.allSettled([confirming]);
  await meanwhile().finally(() => {
    tally.progress(phrase.tried.slowest(judge.limits.cpuSeconds));
    return settled;
  });
  const full = await confirming;
  await search.take(TITLE, full);
  const [{ run, trouble }] = full.parts;
  await recordGrowth(search, cheap, layout, trouble ? undefined : { side, seconds: run.cpuSeconds - reading });
}

/** The last run may take the whole time limit on one core, so the `late` stages run beside it, or else afterwards. */
export async function searchForSlowness(search: Search<Puzzle>, late: readonly Stage<Puzzle>[] = []): Promise<void> {
  const pending = [...late];
  const runPending = (): Promise<void> => search.run(...pending.splice(0));
  await findSlowest(search, runPending);
  await runPending();
  await search.settlePostponed(TITLE);
}
