import { queriesIn, type Scope, sliceUp } from "../../generators/exhaustive.ts";
import type { Recipe } from "../../generators/recipe.ts";
import { sizeOf } from "../../puzzle/size.ts";
import { readInput } from "../../puzzle/text/read.ts";
import { UserError } from "../../puzzle/user-error.ts";
import { countOfQueries } from "../../puzzle/wording.ts";
import type { Finding, Report } from "../model/report.ts";
import { inShard } from "../model/settings.ts";
import type { Submission } from "../model/solver.ts";
import { describeScope } from "../prove/scope.ts";
import { FULL_EFFORT } from "../search/effort.ts";
import type { Session } from "../session/session.ts";
import { Evaluation, type Observer } from "./evaluation.ts";
import { reportOf } from "./report-of.ts";

/** Enough batches to share evenly among shards. Their size depends on the scope alone, so that all shards cut it alike. */
const BATCHES = 200;
const BATCH_QUERIES = { least: 50, most: 60_000 };

/** All that comes before a failure of this size in the order of the search, in words. */
function scopeBelow(scope: Scope, { input }: Pick<Finding, "input">): string {
  const { cells, tiles } = sizeOf(readInput(input));
  return describeScope({ ...scope, maxCells: cells, maxTilesAtMaxCells: tiles - 1 });
}

export async function prove(
  session: Session,
  submission: Submission,
  scope: Scope,
  observer: Observer = {},
): Promise<Report> {
  const { shard, rules } = session.settings;
  if (scope.kinds > rules.maxTile) throw new UserError(`--kinds ${scope.kinds} is above --max-tile ${rules.maxTile}`);
  const total = queriesIn(scope);
  if (!Number.isFinite(total))
    throw new UserError("that scope holds too many boards even to count: lower --max-cells, --max-tiles or --kinds");
  const size = Math.min(BATCH_QUERIES.most, Math.max(BATCH_QUERIES.least, total / BATCHES, shard ? 0 : 10_000));
  function* work(): Generator<Recipe> {
    let number = 0;
    for (const slices of sliceUp(scope, size)) if (inShard(shard, number++)) yield { type: "exhaustive", slices };
  }

  let whole = false;
  // The first failure in this order needs no wide search, and its proof is the run itself.
  const entry = new Evaluation(
    submission,
    session,
    { ...FULL_EFFORT, steers: false, thorough: false, stopsAtFirst: true },
    { progress: observer.progress },
  );
  await entry.work(async (hunt) => {
    whole = await hunt.search({ title: "every board in scope, smallest first", work: work(), streamed: true });
    if (!whole && hunt.casebook.isEmpty) entry.giveUp("some boards got no answer within the limits");
  });
  const result = entry.result();
  if (whole && result.queries === 0 && shard && !session.truth)
    Object.assign(result, { verdict: "AC", reason: undefined });
  const holds = whole && result.findings.length === 0 && !shard && result.queries >= total;
  if (result.verdict === "AC" && !shard && !holds)
    Object.assign(result, { verdict: "INCOMPLETE", reason: "some answers could not be compared" });

  const [finding] = result.findings;
  const first = entry.hunt?.casebook.firstFailure;
  const proof = { scope: `${describeScope(scope)} (${countOfQueries(total)})`, holds, queries: total };
  if (finding && first && !finding.unstable && finding.expected.length === 1) {
    const [found, met] = [sizeOf(readInput(finding.input)), sizeOf(first)];
    // Shrinking may leave the scope, where everything before the first failure is still known to pass.
    if (found.cells < met.cells || (found.cells === met.cells && found.tiles <= met.tiles)) {
      const below = scopeBelow(scope, finding);
      if (shard) Object.assign(proof, { below });
      else finding.minimality = { level: "proved", scope: below };
    }
  }
  if (finding) await observer.finding?.(submission.name, finding);
  return reportOf("prove", session, [submission], [{ ...result, proof }], scope);
}
