// The audit of tests for a problem with built-in answers. The tests that it proposes come from the fixed suite.

import pLimit from "p-limit";
import { phrase } from "../../../words/phrase.ts";
import { Judge } from "../../judge/judge.ts";
import type { AuditReport } from "../../model/audit-report.ts";
import { type Batch, batchOf } from "../../model/batch.ts";
import type { Observer } from "../../model/observer.ts";
import type { Submission } from "../../model/solver.ts";
import type { Session } from "../../session/session.ts";
import type { TestCase } from "../../store/test-case.ts";
import type { TestFolder } from "../../store/test-folder.ts";
import { claimAt } from "./claims.ts";
import { smallestCover } from "./cover.ts";
import { additionOf, catchesByTest } from "./listing.ts";
import { AuditedProgram } from "./program.ts";

type Candidate = TestCase & { readonly batch: Batch };

function isSaidToBeRight({ path }: Submission): boolean {
  return path !== undefined && claimAt(path) === "AC";
}

/**
 * Finds up to `enough` failed tests. It tries short timeouts first, as a real timeout takes the whole limit.
 * `unchecked` is exact only if no test fails.
 */
async function failing<Test extends { batch: Batch }>(
  judge: Judge,
  tests: readonly Test[],
  enough: number,
): Promise<{ failed: Test[]; unchecked: number }> {
  const failed: Test[] = [];
  let open = tests;
  for (const [patience, wanted] of [
    [0, enough],
    [Number.POSITIVE_INFINITY, 1],
  ]) {
    const unchecked: Test[] = [];
    for (const test of open) {
      if (failed.length >= wanted) break;
      const { status } = await judge.decide(test.batch, patience);
      if (status !== "passed") (status === "failed" ? failed : unchecked).push(test);
    }
    open = unchecked;
  }
  return { failed, unchecked: open.length };
}

export async function audit(
  session: Session,
  folder: TestFolder,
  submissions: readonly Submission[],
  cases: readonly TestCase[],
  observer: Observer = {},
): Promise<AuditReport> {
  const { problem, settings } = session;
  const tests = folder.inputs
    .toSorted((a, b) => problem.compare(a.input, b.input))
    .map(({ file, input }) => ({ file, batch: batchOf(problem, input) }));
  const candidates: Candidate[] = cases
    .toSorted((a, b) => problem.compare(a.input, b.input))
    .map((found) => ({ ...found, batch: batchOf(problem, found.input) }));
  const catches = new Map(candidates.map((candidate) => [candidate, new Set<string>()]));
  /** Each solver that is caught, and the test that catches it. */
  const caught = new Map<string, string>();

  const examine = async (program: AuditedProgram): Promise<void> => {
    const { name } = program;
    if (session.signal.aborted) program.trouble = phrase.reason.interrupted;
    else observer.progress?.(name, phrase.tried.building, 0);
    const unchecked = await program.work(async (solver) => {
      const judge = new Judge(solver, session);
      const onTests = await failing(judge, tests, 1);
      if (onTests.failed.length > 0) caught.set(name, onTests.failed[0].file);
      if (caught.has(name) || onTests.unchecked > 0) return onTests.unchecked;
      let uncheckedCandidates = 0;
      // Large cases are costly, so they are offered only where no small one will do.
      for (const large of [false, true]) {
        const ofSize = candidates.filter((candidate) => candidate.large === large);
        const { failed, unchecked } = await failing(judge, ofSize, Number.POSITIVE_INFINITY);
        for (const candidate of failed) catches.get(candidate)?.add(name);
        if (failed.length > 0) return 0;
        uncheckedCandidates += unchecked;
      }
      return uncheckedCandidates;
    });
    if (unchecked && !caught.has(name)) program.trouble = phrase.audit.unchecked(unchecked);
    observer.done?.();
  };
  // With no usable test, the programs may be for another problem, and would wrongly fail the suite.
  if (tests.length === 0) session.notes.add(phrase.audit.noUsableTest);
  const examined = tests.length === 0 ? [] : submissions;
  const programs = examined.map((submission) => new AuditedProgram(submission));
  await pLimit(settings.jobs).map(programs, examine);

  const names = examined.map(({ name }) => name);
  const passing = programs.filter(({ name, trouble }) => !trouble && !caught.has(name)).map(({ name }) => name);
  const letThrough = passing.filter((name) => candidates.some((candidate) => catches.get(candidate)?.has(name)));
  const { inputs: _inputs, ...files } = folder;
  return {
    format: 1,
    ...files,
    caught: names.filter((name) => caught.has(name)),
    catches: catchesByTest(tests, names, caught),
    letThrough: letThrough.map((solver) => ({
      solver,
      summary: examined.find(({ name }) => name === solver)?.summary,
    })),
    wronglyAccepted: examined
      .filter(isSaidToBeRight)
      .filter(({ name }) => caught.has(name) || letThrough.includes(name))
      .map(({ name }) => ({ solver: name, file: caught.get(name) })),
    notFaulty: passing.filter((name) => !letThrough.includes(name)),
    notRun: programs.flatMap(({ name, trouble }) => (trouble ? { solver: name, reason: trouble } : [])),
    mislabelled: [],
    disputes: [],
    unreached: [],
    additions: smallestCover(letThrough, catches)
      .sort((a, b) => problem.compare(a.input, b.input))
      .map((candidate) =>
        additionOf(
          candidate,
          letThrough.filter((name) => catches.get(candidate)?.has(name)),
        ),
      ),
    notes: [...session.notes],
  };
}
