// Gives each test its answer before it is used for grading or export.

import pLimit from "p-limit";
import { UserError } from "../../text/user-error.ts";
import type { UseOfTests } from "../../words/en/errors/judging.ts";
import { phrase } from "../../words/phrase.ts";
import { batchOf } from "../model/batch.ts";
import type { Session } from "../session/session.ts";
import type { Suite, TestCase } from "../store/test-case.ts";

/** The suite with answers. Tests for which the reference gives no trustworthy answer are dropped, with a note. */
export async function answered<Case>(session: Session<Case>, suite: Suite<Case>): Promise<Suite<Case>> {
  const { problem, reference, settings, notes } = session;
  if (problem.answer) return suite;
  const empty = reference ? undefined : suite.tests.find(({ answer }) => answer?.length === 0);
  if (empty) throw new UserError(phrase.judgeError.emptyAnswers(empty.file ?? empty.name));
  const withAnswer = async (test: TestCase<Case>): Promise<TestCase<Case>[]> => {
    const answer = test.answer ?? (await reference?.verifiedAnswer(batchOf(problem, test.input)));
    return answer ? [{ ...test, answer }] : [];
  };
  const tests = (await pLimit(settings.jobs).map(suite.tests, withAnswer)).flat();
  const dropped = suite.tests.length - tests.length;
  if (dropped > 0) notes.add(reference ? phrase.note.unanswered(dropped) : phrase.note.noneToAnswer(dropped));
  return { ...suite, tests };
}

/** The error for a problem that has no usable tests beyond its samples, with what to do about that. */
export function nothingButSamples({ problem, reference }: Session, use: UseOfTests): UserError {
  const says = phrase.judgeError;
  const withReference = problem.about.guessed ? says.confirmSpec : says.noTrustedAnswer;
  return new UserError(says.onlySamples(problem.about.name, use, reference ? withReference : says.addTestsOrReference));
}
