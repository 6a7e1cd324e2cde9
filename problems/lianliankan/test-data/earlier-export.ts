// Telling the tests of an earlier export of this problem from the user's own.

import { join } from "node:path";
import type { Recognition } from "../../../harness/store/earlier-export.ts";
import { stemOf, testsAmong } from "../../../harness/store/test-names.ts";
import { INPUT_LIMIT, textOf } from "../../../harness/store/text-files.ts";
import { UserError } from "../../../text/user-error.ts";
import { type Phrase, phrase } from "../../../words/phrase.ts";
import type { Rules } from "../puzzle/rules.ts";
import { answerFileProblem } from "./answer-file.ts";
import { suiteFor } from "./suite.ts";
import { parseInput } from "./users-inputs.ts";

const NAMED_TEST = /^(?:data\/secret|test)\/(\d{3,})(-.+)\.(?:in|ans|out)$/;
const NUMBERED_INPUT = /^\d+\.in$/;

/** Recognises our tests without the ledger: each is named after a case of the suite, and their numbers have no gap. */
function namedByUs(paths: readonly string[], rules: Rules): string[] {
  const named = paths.flatMap((path) => {
    const [, number, title] = NAMED_TEST.exec(path) ?? [];
    return title ? { path, number: Number(number), title } : [];
  });
  const numbers = new Set(named.map(({ number }) => number));
  let end = 1;
  while (numbers.has(end)) end++;
  const suite = end > 1 ? suiteFor(rules, true) : [];
  const titles = suite.map(({ name }) => stemOf(name, 0).replace(/^\d+/, ""));
  const isOurs = (title: string): boolean => titles.includes(title) || title.startsWith("-corpus-");
  return named.filter(({ number, title }) => number < end && isOurs(title)).map(({ path }) => path);
}

function wrongAnswers(target: string, input: string, answers: string, rules: Rules): Phrase | undefined {
  try {
    return answerFileProblem(
      join(target, answers),
      parseInput(textOf(join(target, input), INPUT_LIMIT), join(target, input)),
      rules,
    );
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** A test with only a number for its name may be ours or the user's. It stays, so its answers must be right. */
function requireRightAnswers(target: string, kept: readonly string[], rules: Rules): void {
  for (const { input, answers } of testsAmong(kept)) {
    const problem = answers && NUMBERED_INPUT.test(input) && wrongAnswers(target, input, answers, rules);
    if (problem) throw new UserError(phrase.boardError.wrongTestWouldStay(join(target, answers), problem));
  }
}

export function recognitionIn(target: string, rules: Rules): Recognition {
  return {
    ours: (present) => namedByUs(present, rules),
    requireFit: (kept) => requireRightAnswers(target, kept, rules),
  };
}
