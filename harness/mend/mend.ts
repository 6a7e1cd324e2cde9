// The entry point: from a failure to its likely lines and its patches.

import { phrase, type Text } from "../../words/phrase.ts";
import type { Finding, Mend, Suspect } from "../model/report.ts";
import { Interrupted, type Solver, type Source, Stopped, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { Builds } from "./builds.ts";
import { type CrashClue, crashClues } from "./crash-line.ts";
import { unifiedDiff } from "./diff.ts";
import type { Grammar } from "./grammars/grammar.ts";
import type { Checker, Mending } from "./mending.ts";
import type { Patched } from "./patched.ts";
import { Repair } from "./repair.ts";
import { failureOf } from "./scope.ts";
import { cluesOfCandidates, cluesOfCure, cluesOfPromisingPatch, cluesOfSlowEdits, suspectsOf } from "./suspects.ts";
import { Timing } from "./timing.ts";

interface FaultyProgram {
  readonly submission: Submission;
  readonly source: Source;
  readonly grammar: Grammar;
  readonly solver: Solver;
  readonly finding: Finding;
}

interface Listener {
  progress(title: Text): void;
  /** Called once, with the first patch that mends all the small inputs. */
  promising(suspect: Suspect, diff: string): void;
}

/** No edit is begun after this long. */
const SEARCH_SECONDS = 180;
/** The unchanged program is taken to hang again if it needs longer than this. */
const CONTROL_SECONDS = 0.5;

export interface Mended {
  readonly mend: Mend;
  /** The patched file, for each patch. */
  readonly copies?: readonly Uint8Array[];
}

/** Searches for a patch. After an interruption, returns what was found so far. */
export async function mend(
  session: Session,
  mending: Mending,
  { submission, source, grammar, solver, finding }: FaultyProgram,
  checker: Checker,
  { progress, promising }: Listener,
): Promise<Mended> {
  const deadline = performance.now() + SEARCH_SECONDS * 1000;
  const builds = new Builds(source, submission.openSanitized !== undefined);
  const outOfTime = (): boolean => performance.now() > deadline;
  let isShown = false;
  const show = (patched: Patched): void => {
    const [suspect] = suspectsOf(submission.name, source.text, cluesOfPromisingPatch(patched));
    if (suspect && !isShown) promising(suspect, unifiedDiff(submission.name, source, patched.text));
    isShown = true;
  };
  const context = { session, mending, builds, outOfTime, progress, promising: show };
  const original = builds.buildable(source.text);
  const repair = new Repair(context, grammar, checker, original, solver, failureOf(session.problem, finding));
  let crash: CrashClue[] = [];
  let stopped: Text | undefined;
  try {
    await repair.search(await Timing.of(session, solver, mending.timingInputs()));
    // If a plain rebuild hides the failure, then any edit would seem to mend it.
    if (repair.candidates.length > 0 && (await checker.passesFinding(original, CONTROL_SECONDS)))
      return { mend: { suspects: [], patches: [], editsTried: repair.editsTried, stopped: phrase.mend.notRepeated } };
    if (!repair.cure && outOfTime()) stopped = phrase.mend.outOfTime(SEARCH_SECONDS);
    if (!repair.cure) await repair.screenPartialEdits();
    if (!repair.cure || finding.verdict === "RE")
      crash = await crashClues(session, submission.name, finding, await original.build("sanitized"));
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    stopped = error instanceof Interrupted ? phrase.mend.interrupted : error.reason;
  } finally {
    await repair.settle();
    await Promise.all([builds.removeAll(), solver.release?.()]);
  }

  const { cure, attempts, candidates, editsTried } = repair;
  // An unrecognised program may be a right one for another problem, so its lines are blamed only if a patch was found.
  const mayBeOtherProblem = finding.unrecognised && attempts.length === 0;
  const clues = [
    ...(cure ? [...cluesOfSlowEdits(cure.patched, candidates), ...cluesOfCure(cure.patched)] : []),
    ...crash.filter(({ onAnyInput }) => onAnyInput || !mayBeOtherProblem),
    ...(mayBeOtherProblem ? [] : cluesOfCandidates(candidates)),
  ];
  const patches = attempts.map(({ patched, slow, checked: { complete, unchecked, tested, left } }) => ({
    diff: unifiedDiff(submission.name, source, patched.text),
    complete,
    unchecked,
    slow,
    tested,
    left,
  }));
  return {
    mend: { suspects: suspectsOf(submission.name, source.text, clues), patches, editsTried, stopped },
    copies: attempts.map(({ patched }) => source.encode(patched.text)),
  };
}
