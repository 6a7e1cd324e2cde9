// `check`: replays the corpus, runs the problem's stages, and then tries each solver on what broke the others.

import pLimit from "p-limit";
import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import { digest } from "../digest.ts";
import { batchOf } from "../model/batch.ts";
import type { Input } from "../model/input.ts";
import type { Observer } from "../model/observer.ts";
import type { Report } from "../model/report.ts";
import { inShard } from "../model/settings.ts";
import type { Submission } from "../model/solver.ts";
import type { Problem } from "../problem.ts";
import { withPrecomputation } from "../search/precompute.ts";
import { searchWithSanitizers } from "../search/sanitize.ts";
import { Search } from "../search/search.ts";
import type { Stage } from "../search/stage.ts";
import { shareOf } from "../search/stage.ts";
import type { Trial, TrialOptions } from "../search/trial.ts";
import type { Session } from "../session/session.ts";
import { Evaluation } from "./evaluation.ts";
import { reportOf } from "./report-of.ts";

export interface CheckOptions<Case = unknown> extends Observer {
  /** Inputs to replay first. */
  readonly corpus?: readonly Input<Case>[];
  readonly trial?: Partial<TrialOptions>;
  /** What to try, in place of the problem's usual stages. */
  stages?(trial: Trial<Case>): Iterable<Stage<Case>>;
}

async function replay<Case>(trial: Trial<Case>, title: Text, inputs: readonly Input<Case>[]): Promise<void> {
  const [search, { problem }] = [new Search(trial), trial];
  for (const input of inputs.toSorted(problem.compare)) await search.examine(title, batchOf(problem, input));
}

async function searchAll<Case>(
  trial: Trial<Case>,
  corpus: readonly Input<Case>[],
  stages: Iterable<Stage<Case>>,
): Promise<void> {
  const { problem, session } = trial;
  const { duration, large, shard } = session.settings;
  const [light, heavy] = [false, true].map((sort) => corpus.filter((input) => problem.size(input).isHeavy === sort));
  await replay(trial, phrase.tried.corpus, light);
  const search = new Search(trial, performance.now() + (duration ?? Number.POSITIVE_INFINITY) * 1000);
  const late: Stage<Case>[] = [];
  for (const stage of shareOf(shard, stages)) {
    if (stage.late) late.push(stage);
    else await search.run(stage);
  }
  // Large corpus cases follow the small inputs. A timeout on one would take the whole limit, and then hide any hang.
  await replay(trial, phrase.tried.corpus, heavy);
  if (duration !== undefined) search.spare = problem.endlessStage(search);
  if (problem.findSlowness && large && (!shard || shard.index === shard.count))
    await problem.findSlowness(search, late);
  else await search.run(...late);
  if (search.spare) await search.run(search.spare);
}

/** For each solver, the inputs that broke only the others. */
function othersFindings<Case>(
  { key }: Problem<Case>,
  evaluations: readonly Evaluation<Case>[],
  corpus: readonly Input<Case>[],
): (one: Evaluation<Case>) => Input<Case>[] {
  const found = ({ trial }: Evaluation<Case>): Input<Case>[] =>
    trial?.faults.found.map(({ outcome }) => outcome.batch.input()) ?? [];
  const all = new Map(evaluations.flatMap(found).map((input) => [key(input), input]));
  for (const input of corpus) all.delete(key(input));
  return (evaluation) => {
    const own = new Set(found(evaluation).map(key));
    return [...all].filter(([other]) => !own.has(other)).map(([, input]) => input);
  };
}

export async function check<Case>(
  session: Session<Case>,
  submissions: readonly Submission[],
  { corpus = [], trial: given, stages = session.problem.stages, ...observer }: CheckOptions<Case> = {},
): Promise<Report> {
  const { problem, settings } = session;
  const { jobs, duration, large, shard, sanitize } = settings;
  if (!large) session.notes.add(phrase.note.noLarge);
  const options: TrialOptions = { effort: "thorough", worsens: true, ...given };
  const evaluations = submissions.map(
    (submission) => new Evaluation(withPrecomputation(submission, session, options.effort), session, options, observer),
  );
  // Corpus cases go to shards by content, as one shard may add to the corpus before the next reads it.
  const numberOf = (input: Input<Case>): number => Number.parseInt(digest(problem.key(input)).slice(0, 6), 16);
  const ownCorpus = shard ? corpus.filter((input) => inShard(shard, numberOf(input))) : corpus;
  // With a duration, each solver has every core for all of its time.
  const turns = pLimit(duration === undefined ? jobs : 1);
  await turns.map(evaluations, async (evaluation) => {
    const { openSanitized } = evaluation.submission;
    await evaluation.work(async (trial) => {
      await searchAll(trial, ownCorpus, stages(trial));
      if (sanitize && !openSanitized) trial.tally.notes.add(phrase.note.cannotSanitize);
      if ((sanitize || trial.isUnverified) && openSanitized)
        await searchWithSanitizers(trial, openSanitized, problem.stages, evaluation.report);
    });
    observer.done?.();
  });
  const inputsFor = othersFindings(problem, evaluations, corpus);
  await turns.map(evaluations, (one) => one.work((trial) => replay(trial, phrase.tried.others, inputsFor(one))));
  const results = evaluations.map((evaluation) => evaluation.result(!shard));
  return reportOf("check", session, submissions, results);
}
