import pLimit from "p-limit";
import { verdictOf } from "../judge/outcome.ts";
import { type Batch, batchOf } from "../model/batch.ts";
import type { Observer } from "../model/observer.ts";
import type { Report, Result } from "../model/report.ts";
import { inShard } from "../model/settings.ts";
import type { Submission } from "../model/solver.ts";
import { BRIEF, type Depth, type Trial } from "../search/trial.ts";
import type { Session } from "../session/session.ts";
import type { Baseline } from "../store/baseline.ts";
import type { TestCase } from "../store/test-case.ts";
import { Evaluation } from "./evaluation.ts";
import { reportOf } from "./report-of.ts";

/** The cases are fixed and most are minimal already, so a class costs little more than running it. */
const DEPTH: Depth = { ...BRIEF, probes: 1200 };

type ReadyCase = TestCase & { readonly batch: Batch };
type Marks = Required<Pick<Result, "failedCases" | "uncheckedCases">>;

async function runCases({ judge, tally, findings }: Trial, cases: readonly ReadyCase[]): Promise<Marks> {
  const marks: Marks = { failedCases: {}, uncheckedCases: [] };
  for (const { id, name, batch } of cases) {
    const judgement = await judge.decide(batch);
    tally.count(name.startsWith("corpus/") ? "the corpus" : "the suite", judgement);
    switch (judgement.status) {
      case "passed":
        break;
      case "failed":
        marks.failedCases[id] = verdictOf(judgement.failures[0]);
        for (const failure of judgement.failures) await findings.add(failure);
        break;
      case "unchecked":
        marks.uncheckedCases.push(id);
        tally.leaveUnchecked(judgement);
    }
  }
  return marks;
}

async function mark(evaluation: Evaluation, cases: readonly ReadyCase[]): Promise<Result> {
  const marks = await evaluation.work((trial) => runCases(trial, cases));
  const result = evaluation.result();
  if (result.verdict !== "CE") return { ...result, ...marks };
  return { ...result, failedCases: Object.fromEntries(cases.map(({ id }) => [id, "CE"])), uncheckedCases: [] };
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
  const results = await pLimit(jobs + 1).map(
    submissions.filter((_, at) => inShard(shard, at)),
    (submission) => mark(new Evaluation(submission, session, DEPTH, observer), ready).finally(observer.done),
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
