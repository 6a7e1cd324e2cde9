// Inputs from a user's files or corpus, which may be looser than the statement allows.

import * as v from "valibot";
import { digest } from "../../../harness/digest.ts";
import type { StoredCase } from "../../../harness/store/corpus.ts";
import { plainFile } from "../../../harness/store/folder.ts";
import { requireShape } from "../../../harness/store/stored.ts";
import { INPUT_LIMIT } from "../../../harness/store/text-files.ts";
import { UserError } from "../../../text/user-error.ts";
import { phrase, type Text, type TextSet } from "../../../words/phrase.ts";
import { countQueries, type Input } from "../puzzle/board.ts";
import { boundsViolation } from "../puzzle/bounds.ts";
import { BOUNDS, type Rules } from "../puzzle/rules.ts";
import { settledPart } from "../puzzle/select.ts";
import { readWholeInput } from "../puzzle/text/read-whole.ts";
import { writeBytes } from "../puzzle/text/write.ts";
import { RULES_SCHEMA } from "../report.ts";
import { answerFileProblem } from "./answer-file.ts";

/** As many cells as the largest file could hold, at two bytes each. */
const MOST_CELLS = INPUT_LIMIT.mb * 2 ** 19;

/** Reads an input to test programs on. A program gets a copy of a board for every 49 queries, so copies count too. */
export function parseInput(text: Iterable<string>, source: Text): Input {
  const input = readWholeInput(text, source);
  const cells = input.reduce(
    (sum, { board, starts }) => sum + board.cells.length * Math.ceil(starts.length / BOUNDS.queries),
    0,
  );
  if (cells <= MOST_CELLS) return input;
  throw new UserError(phrase.boardError.tooManyCells(source, MOST_CELLS));
}

export function admit(given: Input, source: Text, notes: TextSet, rules: Rules): Input {
  const input = settledPart(given, rules);
  const unsettled = countQueries(given) - countQueries(input);
  if (unsettled > 0) notes.add(phrase.note.sameCell(unsettled));
  const violation = input.length > 0 || unsettled === 0 ? boundsViolation(input, rules) : undefined;
  if (violation) throw new UserError(phrase.boardError.outOfBounds(source, violation));
  return input;
}

function asksSameCell(input: Input): boolean {
  return input.some(({ starts, goals }) => starts.some((start, at) => start === goals[at]));
}

/** Baselines store these ids, so the recipe must never change. */
export function caseId(input: Input, { turns, border, sameCell }: Rules): string {
  return digest(writeBytes(input), `turns ${turns} border ${border}`, asksSameCell(input) ? sameCell : "").slice(0, 16);
}

export function reopen(given: Input, { notes, answerFile }: StoredCase, rules: Rules): Input | undefined {
  if (notes) {
    const made = requireShape(notes.path, "corpus note", v.object({ rules: RULES_SCHEMA }), notes).rules;
    const sameCellDiffers = made.sameCell !== rules.sameCell && asksSameCell(given);
    if (made.turns !== rules.turns || made.border !== rules.border || sameCellDiffers) return undefined;
  }
  const mistake = answerFile && answerFileProblem(plainFile(answerFile), given, rules);
  if (mistake) throw new UserError(phrase.boardError.answersDoNotFit(answerFile, mistake));
  const input = settledPart(given, rules);
  const violation = boundsViolation(input, rules);
  if (violation && !notes) throw new UserError(violation);
  return violation ? undefined : input;
}
