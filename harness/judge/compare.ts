// Compares a run with the right answer, through the checker if there is one.

import { phrase } from "../../words/phrase.ts";
import type { Batch } from "../model/batch.ts";
import type { Answer } from "../model/input.ts";
import type { Run } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import type { Comparison } from "./outcome.ts";
import { hasFailure, spoiled, uncompared } from "./outcome.ts";

/** `checking` is the seconds that the checker took. */
export async function compare<Case>(
  session: Session<Case>,
  run: Run,
  expected: Answer,
  batch: Batch<Case>,
  foldsCase = false,
): Promise<Comparison & { checking?: number }> {
  const { problem, checker } = session;
  if (run.ending !== "finished") return spoiled(run.ending);
  const plain = problem.check(run, expected, foldsCase, batch);
  if (!hasFailure(plain)) return plain;
  if (!checker) return problem.needsChecker ? uncompared(phrase.note.noChecker) : plain;
  const { isRight, words, seconds: checking } = await checker.rule(batch.text(), run.output, expected);
  const judged = { wrong: [], compared: batch.queries, looseSpacing: false, checking };
  if (isRight) return judged;
  if (isRight === undefined) {
    if (batch.cases === 1) session.noteOnce("checker", () => phrase.note.checkerFailed(checker.name, words));
    return { ...judged, ...spoiled("no-answer") };
  }
  return {
    ...judged,
    ...(batch.cases > 1 ? spoiled("mismatch") : { wrong: [0] }),
    ruling: phrase.finding.refusedBy(checker.name, words),
  };
}
