import pLimit from "p-limit";
import { type Batch, batchOf, isHeavy } from "../model/batch.ts";
import type { Report, Result, Verdict } from "../model/report.ts";
import { inShard } from "../model/settings.ts";
import type { Submission } from "../model/solver.ts";
import type { Effort } from "../search/effort.ts";
import type { Hunt } from "../search/search.ts";
import type { Session } from "../session/session.ts";
import type { Baseline } from "../store/baseline.ts";
import type { TestCase } from "../store/test-case.ts";
import { Evaluation, type Observer } from "./evaluation.ts";
import { reportOf } from "./report-of.ts";

/** The cases are fixed and most are minimal already, so a class costs little more than running it. */
const EFFORT: Effort = { steers: false, thorough: false, probes: 1200, chargesResources: true, stopsAtFirst: false };

type ReadyCase = TestCase & { readonly batch: Batch };

async function runCases(hunt: Hunt, cases: readonly ReadyCase[], failed: Record<string, Verdict>): Promise<void> {
  for (const { id, name, batch } of cases) {
    const title = name.startsWith("corpus/") ? "the corpus" : "the suite";
    const first = isHeavy(batch) ? undefined : await hunt.examiner.try(batch);
    // One hang was confirmed at the full limit, and tracing each of the others would take minutes.
    const hangsAgain = first?.trouble === "timeout" && hunt.casebook.knows("timeout");
    const failure = hangsAgain ? "TLE" : (await hunt.examine(title, batch, first)).failure;
    if (failure) failed[id] = failure;
  }
}

async function judge(entry: Evaluation, cases: readonly ReadyCase[]): Promise<Result> {
  const failed: Record<string, Verdict> = {};
  let finished = false;
  await entry.work(async (hunt) => {
    await runCases(hunt, cases, failed);
    finished = true;
  });
  const result = entry.result();
  if (result.verdict === "CE") return { ...result, failedCases: Object.fromEntries(cases.map(({ id }) => [id, "CE"])) };
  return finished ? { ...result, failedCases: failed } : result;
}

export async function regress(
  session: Session,
  submissions: readonly Submission[],
  cases: readonly TestCase[],
  baseline?: Baseline,
  observer: Observer = {},
): Promise<Report> {
  const { jobs, shard, rules, large } = session.settings;
  if (!large) session.notes.add("The large and slow cases were skipped (--no-large).");
  const ready = cases.map((found) => ({ ...found, batch: batchOf(found.input, rules) }));
  // One more than the cores, so that none idles while we weigh a result.
  const turn = pLimit(jobs + 1);
  const results = await Promise.all(
    submissions
      .filter((_, at) => inShard(shard, at))
      .map((submission) =>
        turn(() => judge(new Evaluation(submission, session, EFFORT, observer), ready).finally(observer.done)),
      ),
  );
  const summaries = cases.map(({ id, name }) => ({ id, name }));
  const changes = baseline && [
    ...results.map((result) => baseline.changeOf(result, summaries)),
    ...(inShard(shard, 0) ? baseline.gone() : []),
  ];
  return {
    ...reportOf("regress", session, submissions, results, [summaries, baseline !== undefined]),
    cases: summaries,
    changes,
  };
}
