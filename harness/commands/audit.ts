import pLimit from "p-limit";
import { wordsOf } from "../../puzzle/answer.ts";
import { compareSize } from "../../puzzle/size.ts";
import { writeInput } from "../../puzzle/text/write.ts";
import { findBuiltIn } from "../../solvers/registry.ts";
import type { Examiner } from "../judge/judge.ts";
import { type Batch, batchOf } from "../model/batch.ts";
import type { AuditReport } from "../model/report.ts";
import type { Submission } from "../model/solver.ts";
import { FULL_EFFORT } from "../search/effort.ts";
import type { Session } from "../session/session.ts";
import type { TestCase } from "../store/test-case.ts";
import type { TestFolder } from "../store/test-folder.ts";
import { smallestCover } from "./cover.ts";
import { Evaluation, type Observer } from "./evaluation.ts";

type Offer = TestCase & { readonly batch: Batch };

/** As on a judge, where any failure on a test counts. Quick failures are looked for first, as a timeout takes the whole limit. */
async function failing<Test extends { batch: Batch }>(
  examiner: Examiner,
  tests: readonly Test[],
  enough: number,
): Promise<Test[]> {
  const failed: Test[] = [];
  const slow: Test[] = [];
  for (const test of tests) {
    const outcome = await examiner.try(test.batch);
    if (outcome.failed) (outcome.trouble === "timeout" ? slow : failed).push(test);
    if (failed.length >= enough) break;
  }
  // On a single board, a timeout is likeliest to be real.
  for (const test of slow.toSorted((a, b) => a.batch.boards - b.batch.boards)) {
    if (failed.length === 0 && (await examiner.try(test.batch, "full")).failed) failed.push(test);
  }
  return failed;
}

export async function audit(
  session: Session,
  folder: TestFolder,
  submissions: readonly Submission[],
  cases: readonly TestCase[],
  observer: Observer = {},
): Promise<AuditReport> {
  const { rules, jobs } = session.settings;
  const tests = folder.inputs.toSorted(compareSize).map((input) => ({ batch: batchOf(input, rules) }));
  const offers: Offer[] = cases
    .toSorted((a, b) => compareSize(a.input, b.input))
    .map((found) => ({ ...found, batch: batchOf(found.input, rules) }));
  const catches = new Map(offers.map((offer) => [offer, new Set<string>()]));
  const caught = new Set<string>();
  const notRun = new Map<string, string>();

  const examine = async (submission: Submission): Promise<void> => {
    const { name } = submission;
    const entry = new Evaluation(submission, session, FULL_EFFORT, observer);
    let finished = false;
    await entry.work(async ({ examiner }) => {
      if ((await failing(examiner, tests, 1)).length > 0) caught.add(name);
      // Large cases are costly, so they are offered only where no small one will do.
      for (const large of caught.has(name) ? [] : [false, true]) {
        const found = await failing(
          examiner,
          offers.filter((offer) => offer.large === large),
          Number.POSITIVE_INFINITY,
        );
        for (const offer of found) catches.get(offer)?.add(name);
        if (found.length > 0) break;
      }
      finished = true;
    });
    const { verdict, reason } = entry.result();
    if (!finished) notRun.set(name, verdict === "CE" ? "it does not compile" : (reason ?? verdict));
    observer.done?.();
  };
  const turn = pLimit(jobs);
  await Promise.all(submissions.map((submission) => turn(() => examine(submission))));

  const names = submissions.map(({ name }) => name);
  const passing = names.filter((name) => !caught.has(name) && !notRun.has(name));
  const letThrough = passing.filter((name) => offers.some((offer) => catches.get(offer)?.has(name)));
  const { inputs: _inputs, ...files } = folder;
  return {
    format: 1,
    ...files,
    caught: names.filter((name) => caught.has(name)),
    letThrough: letThrough.map((solver) => ({ solver, summary: findBuiltIn(solver)?.summary })),
    notFaulty: passing.filter((name) => !letThrough.includes(name)),
    notRun: names.flatMap((solver) => (notRun.has(solver) ? { solver, reason: notRun.get(solver) ?? "" } : [])),
    additions: smallestCover(letThrough, catches)
      .sort((a, b) => compareSize(a.input, b.input))
      .map((offer) => ({
        name: offer.name,
        catches: letThrough.filter((name) => catches.get(offer)?.has(name)),
        input: writeInput(offer.input),
        expected: wordsOf(offer.batch.expected),
      })),
    notes: [...session.notes],
  };
}
