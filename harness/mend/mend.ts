import type { Input } from "../../puzzle/board.ts";
import { readInput } from "../../puzzle/text/read.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import type { Finding, Mend } from "../model/report.ts";
import { CannotRun, Interrupted, type Solver, type Source, Stopped, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { Builds } from "./builds.ts";
import { type CrashClue, crashClues } from "./crash-line.ts";
import { unifiedDiff } from "./diff.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { type Attempt, type Check, Repair } from "./repair.ts";
import { cluesOfCandidates, cluesOfCure, suspectsOf } from "./suspects.ts";
import { Timing } from "./timing.ts";

export interface Patient {
  readonly submission: Submission;
  readonly source: Source;
  readonly grammar: Grammar;
  readonly solver: Solver;
  readonly finding: Finding;
}

/** The inputs and the check that edits are tried on. */
export interface Tests {
  readonly suite: Input;
  readonly openBoards: readonly Input[];
  readonly check: Check;
}

/** No edit is begun after this long. */
const SEARCH_SECONDS = 180;

/** Many machines have a compiler without the sanitizers' libraries. */
function ifLacking(error: unknown): undefined {
  if (!(error instanceof CannotRun)) throw error;
  return undefined;
}

/** `cure` is the mended file. After an interruption, the suspects are those found so far. */
export async function mend(
  session: Session,
  { submission, source, grammar, solver, finding }: Patient,
  { suite, openBoards, check }: Tests,
  progress: (title: Text) => void,
): Promise<{ mend: Mend; cure?: Uint8Array }> {
  const deadline = performance.now() + SEARCH_SECONDS * 1000;
  const builds = new Builds(source);
  const outOfTime = (): boolean => performance.now() > deadline;
  const bench = { session, builds, suite, outOfTime, progress };
  const repair = new Repair(bench, grammar, check, { text: source.text, solver, failure: readInput(finding.input) });
  let attempts: Attempt[] = [];
  let crash: CrashClue[] = [];
  let stopped: Text | undefined;
  try {
    attempts = await repair.search(await Timing.of(session, solver, openBoards));
    if (!repair.cure && outOfTime()) stopped = phrase.mend.outOfTime(SEARCH_SECONDS);
    if (!repair.cure || finding.verdict === "RE") {
      const sanitized = submission.openSanitized && (await builds.alone(source.text, "sanitized").catch(ifLacking));
      crash = await crashClues(session, submission.name, finding, sanitized);
    }
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    stopped = error instanceof Interrupted ? phrase.mend.interrupted : error.reason;
  } finally {
    await Promise.all([builds.removeAll(), solver.rest?.()]);
  }

  const { cure, candidates, editsTried } = repair;
  // Only a patch shows that an unrecognised program is for this problem. If it is not, its lines are right as they are.
  const isDoubted = finding.unrecognised && attempts.length === 0;
  const clues = [
    ...(cure ? cluesOfCure(cure.patched) : []),
    ...crash.filter(({ onAnyInput }) => onAnyInput || !isDoubted),
    ...(isDoubted ? [] : cluesOfCandidates(candidates)),
  ];
  const patches = attempts.map(({ patched, slow, checked: { complete, tested, left } }) => ({
    diff: unifiedDiff(submission.name, source, patched.text),
    complete,
    slow,
    tested,
    left,
  }));
  return {
    mend: { suspects: suspectsOf(submission.name, source.text, clues), patches, editsTried, stopped },
    cure: cure && source.encode(cure.patched.text),
  };
}
