// Chooses the queries on which edits are screened.

import type { Judge } from "../../../harness/judge/judge.ts";
import { survey } from "../../../harness/judge/survey.ts";
import { leastSecondsFor } from "../../../harness/judge/timeouts.ts";
import type { ScreeningInputs } from "../../../harness/mend/mending.ts";
import { runOnce } from "../../../harness/mend/run-once.ts";
import { batchOf } from "../../../harness/model/batch.ts";
import { spread } from "../../../harness/model/input.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { countQueries } from "../puzzle/board.ts";
import { endsAt } from "../puzzle/ends.ts";
import { hasWideKinds, needOf } from "../puzzle/needs.ts";
import { BOUNDS, type Rules, rulesIn } from "../puzzle/rules.ts";
import { eachQueryAlone } from "../puzzle/select.ts";
import { images } from "../puzzle/symmetry.ts";
import { isFair } from "../shrink/candidates.ts";

const SURVEYED = 1500;
/** How long the unchanged program may take on each set, as hundreds of mutants may have to run it. */
const SECONDS = { sample: 0.2, suite: 1.5 };
const LEAST_QUERIES = 100;
const WRONG = 80;
const RIGHT = 240;

/** Takes about as many queries of each class, by ends and by turns needed, so that near misses are not crowded out. */
function balanced(singles: readonly Puzzle[], most: number, rules: Rules): Puzzle[] {
  const limits = [0, 1, rules.turns, rules.turns + 1, BOUNDS.turns];
  const variants = [...limits.map((turns) => ({ ...rules, turns })), { ...rules, border: !rules.border }];
  const answers = variants.map((variant) => rightAnswers(singles, variant));
  const classes = new Map<string, Puzzle[]>();
  for (const [at, single] of singles.entries()) {
    const key = endsAt([single], 0) + answers.map((each) => each[at]).join();
    classes.set(key, [...(classes.get(key) ?? []), single]);
  }
  const fewestFirst = [...classes.values()].sort((a, b) => a.length - b.length);
  const chosen: Puzzle[] = [];
  for (const [at, members] of fewestFirst.entries())
    chosen.push(...spread(members, Math.ceil((most - chosen.length) / (fewestFirst.length - at))));
  return chosen;
}

/** Single queries that the program gets wrong and right, with the mirror images of its failure. */
async function sampleOf(judge: Judge<Puzzle>, failure: Input, suite: Input): Promise<Puzzle[]> {
  const rules = rulesIn(judge.problem);
  const singles = balanced(eachQueryAlone(suite.filter((puzzle) => !hasWideKinds([puzzle]))), SURVEYED, rules);
  const { right, wrong } = await survey(judge, singles, true);
  const mirrored = needOf(failure, rules) === "plain" ? images(failure[0]).filter((one) => isFair([one], rules)) : [];
  // A program that often crashes leaves few answers to choose from.
  const others = right.length < RIGHT ? singles : right;
  return [...mirrored, ...balanced(wrong, WRONG, rules), ...balanced(others, RIGHT, rules)];
}

/** The program's speed, without its start-up time. A run that crashes or hangs tells nothing, and counts as fast. */
async function queriesASecond(judge: Judge<Puzzle>, input: Input): Promise<number> {
  const seconds = 3 * leastSecondsFor(judge.solver.runtime, { queries: input.length, cost: 0 }) + 1;
  const [start, whole] = await Promise.all(
    [input.slice(0, 1), input].map((some) => runOnce(judge, batchOf(judge.problem, some), seconds)),
  );
  return input.length / (whole.trouble ? 0 : Math.max(0, whole.run.cpuSeconds - start.run.cpuSeconds));
}

/** One run of a sample of the suite, and one of as much of the suite as can be afforded. */
export async function screeningInputsOf(
  judge: Judge<Puzzle>,
  failure: Input,
  suite: Input,
): Promise<ScreeningInputs<Puzzle>> {
  const rate = await queriesASecond(judge, spread(eachQueryAlone(suite), LEAST_QUERIES));
  const within = (input: Input, seconds: number): Input =>
    spread(input, Math.ceil((input.length * Math.max(LEAST_QUERIES, rate * seconds)) / countQueries(input)));
  const affordable = within(suite, SECONDS.suite);
  const sample = within(await sampleOf(judge, failure, affordable), SECONDS.sample);
  return [[batchOf(judge.problem, sample)], [batchOf(judge.problem, affordable)]];
}
