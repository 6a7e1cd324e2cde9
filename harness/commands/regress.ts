// `regress`: runs solvers on fixed tests, and compares the results with a baseline.

import pLimit from "p-limit";
import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import type { Judge } from "../judge/judge.ts";
import type { Judgement } from "../judge/judgement.ts";
import type { Outcome } from "../judge/outcome.ts";
import { outOfResources, verdictOf } from "../judge/outcome.ts";
import { type Batch, batchOf } from "../model/batch.ts";
import { COST } from "../model/input.ts";
import { isExemptFromLimits } from "../model/limits.ts";
import type { Observer } from "../model/observer.ts";
import type { Finding, Report, Result } from "../model/report.ts";
import { inShard } from "../model/settings.ts";
import type { Submission } from "../model/solver.ts";
import { InconsistentReference } from "../model/solver.ts";
import type { Problem } from "../problem.ts";
import type { Trial, TrialOptions } from "../search/trial.ts";
import type { Session } from "../session/session.ts";
import type { Baseline } from "../store/baseline.ts";
import type { Suite, TestCase } from "../store/test-case.ts";
import { Evaluation } from "./evaluation.ts";
import { firstFailure } from "./first-failure.ts";
import { reportOf } from "./report-of.ts";

/** Most of the fixed tests are minimal already, so a brief shrink is enough, and keeps a whole class quick to grade. */
const TRIAL: TrialOptions = { effort: "brief" };

/** Every test gets the whole limit until this many have timed out, and those have taken this long in all. */
const TIMEOUT_BUDGET = { cases: 2, seconds: 20 };
/** The statement's limit does not apply to an interpreted program, so it is waited for this many times as long. */
const INTERPRETED_FACTOR = 5;
/** In characters. A longer input that was shrunk from a hidden test may well be most of it. */
const LONGEST_EXCERPT = 1000;

export interface RegressOptions extends Observer {
  readonly baseline?: Baseline;
  /**
   * Set if a program that is over its budget of timeouts is not waited for even on large tests, and its slow runs are
   * not split. One slow student then cannot hold up a class.
   */
  readonly skipsSlowRuns?: boolean;
  failed?(solver: string, test: TestCase, judgement: Judgement): void;
}

type ReadyCase = TestCase & { readonly batch: Batch };
type Marks = Required<Pick<Result, "failedCases" | "failedQueries" | "uncheckedCases">>;

/** A judge applies the limits to each of its own test files as a whole, however many cases that has. */
function batchFor(problem: Problem, { input, answer, file }: TestCase): Batch {
  const batch = batchOf(problem, input, answer);
  return file !== undefined && batch.cost > COST.small ? { ...batch, isHeavy: true } : batch;
}

function patienceOn({ solver, problem, session }: Judge, { isHeavy }: Batch): number {
  const isOpenEnded = isHeavy && isExemptFromLimits(solver.runtime) && session.settings.timeLimit === undefined;
  const stated = isOpenEnded && problem.enforcesLimits ? problem.limits(solver.runtime).cpuSeconds : undefined;
  return INTERPRETED_FACTOR * (stated ?? Number.POSITIVE_INFINITY);
}

/** `publicFindings` gathers the findings that come from tests that are not hidden. */
async function runCases(
  trial: Trial,
  cases: readonly ReadyCase[],
  { skipsSlowRuns, failed }: RegressOptions,
  publicFindings: Set<Finding>,
): Promise<Marks> {
  const { judge, tally, faults } = trial;
  const marks: Marks = { failedCases: {}, failedQueries: {}, uncheckedCases: [] };
  const timedOutIn: ReadyCase["group"][] = [];
  let waited = 0;
  for (const test of cases) {
    const { id, isFromCorpus, group, batch, file, isHidden } = test;
    const isOverBudget =
      timedOutIn.length >= TIMEOUT_BUDGET.cases && waited >= TIMEOUT_BUDGET.seconds && timedOutIn.includes(group);
    // Any case may hold a regression, so each is still run. Only a large input is expected to be slow.
    const patience = isOverBudget && (skipsSlowRuns || !batch.isHeavy) ? 0 : patienceOn(judge, batch);
    const stopsSplitting = (part: Outcome): boolean =>
      outOfResources(part) ? isOverBudget && !!skipsSlowRuns : file !== undefined;
    const judgement = await judge.decide(batch, patience, stopsSplitting);
    const timeout = judgement.parts.find(({ trouble }) => trouble === "timeout");
    if (timeout) timedOutIn.push(group);
    waited += timeout?.seconds ?? 0;
    tally.count(isFromCorpus ? phrase.tried.corpus : phrase.tried.suite, judgement);
    switch (judgement.status) {
      case "passed":
        break;
      case "failed": {
        marks.failedCases[id] = verdictOf(judgement.failures[0]);
        failed?.(trial.name, test, judgement);
        const known = faults.found.length;
        try {
          marks.failedQueries[id] = await firstFailure(judge, batch, judgement);
          for (const failure of judgement.failures) await faults.add(failure);
        } catch (error) {
          // The test has an answer of its own, so the failure stands whatever the reference makes of its parts.
          if (!(error instanceof InconsistentReference && batch.answer)) throw error;
          judge.session.noteOnce("inconsistent reference", () => phrase.note.warning(error.reason));
          await faults.addUnshrunk(judgement.failures[0]);
        }
        for (const { finding } of isHidden ? [] : faults.found.slice(known)) publicFindings.add(finding);
        break;
      }
      case "unchecked":
        marks.uncheckedCases.push(id);
        tally.leaveUnchecked(judgement);
    }
  }
  return marks;
}

function revealsHiddenTest({ input }: Finding, hidden: readonly ReadyCase[]): boolean {
  return hidden.some(({ batch }) => input.length > LONGEST_EXCERPT || Buffer.from(input).equals(batch.text()));
}

async function mark(
  evaluation: Evaluation,
  cases: readonly ReadyCase[],
  gap: Suite["gap"],
  options: RegressOptions,
): Promise<Result> {
  const publicFindings = new Set<Finding>();
  const marks = await evaluation.work((trial) => {
    if (gap) trial.tally.leaveUnchecked(gap);
    return runCases(trial, cases, options, publicFindings);
  });
  const result = evaluation.result();
  const { verdict, findings } = result;
  if (verdict === "CE" || verdict === "MISSING")
    return { ...result, failedCases: Object.fromEntries(cases.map(({ id }) => [id, verdict])), uncheckedCases: [] };
  const hidden = cases.filter(({ isHidden }) => isHidden);
  for (const finding of findings)
    if (!publicFindings.has(finding) && revealsHiddenTest(finding, hidden)) finding.hidden = true;
  return { ...result, ...marks };
}

/** A test is described by its input. Its name may be that of a fault which a solver that fails it does not have. */
function triesOf(problem: Problem, { name, input, isFromCorpus }: TestCase): Text {
  return isFromCorpus ? phrase.test.fromCorpus(name, problem.summarise(input)) : problem.summarise(input);
}

export async function regress(
  session: Session,
  submissions: readonly Submission[],
  { tests: cases, gap }: Pick<Suite, "tests" | "gap">,
  options: RegressOptions = {},
): Promise<Report> {
  const [{ problem, settings }, { baseline }] = [session, options];
  const { jobs, shard, large } = settings;
  if (!large) session.notes.add(phrase.note.noLargeCases);
  const ready = cases.map((found) => ({ ...found, batch: batchFor(problem, found) }));
  // One more than the cores, so that no core idles while this thread judges a result.
  const results = await pLimit(jobs + 1).map(
    submissions.filter((_, at) => inShard(shard, at)),
    (submission) =>
      mark(new Evaluation(submission, session, TRIAL, options), ready, gap, options).finally(options.done),
  );
  const summaries = cases.map((found) => ({
    id: found.id,
    name: found.name,
    tries: found.tries ?? triesOf(problem, found),
    group: found.group,
    hidden: found.isHidden || undefined,
  }));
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
