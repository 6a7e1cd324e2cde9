// One run of a solver, compared with the right answer where that is known.

import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import type { Batch } from "../model/batch.ts";
import { batchOf } from "../model/batch.ts";
import type { Answer } from "../model/input.ts";
import type { Limits, Run, Solver } from "../model/solver.ts";
import type { ReferenceAnswer, Session } from "../session/session.ts";
import { compare } from "./compare.ts";
import type { Outcome } from "./outcome.ts";
import { hasFailure, spoiled, uncompared } from "./outcome.ts";
import type { Starter } from "./starter.ts";

/** With no right answer, a run of up to this many cases is compared with a run of each case alone. */
const MOST_RUN_ALONE = 4;
/** How long an output may be if the right one is not known. */
const MOST_UNKNOWN_BYTES = 2 ** 25;
const NOTHING = new Uint8Array();
const NOT_RUN: Run = { ending: "finished", output: NOTHING, cpuSeconds: 0 };

interface Subject<Case> {
  readonly solver: Solver;
  readonly starter: Starter;
  readonly session: Session<Case>;
  readonly limits: Limits;
  readonly foldsCase: boolean;
}

function execute<Case>({ starter, limits }: Subject<Case>, batch: Batch<Case>, cpuSeconds: number): Promise<Run> {
  return starter.plain(batch, { ...limits, cpuSeconds, expectedBytes: MOST_UNKNOWN_BYTES });
}

/** What the solver prints for each case alone, if that contradicts its run of them all. */
async function contradiction<Case>(
  subject: Subject<Case>,
  { batch, run, seconds }: Outcome<Case>,
): Promise<Answer | undefined> {
  const { problem, checker } = subject.session;
  if (problem.needsChecker || checker || subject.solver.sanitized || batch.cases < 2 || batch.cases > MOST_RUN_ALONE)
    return undefined;
  const alone = await Promise.all(batch.input().map((one) => execute(subject, batchOf(problem, [one]), seconds)));
  const outputs = alone.flatMap(({ ending, output }) => (ending === "finished" ? [output] : []));
  const joined = outputs.length === batch.cases ? problem.joined?.(outputs, run) : undefined;
  return joined && hasFailure(problem.check(run, joined, false, batch)) ? joined : undefined;
}

export async function runOnce<Case>(
  subject: Subject<Case>,
  batch: Batch<Case>,
  seconds: number,
): Promise<Outcome<Case>> {
  const { session, starter } = subject;
  const { validator, reference, problem } = session;
  const { isValid = true, seconds: validating = 0 } = (!batch.answer && (await validator?.ask(batch))) || {};
  const unrun = { batch, seconds, referenceSeconds: validating, run: NOT_RUN, expected: NOTHING };
  if (!isValid) return { ...unrun, ...spoiled("invalid") };
  const truth: ReferenceAnswer = (await reference?.answer(batch)) ?? {
    expected: batch.answer,
    seconds: 0,
    beyondReach: phrase.note.noReference,
  };
  const { expected, beyondReach } = truth;
  const unanswered = { ...unrun, ...spoiled("no-answer"), referenceSeconds: validating + truth.seconds };
  if (!expected && !beyondReach) return unanswered;

  const limits = { ...subject.limits, cpuSeconds: seconds, expectedBytes: expected?.length ?? MOST_UNKNOWN_BYTES };
  const first = await starter.cheapest(batch, limits, seconds < subject.limits.cpuSeconds);
  // A warm run never counts against a solver, so repeat it plainly if it differs from the answer, or will be compared
  // with runs of each case alone.
  const needsPlainRun =
    first.isWarm &&
    first.ending === "finished" &&
    (expected
      ? hasFailure(problem.check(first, expected, subject.foldsCase, batch))
      : batch.cases > 1 && batch.cases <= MOST_RUN_ALONE);
  const run = needsPlainRun ? await starter.confirm(batch, limits, first) : first;
  const ran = { ...unrun, referenceSeconds: validating + truth.seconds, run };
  const withoutTruth = async (why: Text): Promise<Outcome<Case>> => {
    const outcome = { ...ran, ...(run.ending === "finished" ? uncompared(why) : spoiled(run.ending)) };
    const own = outcome.trouble ? undefined : await contradiction(subject, outcome);
    return own ? { ...ran, ...spoiled("mismatch"), ruling: phrase.finding.contradictsItself, expected: own } : outcome;
  };
  if (!expected) return withoutTruth(beyondReach ?? "");

  const { checking = 0, ...comparison } = await compare(session, run, expected, batch, subject.foldsCase);
  const outcome = { ...ran, ...comparison, expected, referenceSeconds: ran.referenceSeconds + checking };
  if (!hasFailure(outcome) || batch.answer) return outcome;
  // A brute force may print nothing for a case that is too large for it.
  if (batch.cases === 1 && problem.tokens(expected).length === 0) return { ...unanswered, run };
  if (reference && !(await reference.confirmsWarmAnswer(batch))) return { ...unanswered, run };
  const isGuess = !validator && (problem.assumed?.(batch.input()).length ?? 0) > 0;
  if (isGuess && (await reference?.suggestsInvalid(batch))) return { ...unanswered, run };
  const retracted = run.ending === "finished" ? await reference?.recheck(batch, run) : undefined;
  if (!retracted) return outcome;
  return retracted.beyondReach ? withoutTruth(retracted.beyondReach) : unanswered;
}
