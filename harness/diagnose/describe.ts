// From a confirmed failure to the finding that a report shows.

import { EITHER, wordsOf, YES } from "../../puzzle/answer.ts";
import type { Input } from "../../puzzle/board.ts";
import { type Ends, endsAt } from "../../puzzle/ends.ts";
import type { Rules } from "../../puzzle/rules.ts";
import { locate } from "../../puzzle/select.ts";
import { writeInput } from "../../puzzle/text/write.ts";
import { clip, count, countOfQueries } from "../../puzzle/wording.ts";
import { Linker } from "../../solvers/linker.ts";
import { type Outcome, symptomOf, tokensOf, verdictOf } from "../judge/outcome.ts";
import { signatureOf } from "../judge/signature.ts";
import { isHeavy } from "../model/batch.ts";
import type { Finding, Minimality } from "../model/report.ts";
import type { Limits } from "../model/solver.ts";

/** What the solver was held to. */
export interface Terms {
  readonly limits: Limits;
  readonly rules: Rules;
  /** The name of the solver that stood for the truth, if the reference did not. */
  readonly against?: string;
}

const EXTRA_TOKENS = 10;

const WHY_NOT: Record<Ends, string> = {
  pair: "no line within the rules joins the two tiles",
  unequal: "the two cells differ",
  empty: "both cells are empty",
  "same-cell": "the query names one cell twice",
};

function badOutput(tokens: readonly string[], queries: number): string {
  const stray = tokens.find((token) => !/^(?:yes|no)$/i.test(token));
  if (stray !== undefined) return `It prints ${JSON.stringify(clip(stray, 40))}, which is neither YES nor NO.`;
  return `It prints ${tokens.length === 0 ? "nothing" : count(tokens.length, "answer")} for ${countOfQueries(queries)}.`;
}

function messageOf({ limits, against }: Terms, outcome: Outcome, input: Input, tokens: readonly string[]): string {
  const symptom = symptomOf(outcome);
  const large = isHeavy(outcome.batch);
  if (against && !outcome.trouble) return `It says ${symptom === "false-no" ? "NO" : "YES"}, but ${against} does not.`;
  switch (symptom) {
    case "false-no":
      return endsAt(input, outcome.wrong[0]) === "same-cell"
        ? "It says NO to a tile and itself, which --same-cell settles as YES."
        : "It says NO, but the two tiles can be linked.";
    case "false-yes":
      return `It says YES, but ${WHY_NOT[endsAt(input, outcome.wrong[0])]}.`;
    case "bad-output":
      return badOutput(tokens, outcome.expected.length);
    case "letter-case":
      return `It prints ${JSON.stringify(tokens.find((token) => token !== token.toUpperCase()))}, but letter case counts: the judge takes only YES and NO.`;
    case "timeout":
      return large
        ? `Too slow in the worst case: it needs more than ${limits.cpuSeconds} s on this board. This is not a wrong answer.`
        : `It does not finish within ${limits.cpuSeconds} s, even on this small input.`;
    case "memory":
      return `It needs more than ${limits.memoryMb} MB${large ? " on this large board. This is not a wrong answer" : ""}.`;
    case "flood":
      return "It prints over 16 MB more than the input calls for.";
    case "crash":
      return "It crashes, or exits with a status other than 0.";
    case "undefined-behaviour":
      return "The sanitizers caught undefined behaviour.";
    case "threw":
      return "The function throws.";
    case "changed-grid":
      return "The function changes the grid that it is given.";
    case "not-boolean":
      return "The function returns something other than true or false.";
  }
}

export function describe(
  terms: Terms,
  outcome: Outcome,
  minimality: Minimality,
  unstable?: Finding["unstable"],
): Finding {
  const input = outcome.batch.input();
  const expected = outcome.expected.includes(EITHER) ? outcome.batch.referenceAnswers : outcome.expected;
  const tokens = tokensOf(outcome.run);
  const position = outcome.wrong[0] ?? expected.length - 1;
  const { board, query } = locate(input, position);
  const linker = new Linker(terms.rules).load(input[board].board);
  const path =
    expected[position] === YES ? linker.path(input[board].starts[query], input[board].goals[query]) : undefined;
  const symptom = symptomOf(outcome);
  const message = messageOf(terms, outcome, input, tokens);
  return {
    verdict: verdictOf(outcome),
    kind: unstable ? "unstable" : symptom === "letter-case" ? "bad-output" : symptom,
    signature: signatureOf(outcome),
    message: unstable
      ? `Unstable: it failed ${unstable.failed} of ${unstable.runs} runs of this same input. ${message}`
      : message,
    detail: outcome.run.detail,
    input: writeInput(input),
    expected: wordsOf(expected),
    actual: tokens.slice(0, expected.length + EXTRA_TOKENS).map((token) => clip(token, 60)),
    focus: { query: position, path },
    minimality,
    diagnosis: null,
    facts: [],
    unstable,
  };
}
