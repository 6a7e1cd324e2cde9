import pLimit from "p-limit";
import type { Observer } from "../model/observer.ts";
import type { Report } from "../model/report.ts";
import type { Submission } from "../model/solver.ts";
import { SHORT_PROOF, thoroughly } from "../search/minimise.ts";
import { Search } from "../search/search.ts";
import { mixedStage, smallStages } from "../search/stages.ts";
import { type Depth, THOROUGH } from "../search/trial.ts";
import type { Session } from "../session/session.ts";
import { Evaluation } from "./evaluation.ts";
import { reportOf } from "./report-of.ts";

const QUICK: Depth = { ...THOROUGH, minimiser: (bench) => thoroughly(bench, () => SHORT_PROOF), probes: 1000 };

/** The bare command, a quick look: only small boards with plain kinds, and no long proof. */
export async function compareSolvers(
  session: Session,
  submissions: readonly Submission[],
  observer: Observer = {},
): Promise<Report> {
  const stages = [...smallStages(session.settings), mixedStage(session.settings, 1)];
  const results = await pLimit(session.settings.jobs).map(submissions, async (submission) => {
    const evaluation = new Evaluation(submission, session, QUICK, observer);
    await evaluation.work((trial) => new Search(trial).run(...stages));
    observer.done?.();
    return evaluation.result();
  });
  return reportOf("compare", session, submissions, results);
}
