// `shrink`: judges a solver on the user's own input, and shrinks and explains any failure.

import { phrase, type Text } from "../../words/phrase.ts";
import { batchOf } from "../model/batch.ts";
import type { Input } from "../model/input.ts";
import type { Observer } from "../model/observer.ts";
import type { Report } from "../model/report.ts";
import type { Submission } from "../model/solver.ts";
import { searchWithSanitizers } from "../search/sanitize.ts";
import { Search } from "../search/search.ts";
import type { Stage } from "../search/stage.ts";
import type { Session } from "../session/session.ts";
import { Evaluation } from "./evaluation.ts";
import { reportOf } from "./report-of.ts";

export async function shrinkInput<Case>(
  session: Session<Case>,
  submission: Submission,
  given: Input<Case>,
  source: Text,
  observer: Observer = {},
): Promise<Report> {
  const { problem, notes } = session;
  const input = problem.admit?.(given, source, notes) ?? given;
  const evaluation = new Evaluation(submission, session, { effort: "thorough" }, observer);
  const whole: Stage<Case> = { title: source, work: [() => batchOf(problem, input)] };
  await evaluation.work(async (trial) => {
    const search = new Search(trial);
    await search.examine(source, batchOf(problem, input));
    if (trial.isUnverified && problem.excerpts && session.reference) await search.run(problem.excerpts(input));
    if (trial.isUnverified && submission.openSanitized)
      await searchWithSanitizers(trial, submission.openSanitized, () => [whole], evaluation.report);
  });
  const result = evaluation.result(input.length > 0);
  if (result.verdict === "AC") result.notes.push(phrase.note.nothingToShrink(source));
  return reportOf("shrink", session, [submission], [result]);
}
