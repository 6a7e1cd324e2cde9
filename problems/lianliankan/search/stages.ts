// What `check` tries, and how much of each. Budgets are counts, so a seed gives the same inputs on any machine,
// apart from the long run that only fast programs get and the extra rounds of --duration.

import { lanesOf } from "../../../generators/boards/adversarial/lane.ts";
import { crossedChoices } from "../../../generators/boards/crossed/crossed.ts";
import { inputsAround } from "../../../generators/boards/dictionary.ts";
import { TINY_BOARDS, UP_TO_THREE_CELLS } from "../../../generators/boards/random/tiny.ts";
import type { Recipe } from "../../../generators/boards/recipe.ts";
import { LARGE_SIDES } from "../../../generators/boards/sizes/large.ts";
import { THIN_BOARDS } from "../../../generators/boards/sizes/thin.ts";
import type { SweepName } from "../../../generators/boards/sweeps/registry.ts";
import type { Judge } from "../../../harness/judge/judge.ts";
import type { Work } from "../../../harness/model/batch.ts";
import { COST } from "../../../harness/model/input.ts";
import type { Effort, Settings } from "../../../harness/model/settings.ts";
import type { Search } from "../../../harness/search/search.ts";
import type { Stage } from "../../../harness/search/stage.ts";
import type { Trial } from "../../../harness/search/trial.ts";
import type { Session } from "../../../harness/session/session.ts";
import { phrase } from "../../../words/phrase.ts";
import { PROBES_FOR } from "../diagnose/explain.ts";
import { commonProbes } from "../diagnose/search-match.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { isNarrowed, isSized, type Range } from "../puzzle/domain.ts";
import { BOUNDS, PLAIN_KIND, type Rules, rulesIn } from "../puzzle/rules.ts";
import { workOf } from "../run/batches.ts";

const MIXED_BATCHES = 6;
const MIXED_QUERIES = 5000;
const STRETCHED = { batches: 4, boards: 150 };
const OBLONGS = [
  [30, 400],
  [110, 270],
];
/** As many full-size boards as fit in the longest input. */
const FULL_BOARDS = 5;
const LANES = { routes: 40, side: 9, longest: 40 };
const FAST_SECONDS_PER_QUERY = 5e-5;

/** A stage whose batches are still to be made. */
export interface BoardStage extends Omit<Stage, "work"> {
  readonly work: Iterable<Recipe | Input>;
}

/** What the inputs depend on. */
type Plan = Pick<Settings, "seed" | "large"> & { readonly rules: Rules };

function planOf({ settings: { seed, large }, problem }: Session<Puzzle>): Plan {
  return { seed, large, rules: rulesIn(problem) };
}

/** A narrower domain changes the sizes and counts of each sort of input, so its titles name none. */
function titlesFor({ rules }: Plan): typeof phrase.tried {
  return isNarrowed(rules) ? { ...phrase.tried, ...phrase.fitted } : phrase.tried;
}

function boards({ seed }: Plan, generator: string, count: number, first = 0): Recipe {
  return { type: "boards", seed: `${seed}/${generator}${first || ""}`, generator, first, boards: count };
}

function mix({ seed }: Plan, name: string | number, queries: number, maxCells?: number): Recipe {
  return { type: "mix", seed: `${seed}/mix/${name}`, queries, maxCells };
}

const sweep = (name: SweepName): Recipe => ({ type: "sweep", name });

/** Smallest first, a stage at a time, so that a fault is on the screen before a larger board can hang the program. */
export function smallStages(plan: Plan): BoardStage[] {
  const titles = titlesFor(plan);
  const tiny = titles.everyBoard(4);
  return [
    { title: tiny, work: [boards(plan, "tiny", UP_TO_THREE_CELLS)] },
    { title: tiny, work: [boards(plan, "tiny", TINY_BOARDS - UP_TO_THREE_CELLS, UP_TO_THREE_CELLS)] },
    { title: titles.small, work: [mix(plan, "first", 1500, 20)] },
    { title: titles.small, work: [mix(plan, "second", 1500)] },
  ];
}

export function mixedStage(plan: Plan, batches: number = MIXED_BATCHES): BoardStage {
  return {
    title: titlesFor(plan).small,
    work: Array.from({ length: batches }, (_, batch) => mix(plan, batch, MIXED_QUERIES)),
  };
}

export function stretchedStage(plan: Plan): BoardStage {
  return {
    title: titlesFor(plan).stretched,
    work: Array.from({ length: STRETCHED.batches }, (_, at) => boards(plan, "stretched", STRETCHED.boards, at)),
  };
}

/** Every lane of the least and the greatest sizes that were asked for, where a game's own bounds lie. */
function everyLane({ seed, rules }: Plan): Recipe[] {
  const ends = (range: Range | undefined): number[] => [
    ...new Set(range?.map((side) => Math.min(side, LANES.longest)) ?? [LANES.side]),
  ];
  const shapes = ends(rules.rows).flatMap((rows) => ends(rules.cols).map((cols) => ({ rows, cols })));
  return shapes.map((shape) => ({
    type: "boards",
    seed: `${seed}/lane`,
    generator: "lane",
    first: 0,
    boards: LANES.routes * lanesOf(shape),
    shape,
  }));
}

/** Small boards again, in the orders and with the kinds that the mix lacks. */
function* variedStages(trial: Trial<Puzzle>): Iterable<BoardStage> {
  const plan = planOf(trial.session);
  const titles = titlesFor(plan);
  const { large, rules } = plan;
  yield* trial.untilOrdinaryFault([mixedStage(plan)]);
  const fresh = Array.from({ length: trial.judge.startsFast && !trial.rareFaultsCanWait ? 12 : 2 }, (_, at) => at);
  if (isSized(rules)) yield { title: titles.lanes, work: everyLane(plan) };
  yield {
    title: titles.fresh,
    work: ["u-path", "l-path", "outside", "random"].flatMap((name) => fresh.map((at) => boards(plan, name, 1, at))),
  };
  yield {
    title: titles.repeats,
    work: [boards(plan, "repeats", 24), boards(plan, "small-after-large", 60), boards(plan, "straight-path", 300)],
  };
  const kinds = [
    boards(plan, "wide-kinds", 130),
    boards(plan, "colliding-kinds", 48),
    sweep("many-kinds"),
    ...(large ? [sweep("most-kinds")] : []),
  ];
  yield { title: titles.kinds, work: rules.maxTile > PLAIN_KIND ? kinds : [] };
}

/** A sample of the sizes, which shows the common faults of size. */
function* sampledStages(trial: Trial<Puzzle>): Iterable<BoardStage> {
  const plan = planOf(trial.session);
  const titles = titlesFor(plan);
  const routes = STRETCHED.boards / (trial.rareFaultsCanWait ? 3 : 1);
  const squares = LARGE_SIDES.filter((side) => side * side <= COST.large).length;
  yield {
    title: titles.someShapes,
    work: [sweep("every-shape"), boards(plan, "thin", THIN_BOARDS), boards(plan, "large", squares)],
  };
  yield {
    title: titles.stretched,
    work: [boards(plan, "far-route", 2 * routes), boards(plan, "stretched", routes)],
  };
}

function manyBoardsStage(plan: Plan): BoardStage {
  return { title: titlesFor(plan).manyBoards, work: [sweep("many-boards")], late: true };
}

/** A generator, so that the speed is read when the stage starts, just after the run of many boards measured it. */
function* longRuns({ timeout }: Judge<Puzzle>): Iterable<Recipe> {
  // A program that stamps its marks never clears them and so is fast. Only then is it worth wrapping the stamp around.
  const isFast = timeout.secondsPerQuery < FAST_SECONDS_PER_QUERY;
  yield sweep("many-queries");
  if (isFast) yield sweep("many-searches");
}

/** Every size and count that is cheap, for the faults that only a rare input shows. */
function* sweptStages({ session, judge, submission }: Trial<Puzzle>): Iterable<BoardStage> {
  const plan = planOf(session);
  const titles = titlesFor(plan);
  const { large, rules, seed } = plan;
  yield {
    title: titles.shapes,
    work: [sweep("every-shape"), sweep("every-length"), sweep("one-tile-in-the-way")],
  };
  yield { title: titles.colliding, work: [sweep("colliding-queries")] };
  yield stretchedStage(plan);
  yield {
    title: titles.literals,
    work: inputsAround(submission.literals?.() ?? [], rules, large),
  };
  yield manyBoardsStage(plan);
  yield { title: titles.manyQueries, work: longRuns(judge), late: true };
  const shaped = (generator: string, count: number, rows: number, cols: number): Recipe => ({
    type: "boards",
    seed: `${seed}/${generator}/${rows}`,
    generator,
    first: 0,
    boards: count,
    shape: { rows, cols },
  });
  const oblongs = OBLONGS.flatMap(([short, long]) => [
    shaped("stretched", 16, short, long),
    shaped("stretched", 16, long, short),
  ]);
  yield { title: titles.oblongs, work: large ? oblongs : [] };
  yield {
    title: titles.regions,
    work: large ? [sweep("solid-boxes"), sweep("after-a-large-search")] : [],
  };
  yield {
    title: titles.mosaics,
    work: [boards(plan, "mosaic", 12), ...(large ? [shaped("mosaic", FULL_BOARDS, BOUNDS.rows, BOUNDS.cols)] : [])],
  };
  yield {
    title: titles.crossed(large),
    work: crossedChoices(`${seed}/crossed`, large).map((choice, at) => ({
      type: "crossed",
      seed: `${seed}/crossed/${at}`,
      choice,
    })),
  };
}

/** A game's function has no judge's bounds to overflow, and is tested within the timeout of a unit test. */
export function* gameStages(trial: Trial<Puzzle>): Iterable<BoardStage> {
  yield* variedStages(trial);
  yield* sampledStages(trial);
  yield* trial.untilOrdinaryFault([manyBoardsStage(planOf(trial.session))]);
}

export function* widerStages(trial: Trial<Puzzle>): Iterable<BoardStage> {
  yield* variedStages(trial);
  if (trial.rareFaultsCanWait) yield* sampledStages(trial);
  yield* trial.untilOrdinaryFault(sweptStages(trial));
}

export function prepared({ work, ...stage }: BoardStage, judge: Judge<Puzzle>): Stage<Puzzle> {
  function* batches(): Iterable<Work<Puzzle>> {
    // An endless stream is not worth keeping for other solvers.
    for (const source of work) yield workOf(source, judge, stage.seconds !== Number.POSITIVE_INFINITY);
  }
  return { ...stage, work: batches() };
}

/** The small boards, and then the `later` stages. */
export function* stagesOf(
  trial: Trial<Puzzle>,
  later: (trial: Trial<Puzzle>) => Iterable<BoardStage>,
): Iterable<Stage<Puzzle>> {
  for (const stage of smallStages(planOf(trial.session))) yield prepared(stage, trial.judge);
  for (const stage of later(trial)) yield prepared(stage, trial.judge);
}

/** The stages of `linkdiff` with no command. */
export function quickStages({ session }: Trial<Puzzle>): BoardStage[] {
  return [mixedStage(planOf(session), 1)];
}

/** Work that can be done ahead of a search: making the first inputs, and the probes of a diagnosis. */
export function* precomputations(session: Session<Puzzle>, effort: Effort): Iterable<() => unknown> {
  const plan = planOf(session);
  for (const { work } of smallStages(plan))
    for (const source of work) yield async () => (await workOf(source, { session })()).text();
  yield () => commonProbes(PROBES_FOR[effort], plan.rules);
}

const SECONDS_PER_BATCH = 0.5;
const LEAST_PER_BATCH = 1000;
const MOST_PER_BATCH = 100_000;

/** For `--duration`: batches until the time is up, each long enough to make the start of a process negligible. */
export function endlessStage(search: Search<Puzzle>): Stage<Puzzle> {
  const { session, judge } = search.trial;
  const { seed, shard } = session.settings;
  function* work(): Generator<Recipe> {
    for (let batch = 0; !search.isOver; batch++) {
      const secondsLeft = (search.deadline - performance.now()) / 1000;
      const seconds = Math.min(SECONDS_PER_BATCH * (judge.startsFast ? 1 : 6), secondsLeft / 3);
      // The first batches are short, as the speed that is known by then was measured on far easier queries.
      const most = Math.min(MOST_PER_BATCH, LEAST_PER_BATCH * 2 ** batch);
      const queries = Math.ceil(Math.min(most, Math.max(LEAST_PER_BATCH, seconds / judge.timeout.secondsPerQuery)));
      const name = `${seed}/more/${shard?.index ?? 0}/${batch}`;
      // Adversarial boards cost ten times as much to make, so they get a tenth as many queries in their turn.
      const adversarial = batch % 4 === 3;
      const cheap = queries < MOST_PER_BATCH / 4;
      if (adversarial || cheap) yield { type: "mix", seed: name, queries: cheap ? queries : queries / 10 };
      else yield { type: "queries", generator: batch % 2 === 0 ? "sparse" : "random", seed: name, queries };
    }
  }
  return prepared({ title: titlesFor(planOf(session)).small, work: work(), seconds: Number.POSITIVE_INFINITY }, judge);
}
