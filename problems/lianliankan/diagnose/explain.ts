// Turns a shrunk failure into a finding, with its cause or hint, its evidence and a trace of the search.
import { type Outcome, outOfResources } from "../../../harness/judge/outcome.ts";
import { needIn } from "../../../harness/model/batch.ts";
import type { Finding } from "../../../harness/model/report.ts";
import type { Effort } from "../../../harness/model/settings.ts";
import type { Fault } from "../../../harness/search/faults.ts";
import { findingOf } from "../../../harness/search/finding.ts";
import type { Trial } from "../../../harness/search/trial.ts";
import type { Shrunk } from "../../../harness/shrink/shrink.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import { phrase } from "../../../words/phrase.ts";
import { badPathOf, compare, symptomOf } from "../answers.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { isSmall, type Rules, rulesIn } from "../puzzle/rules.ts";
import type { BoardFinding } from "../report.ts";
import type { BuiltInSolver } from "../run/built-in-submission.ts";
import { type Diagnosed, diagnose } from "./diagnose.ts";
import { factsOf, isConstant, tryChanges } from "./facts.ts";
import { hintFor } from "./hint.ts";
import { behavesAlike, failsOn, replay } from "./model.ts";
import { answersRecognisably } from "./recognise.ts";
import { traceOf } from "./trace.ts";

/** A fault, with the model from the zoo that fails in the same way. */
export interface BoardFault extends Fault<Puzzle> {
  readonly model?: Diagnosed["model"];
}

/** How many queries a diagnosis may ask. */
export const PROBES_FOR: Record<Effort, number> = { brief: 1200, quick: 1000, thorough: 5000 };

/** For a program that shows no sign of being for this problem. No fault is named, and the hint is given with doubt. */
function unrecognised(finding: Finding, outcome: Outcome<Puzzle>): BoardFault {
  const message = phrase.finding.otherProblem(finding.message);
  const own = hintFor(outcome, {});
  const hint = outcome.run.ignoredInput ? own : phrase.hint.otherProblem(own);
  return { outcome, finding: { ...finding, message, hint, unrecognised: true } };
}

function predictions(model: Diagnosed["model"], rules: Rules): Pick<BoardFault, "model" | "predicts" | "wrongAmong"> {
  return {
    model,
    predicts: (outcome) =>
      (model.fault?.leavesBoard && outcome.batch.cases > 1) || behavesAlike(model, outcome, rules, true),
    wrongAmong: (singles) =>
      model.remembers ? [] : compare(replay(model, singles, rules), rightAnswers(singles, rules), true).wrong,
  };
}

export async function explain(trial: Trial<Puzzle>, shrunk: Shrunk<Puzzle>): Promise<BoardFault> {
  const { judge, session, options, observer, faults } = trial;
  const [rules, { isCalled, sanitized, builtIn }]: [Rules, BuiltInSolver] = [rulesIn(trial.problem), judge.solver];
  let { outcome, minimality } = shrunk;
  if (faults.explained === 0) {
    const isForAnotherProblem = !isCalled && !sanitized && !(await answersRecognisably(judge, outcome));
    if (isForAnotherProblem) return unrecognised(findingOf(judge, shrunk), outcome);
    if (!outcome.trouble) observer.shrunk?.(trial.name, findingOf(judge, { outcome, minimality }));
  }
  if (judge.foldsCase && minimality.level === "proved")
    minimality = { ...minimality, scope: phrase.scope.anyCase(minimality.scope) };
  // A failure that comes and goes by chance spoils the probes. Those for wide kinds are simple enough to survive.
  const byChance = shrunk.unstable !== undefined && needIn(outcome.batch) !== "values";
  // Models are compared with the built-in reference only, and a bad path already shows its own cause.
  const diagnosable = !options.skipsDiagnosis && !session.reference && !byChance && !badPathOf(outcome);
  const constant = diagnosable && (await isConstant(judge, outcome, rules));
  const probing = { probes: PROBES_FOR[options.effort], packs: shrunk.packs };
  const diagnosed = diagnosable && !constant ? await diagnose(judge, outcome, probing) : undefined;
  const model = diagnosed?.model;
  if (model && shrunk.other && behavesAlike(model, shrunk.other.best, rules, true)) {
    [outcome, minimality] = [shrunk.other.best, { level: "proved", scope: shrunk.other.scope }];
  }
  const passes = shrunk.unstable ? {} : await tryChanges(judge, outcome, rules);
  const finding: BoardFinding = {
    ...findingOf(judge, { outcome, minimality, unstable: shrunk.unstable }),
    ...factsOf(outcome.batch.input(), passes, rules),
    diagnosis: diagnosed?.diagnosis ?? null,
  };
  if (diagnosed) finding.hint = undefined;
  else if (constant) finding.hint = symptomOf(outcome) === "false-yes" ? phrase.hint.alwaysYes : phrase.hint.alwaysNo;
  else if (!byChance) finding.hint = hintFor(outcome, passes);
  // A built-in can be traced even where no fault is named.
  const traced = model ?? builtIn;
  const traceable = !outOfResources(outcome) && isSmall(outcome.batch.cost, rules);
  if (traced && finding.focus && traceable && failsOn(traced, outcome.batch.input(), rules))
    finding.trace = traceOf(traced, outcome.batch.input(), finding.focus.query, finding.focus.path, rules);
  return { finding, outcome, ...(model && predictions(model, rules)) };
}
