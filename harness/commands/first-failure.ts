// Where a solver went wrong on one of the fixed tests.

import { countQueries, type Input } from "../../puzzle/board.ts";
import { sceneAt } from "../../puzzle/close-up.ts";
import { locate } from "../../puzzle/select.ts";
import { clip } from "../../puzzle/wording.ts";
import { expectedOf, LONGEST_TOKEN, messageOf, pathAt, type Terms } from "../diagnose/describe.ts";
import type { Judgement } from "../judge/judgement.ts";
import { type Outcome, tokensOf } from "../judge/outcome.ts";
import type { Batch } from "../model/batch.ts";
import type { FailedQuery } from "../model/report.ts";

type Failed = Extract<Judgement, { status: "failed" }>;

/** The outcome is of a part of the `whole`, which has so many queries `before` that part. */
function failedQuery(terms: Terms, outcome: Outcome, whole: Input, before: number): FailedQuery {
  const [input, expected, tokens] = [outcome.batch.input(), expectedOf(outcome), tokensOf(outcome.run)];
  const first = outcome.wrong[0] ?? expected.findIndex((answer, at) => answer !== tokens[at]);
  const position = first >= 0 ? first : expected.length - 1;
  return {
    ...locate(whole, before + position),
    ...sceneAt(input, position, pathAt(input, position, expected, terms.rules)),
    message: messageOf(terms, outcome, input, tokens),
    expected: expected[position],
    actual: tokens[position] && clip(tokens[position], LONGEST_TOKEN),
  };
}

/** A case may have been run in parts, and its query is numbered as in the whole. */
export function firstFailure(terms: Terms, whole: Batch, { parts, rest, failures: [failure] }: Failed): FailedQuery {
  // A part with trouble can span the clean runs before it, so it is placed by what follows it.
  const before = failure.trouble
    ? whole.queries - countQueries(rest) - failure.batch.queries
    : parts.slice(0, parts.indexOf(failure)).reduce((sum, { batch }) => sum + batch.queries, 0);
  return failedQuery(terms, failure, whole.input(), before);
}
