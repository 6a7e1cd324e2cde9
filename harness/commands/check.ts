import pLimit from "p-limit";
import type { Input } from "../../puzzle/board.ts";
import { compareSize } from "../../puzzle/size.ts";
import type { Report } from "../model/report.ts";
import { inShard } from "../model/settings.ts";
import type { Submission } from "../model/solver.ts";
import { FULL_EFFORT } from "../search/effort.ts";
import { huntUndefinedBehaviour } from "../search/sanitize.ts";
import type { Hunt } from "../search/search.ts";
import { huntSlowness } from "../search/slowness.ts";
import { endlessStage, smallStages, widerStages } from "../search/stages.ts";
import type { Session } from "../session/session.ts";
import { keyOf } from "../shrink/candidates.ts";
import { Evaluation, type Observer } from "./evaluation.ts";
import { reportOf } from "./report-of.ts";

export interface CheckOptions extends Observer {
  /** Inputs to replay first. */
  readonly corpus?: readonly Input[];
  /** A quick look: only small boards with plain kinds, and fewer of them. */
  readonly smallOnly?: boolean;
  readonly stopsAtFirst?: boolean;
}

const QUICK = { probes: 1000, longProofs: false };

async function replay(hunt: Hunt, title: string, inputs: readonly Input[]): Promise<void> {
  for (const input of inputs.toSorted(compareSize)) {
    if (!hunt.isOver) await hunt.examine(title, hunt.examiner.batch(input));
  }
}

async function searchAll(entry: Evaluation, hunt: Hunt, { corpus = [], smallOnly }: CheckOptions): Promise<void> {
  const { duration, large, shard, sanitize } = hunt.session.settings;
  await replay(
    hunt,
    "the corpus",
    corpus.filter((_, at) => inShard(shard, at)),
  );
  if (duration !== undefined) hunt.deadline = performance.now() + duration * 1000;
  for (const stage of smallStages(hunt, smallOnly ? 1 : undefined)) await hunt.search(stage);
  if (smallOnly) return;
  for (const stage of widerStages(hunt)) await hunt.search(stage);
  if (large && (!shard || shard.index === shard.count)) await huntSlowness(hunt);
  if (performance.now() > hunt.deadline)
    hunt.casebook.warnings.add("--duration ran out before every sort of input was tried.");
  if (duration !== undefined) await hunt.search(endlessStage(hunt));
  hunt.deadline = Number.POSITIVE_INFINITY;

  const { openSanitized } = entry.submission;
  if (sanitize && !openSanitized) hunt.notes.add("--sanitize applies to C and C++ source only.");
  if (sanitize && openSanitized)
    entry.extraFindings.push(...(await huntUndefinedBehaviour(hunt, await openSanitized())));
}

/** What broke one solver is tried on all the others. */
async function crossExamine(
  entries: readonly Evaluation[],
  each: (task: (entry: Evaluation) => Promise<void>) => Promise<unknown>,
  corpus: readonly Input[],
): Promise<void> {
  const keyed = (inputs: readonly Input[]): [string, Input][] => inputs.map((input) => [keyOf(input), input]);
  const own = new Map(entries.map((entry) => [entry, new Map(keyed(entry.hunt?.casebook.inputs() ?? []))]));
  const all = new Map([...own.values()].flatMap((found) => [...found]));
  for (const input of corpus) all.delete(keyOf(input));
  await each(async (entry) => {
    const others = [...all].filter(([key]) => !own.get(entry)?.has(key)).map(([, input]) => input);
    if (others.length > 0) await entry.work((hunt) => replay(hunt, "what broke the other solvers", others));
  });
}

export async function check(
  session: Session,
  submissions: readonly Submission[],
  options: CheckOptions = {},
): Promise<Report> {
  const { jobs, duration, large } = session.settings;
  if (!large && !options.smallOnly)
    session.notes.add("Boards of more than 10,000 cells and the hunt for slowness were skipped (--no-large).");
  const effort = { ...FULL_EFFORT, stopsAtFirst: options.stopsAtFirst ?? false, ...(options.smallOnly ? QUICK : {}) };
  const entries = submissions.map((submission) => new Evaluation(submission, session, effort, options));
  // With a duration, each solver has every core for all of its time.
  const turn = pLimit(duration === undefined ? jobs : 1);
  const each = (task: (entry: Evaluation) => Promise<void>): Promise<unknown> =>
    Promise.all(entries.map((entry) => turn(() => task(entry))));
  await each(async (entry) => {
    await entry.work((hunt) => searchAll(entry, hunt, options));
    options.done?.();
  });
  if (!options.smallOnly) await crossExamine(entries, each, options.corpus ?? []);
  return reportOf(
    "check",
    session,
    submissions,
    entries.map((entry) => entry.result()),
  );
}
