// The `prove` command: runs a solver on every board of a scope, smallest first.
import { queriesIn, type Scope, sliceUp } from "../../../generators/boards/exhaustive.ts";
import type { Recipe } from "../../../generators/boards/recipe.ts";
import { Evaluation } from "../../../harness/commands/evaluation.ts";
import { reportOf } from "../../../harness/commands/report-of.ts";
import type { Outcome } from "../../../harness/judge/outcome.ts";
import type { Observer } from "../../../harness/model/observer.ts";
import type { Finding, Report } from "../../../harness/model/report.ts";
import { inShard } from "../../../harness/model/settings.ts";
import type { Submission } from "../../../harness/model/solver.ts";
import { Search } from "../../../harness/search/search.ts";
import type { TrialOptions } from "../../../harness/search/trial.ts";
import type { Session } from "../../../harness/session/session.ts";
import { UserError } from "../../../text/user-error.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { rulesIn } from "../puzzle/rules.ts";
import { queryAlone } from "../puzzle/select.ts";
import { sizeOf } from "../puzzle/size.ts";
import { readInput } from "../puzzle/text/read.ts";
import { prepared } from "../search/stages.ts";
import { describeScope } from "./scope.ts";

/** Enough batches to share evenly among shards. Their size depends on the scope alone, so that all shards cut it alike. */
const BATCHES = 200;
const BATCH_QUERIES = { least: 50, most: 60_000 };

/** Describes the inputs that are smaller than the finding, if they all ran before the first failure and so passed. */
function provedScope(
  scope: Scope,
  { input, unstable }: Finding,
  { batch, trouble, wrong }: Outcome<Puzzle>,
): Text | undefined {
  const { cells, tiles, queries } = sizeOf(readInput(input));
  const met = sizeOf(queryAlone(batch.input(), trouble ? 0 : wrong[0]));
  if (unstable || queries > 1 || (cells - met.cells || tiles - met.tiles) > 0) return undefined;
  return describeScope({ ...scope, maxCells: cells, maxTilesAtMaxCells: tiles - 1 });
}

export async function prove(
  session: Session<Puzzle>,
  submission: Submission,
  bounds: Scope,
  observer: Observer = {},
): Promise<Report> {
  const [{ shard }, rules] = [session.settings, rulesIn(session.problem)];
  const scope = { ...bounds, domain: rules };
  if (scope.kinds > rules.maxTile) throw new UserError(phrase.boardError.tooManyKinds(scope.kinds, rules.maxTile));
  const total = queriesIn(scope);
  if (total === 0) throw new UserError(phrase.boardError.emptyScope);
  if (!Number.isFinite(total)) throw new UserError(phrase.boardError.scopeTooLarge);
  const size = Math.min(BATCH_QUERIES.most, Math.max(BATCH_QUERIES.least, total / BATCHES, shard ? 0 : 10_000));
  function* work(): Generator<Recipe> {
    let number = 0;
    for (const slices of sliceUp(scope, size)) if (inShard(shard, number++)) yield { type: "exhaustive", slices };
  }

  // Boards come smallest first, so the first failure needs no long proof.
  const options: TrialOptions = { effort: "quick", stopsAt: () => true };
  const evaluation = new Evaluation(submission, session, options, { progress: observer.progress });
  const first = await evaluation.work(async (trial) => {
    const search = new Search(trial);
    await search.run(
      prepared({ title: phrase.tried.inScope, work: work(), seconds: Number.POSITIVE_INFINITY }, trial.judge),
    );
    return search.firstSuspect;
  });
  const result = evaluation.result(!shard);
  const [finding] = result.findings;
  const below = finding && first && result.unchecked === 0 ? provedScope(scope, finding, first) : undefined;
  if (below && !shard) finding.minimality = { level: "proved", scope: below };
  const proof = {
    scope: phrase.scope.counted(describeScope(scope), total),
    holds: result.verdict === "AC" && !shard,
    queries: total,
    below: shard && below,
  };
  if (finding) await observer.finding?.(submission.name, finding);
  return reportOf("prove", session, [submission], [{ ...result, proof }], bounds);
}
