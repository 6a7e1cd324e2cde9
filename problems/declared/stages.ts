// What `check` tries on a declared problem: from small inputs with small values to large ones.

import { Random } from "../../generators/random-source.ts";
import type { Scale } from "../../generators/values/scale.ts";
import { costWith } from "../../generators/values/scale.ts";
import type { Work } from "../../harness/model/batch.ts";
import { batchOf } from "../../harness/model/batch.ts";
import type { Input } from "../../harness/model/input.ts";
import { COST, spread } from "../../harness/model/input.ts";
import type { Problem } from "../../harness/problem.ts";
import type { Search } from "../../harness/search/search.ts";
import type { Stage } from "../../harness/search/stage.ts";
import type { Trial } from "../../harness/search/trial.ts";
import type { Case } from "../../spec/spec.ts";
import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import { refit } from "./edits.ts";
import { casesNear } from "./neighbourhood.ts";
import { withValues } from "./raw.ts";
import { LEAST_RUNS, MOST_VALUES_IN_A_RUN, Runs } from "./runs.ts";
import { cutDownTo } from "./shorten.ts";
import type { InputSource, SizeStep } from "./source.ts";
import { MAGNITUDES, NARROW } from "./source.ts";

const MOST_LITERALS = 200;
const MUTATED = { samples: 5, cases: 150 };
const EXCERPT_LENGTHS = [4, 8, 16, 100, 1000];
const RUNS_AFTER_LARGER_CASE = 30;
/** The share of the budget for the last stage, by whether the cases of the spec can grow. */
const LAST_STAGE_SHARE = { growing: 6, fixed: 24 };

/** What a problem has besides its spec. */
export interface Plan {
  /** Whether the samples are a judge's whole set of tests. */
  readonly hasOwnTests: boolean;
  /** Whether inputs are made from the spec even if no validator sees them. */
  readonly makesInputs: boolean;
  /** The guessed conditions that may leave out much of what is valid. */
  readonly narrow: readonly string[];
}

const says = phrase.declared;

/**
 * A stage that a pass depends on. The result is incomplete if the validator refuses all its inputs, or the first few
 * cannot be drawn.
 */
function* requiredStage(
  { tally }: Trial<Case>,
  title: Text,
  all: Iterable<Work<Case>>,
  isFromSpec = true,
): Iterable<Stage<Case>> {
  const [inputs, refused, made] = [tally.inputs, tally.refused, [] as number[]];
  function* counted(): Iterable<Work<Case>> {
    for (const make of all)
      yield async () => {
        const batch = await make();
        made.push(batch.cases);
        return batch;
      };
  }
  yield { title, work: counted() };
  if (tally.refused > refused && tally.inputs === inputs) tally.leaveUnchecked(says.allRefused(title));
  else if (isFromSpec && made.length > 0 && made.slice(0, LEAST_RUNS).every((cases) => cases === 0))
    tally.leaveUnchecked(says.noInputs);
}

function* mutatedSamples({ problem }: Trial<Case>, source: InputSource, runs: Runs): Iterable<Stage<Case>> {
  const cases = problem.samples.flatMap(({ input }) => input).filter(({ cost, isRaw }) => cost <= COST.small && !isRaw);
  const near = spread(cases, MUTATED.samples).flatMap((one) => casesNear(source, one));
  yield { title: says.mutated, work: runs.within(0.5, runs.listed(spread(near, MUTATED.cases))) };
}

function* smallStages(
  trial: Trial<Case>,
  source: InputSource,
  runs: Runs,
  areRequired: boolean,
): Iterable<Stage<Case>> {
  yield { title: says.tiny, work: runs.within(0.75, runs.listed(source.tiny)) };
  for (const [at, step] of source.small.entries()) {
    const share = at < source.small.length - 2 ? 0.25 : 1.5;
    const work = runs.sample(step, share, (run) => ({
      magnitude: NARROW,
      isFull: run === 0 || (step.cost > COST.small && run % 3 !== 2),
    }));
    // The conditions may well rule out the smallest cases.
    if (at === source.small.length - 1 && areRequired) yield* requiredStage(trial, says.small, work);
    else yield { title: says.small, work };
  }
  yield* mutatedSamples(trial, source, runs);
}

function* wideStages(source: InputSource, runs: Runs, literals: Scale["literals"]): Iterable<Stage<Case>> {
  const { shortest, handSized, dozen } = source.keySteps;
  for (const magnitude of MAGNITUDES.slice(1))
    yield {
      title: says.wide,
      work: runs.sample(handSized, magnitude === undefined ? 0.5 : 0.25, () => ({ magnitude })),
    };
  const special = (run: number): Partial<Scale> =>
    run % 3 < 2 ? { literals } : { shape: run % 2 === 0 ? "nearBounds" : "mixed" };
  for (const step of [shortest, handSized, dozen])
    yield { title: says.special, work: runs.sample(step, 0.75, special) };
  const shaped = [handSized, dozen].flatMap(({ length }) =>
    source.shapes.map((shape) => runs.of("shaped", [{ length, isFull: true, shape }, 1])),
  );
  yield { title: says.shaped, work: runs.within(1, shaped) };
}

/** State that a large case leaves behind may break a small case after it. */
function* afterLargerCase(source: InputSource, runs: Runs): Iterable<Work<Case>> {
  const steps = [...source.small.slice(1), ...source.largerSteps(false)];
  for (let run = 0; source.mostCases > 1 && run < RUNS_AFTER_LARGER_CASE; run++) {
    const { length } = steps[run % steps.length] ?? source.small[0];
    const magnitude = run % 2 === 0 ? NARROW : undefined;
    yield runs.of(
      `company/${run}`,
      [{ length, isFull: true, magnitude }, 1],
      [{ length: 1 + (run % 4), magnitude }, 3],
    );
  }
}

function* largeStages(
  trial: Trial<Case>,
  source: InputSource,
  runs: Runs,
  literals: Scale["literals"],
): Iterable<Stage<Case>> {
  const { large } = trial.session.settings;
  const steps = source.largerSteps(large);
  const titleOf = ({ cost }: SizeStep): Text => (cost > COST.large ? says.large : says.medium);
  const variants: Partial<Scale>[] = [
    { isFull: true },
    { isFull: true, magnitude: NARROW },
    { isFull: true, shape: "mixed" },
    { literals },
    { magnitude: 100 },
    { literals, isFull: true },
  ];
  for (const step of steps) {
    const share = step.cost > 1000 ? 0.25 : 0.5;
    yield* requiredStage(
      trial,
      titleOf(step),
      runs.untilFailure(runs.sample(step, share, (run) => variants[run % variants.length])),
    );
    if (step.cost > COST.large && step !== steps.at(-1)) continue;
    const { length } = step;
    yield {
      title: says.shaped,
      work: runs.untilFailure(source.shapes.map((shape) => runs.of("shaped", [{ length, isFull: true, shape }, 1]))),
    };
  }
  const lopsided = source
    .lopsided(large)
    .map((scale): Scale => (scale.others ? scale : { ...scale, shape: "greatest" }));
  yield {
    title: says.lopsided,
    work: runs.untilFailure(lopsided.map((scale) => runs.of("lopsided", [scale, 1]))),
  };
  const many = [NARROW, undefined].map((magnitude) => runs.of("many", [{ length: 0, magnitude }, source.manyCases]));
  if (large && source.manyCases > 0) yield { title: says.manyCases, work: runs.untilFailure(many) };
}

function* madeStages(trial: Trial<Case>, source: InputSource, { makesInputs }: Plan): Iterable<Stage<Case>> {
  const { session, submission } = trial;
  const runs = new Runs(trial, source);
  if (makesInputs || (session.validator && source.layout.body.length > 0))
    yield* smallStages(trial, source, runs, makesInputs);
  for (const generator of session.generators)
    yield* requiredStage(trial, says.generated(generator.name), runs.generated(generator), false);
  if (!makesInputs) return;
  const literals = [...new Set(submission.literals?.())].filter((number) => number > 2).slice(0, MOST_LITERALS);
  yield* wideStages(source, runs, literals);
  yield { title: says.afterLargerCase, work: runs.within(1, afterLargerCase(source, runs)) };
  yield* largeStages(trial, source, runs, literals);
  // With one case in a run, the stages so far have tried only a tenth as many.
  const share =
    source.mostCases > 1 ? 0 : source.roles.lengths.size > 0 ? LAST_STAGE_SHARE.growing : LAST_STAGE_SHARE.fixed;
  if (share > 0)
    yield {
      title: says.more,
      work: runs.within(
        share / 6,
        runs.random(source.small[0], share, (run) =>
          source.randomSmallScale(new Random(session.settings.seed, run), literals),
        ),
      ),
    };
}

/** Small random cases are often the same, and starting a program for one case is too costly to repeat. */
function* skippingRepeats(problem: Problem<Case>, stages: Iterable<Stage<Case>>): Iterable<Stage<Case>> {
  const seen = new Set<string>();
  function* fresh(all: Iterable<Work<Case>>): Iterable<Work<Case>> {
    for (const make of all)
      yield async () => {
        const batch = await make();
        if (batch.cases !== 1 || batch.isHeavy) return batch;
        const before = seen.size;
        return seen.add(problem.key(batch.input())).size > before ? batch : batchOf(problem, []);
      };
  }
  for (const stage of stages) yield { ...stage, work: fresh(stage.work) };
}

export function* stagesOf(trial: Trial<Case>, source: InputSource, plan: Plan): Iterable<Stage<Case>> {
  const { problem, session, tally } = trial;
  const { hasOwnTests, makesInputs, narrow } = plan;
  const hasOthers = hasOwnTests || session.generators.length > 0;
  if (!problem.about.guessed) source.requireSomeInput();
  else if (!hasOthers && !makesInputs) tally.leaveUnchecked(says.onlySamples);
  else if (!hasOthers && narrow.length > 0) tally.leaveUnchecked(says.nearSamples(narrow.join("; ")));
  const tests = problem.samples.filter(({ input }) => session.settings.large || problem.size(input).cost <= COST.large);
  const samples = (isHeavy: boolean): Stage<Case> => ({
    title: hasOwnTests ? says.ownTests : says.samples,
    work: tests
      .filter(({ input }) => problem.size(input).isHeavy === isHeavy)
      .map(
        ({ input, answer }) =>
          () =>
            batchOf(problem, input, answer),
      ),
    seconds: 60 + tests.length * trial.judge.limits.cpuSeconds,
  });
  yield samples(false);
  yield* skippingRepeats(problem, trial.untilOrdinaryFault(madeStages(trial, source, plan)));
  yield* trial.untilOrdinaryFault([samples(true)]);
}

/** Shortened copies of an input that is too large for the reference to answer. */
export function excerptsOf(problem: Problem<Case>, { layout, roles }: InputSource, input: Input<Case>): Stage<Case> {
  const cases = spread(withValues(layout, input), 4);
  const cuts = EXCERPT_LENGTHS.flatMap((most) =>
    cases.flatMap((one) => [true, false].map((keepsFirst) => ({ one, most, keepsFirst }))),
  );
  return {
    title: says.excerpts,
    work: cuts.map(
      ({ one, most, keepsFirst }) =>
        () =>
          batchOf(problem, [refit(layout, cutDownTo(roles, layout.body, one.values, most, keepsFirst)) ?? []].flat()),
    ),
  };
}

/** Random inputs for as long as the search lasts. */
export function endlessStage(search: Search<Case>, source: InputSource, { makesInputs }: Plan): Stage<Case> {
  const { trial } = search;
  const { session, problem } = trial;
  const { seed, shard } = session.settings;
  const [runs, { generators }] = [new Runs(trial, source), session];
  const literals = trial.submission.literals?.().slice(0, MOST_LITERALS) ?? [];
  function* batches(): Iterable<Work<Case>> {
    for (let run = 0; !search.isOver && (makesInputs || generators.length > 0); run++) {
      const name = `${seed}/more/${shard?.index ?? 0}/${run}`;
      const random = new Random(name, "scale");
      if (generators.length > 0 && (!makesInputs || run % 2 === 1)) {
        yield runs.fromGenerator(random.pick(generators), random.below(2 ** 30));
        continue;
      }
      const small = source.randomSmallScale(random, literals);
      const scale = random.chance(0.15) ? { ...small, length: source.larger[0]?.length ?? small.length } : small;
      const cases = Math.ceil(MOST_VALUES_IN_A_RUN / (4 * (costWith(source.layout, source.roles, scale) + COST.tiny)));
      yield () => batchOf(problem, source.draw(name, scale, cases));
    }
  }
  return { title: says.more, work: batches(), seconds: Number.POSITIVE_INFINITY };
}
