// Tests that are marked on, or written for a judge, get their answers once and before anything else is done.

import pLimit from "p-limit";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { batchOf } from "../model/batch.ts";
import type { Session } from "../session/session.ts";
import type { Suite, TestCase } from "../store/test-case.ts";

/** Without those for which the reference gives no answer that can be trusted. */
export async function answered<Case>(session: Session<Case>, suite: Suite<Case>): Promise<Suite<Case>> {
  const { problem, reference, settings, notes } = session;
  if (problem.answer) return suite;
  const empty = reference ? undefined : suite.tests.find(({ answer }) => answer?.length === 0);
  if (empty)
    throw new UserError(
      `the file of answers to ${empty.file ?? empty.name} is empty. Fill it in, or put one blank line in it if the right output is nothing.`,
    );
  const withAnswer = async (test: TestCase<Case>): Promise<TestCase<Case>[]> => {
    const answer = test.answer ?? (await reference?.vouch(batchOf(problem, test.input)));
    return answer ? [{ ...test, answer }] : [];
  };
  const tests = (await pLimit(settings.jobs).map(suite.tests, withAnswer)).flat();
  const dropped = suite.tests.length - tests.length;
  if (dropped > 0) notes.add(reference ? phrase.note.unanswered(dropped) : phrase.note.noneToAnswer(dropped));
  return { ...suite, tests };
}

/** `use` completes "has no tests to …". */
export function nothingButSamples({ problem, reference }: Session, use: string): UserError {
  const cure = !reference
    ? "Put tests with answers in its folder, or give it a reference with --against."
    : problem.about.guessed
      ? 'None is made from a guessed spec: save it with "linkdiff spec", check it and delete its "guess:" line, or put tests or a generator in the folder.'
      : "The reference gives no answer that can be trusted to any other.";
  return new UserError(`${problem.about.name} has no tests to ${use} but its samples. ${cure}`);
}
