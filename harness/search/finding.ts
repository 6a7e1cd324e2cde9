import type { Text } from "../../words/phrase.ts";
import { phrase } from "../../words/phrase.ts";
import { clip } from "../../words/wording.ts";
import type { Judge } from "../judge/judge.ts";
import { messageOf } from "../judge/message.ts";
import { isCostly, tokensOf, verdictOf } from "../judge/outcome.ts";
import { signatureOf } from "../judge/signature.ts";
import type { Batch } from "../model/batch.ts";
import type { Finding } from "../model/report.ts";
import type { Session } from "../session/session.ts";
import type { Shrunk } from "../shrink/shrink.ts";

const EXTRA_TOKENS = 10;
export const LONGEST_TOKEN = 60;

/** The guesses on which the validity of an input rests. A validator leaves none. */
export function assumedOf<Case>({ validator, problem }: Session<Case>, batch: Batch<Case>): Text[] {
  return validator ? [] : (problem.assumed?.(batch.input()) ?? []);
}

/** From a confirmed failure to the finding that a report shows, with no cause named yet. */
export function findingOf<Case>(
  { limits, session, problem }: Judge<Case>,
  { outcome, minimality, unstable }: Pick<Shrunk<Case>, "outcome" | "minimality" | "unstable">,
): Finding {
  const { batch, run, trouble } = outcome;
  const expected = problem.tokens(outcome.expected);
  const message = messageOf(outcome, limits, session.reference?.name);
  return {
    verdict: verdictOf(outcome),
    kind: trouble === undefined || trouble === "mismatch" ? "wrong-answer" : trouble,
    signature: signatureOf(outcome),
    message: unstable ? phrase.finding.unstable(unstable.failed, unstable.runs, message) : message,
    detail: run.detail,
    place: run.place,
    input: Buffer.from(batch.text()).toString(),
    expected,
    actual: tokensOf(run)
      .slice(0, expected.length + EXTRA_TOKENS)
      .map((token) => clip(token, LONGEST_TOKEN)),
    size: problem.describeSize(batch.input()),
    rarity: isCostly(outcome) ? "costly" : problem.isOrdinary(batch.input()) ? "ordinary" : "rare",
    assumed: assumedOf(session, batch),
    minimality,
    diagnosis: null,
    facts: [],
    ...problem.describe(outcome),
    ...(unstable && { unstable, kind: "unstable", hint: phrase.hint.unstable }),
  };
}
