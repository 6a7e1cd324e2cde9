import pLimit from "p-limit";
import { Evaluation } from "../../../harness/commands/evaluation.ts";
import { reportOf } from "../../../harness/commands/report-of.ts";
import type { Observer } from "../../../harness/model/observer.ts";
import type { Report } from "../../../harness/model/report.ts";
import type { Submission } from "../../../harness/model/solver.ts";
import { Search } from "../../../harness/search/search.ts";
import type { Session } from "../../../harness/session/session.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { quickStages, stagesOf } from "./stages.ts";

/** `linkdiff` with no command: a quick comparison on small boards with plain kinds, and no long proof. */
export async function compareSolvers(
  session: Session<Puzzle>,
  submissions: readonly Submission[],
  observer: Observer = {},
): Promise<Report> {
  const results = await pLimit(session.settings.jobs).map(submissions, async (submission) => {
    const evaluation = new Evaluation(submission, session, { effort: "quick", worsens: true }, observer);
    await evaluation.work((trial) => new Search(trial).run(...stagesOf(trial, quickStages)));
    observer.done?.();
    return evaluation.result();
  });
  return reportOf("compare", session, submissions, results);
}
