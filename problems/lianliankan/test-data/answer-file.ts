import { INPUT_LIMIT, textOf } from "../../../harness/store/text-files.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import { spansOf } from "../../../text/spans.ts";
import { type Phrase, phrase } from "../../../words/phrase.ts";
import { clip } from "../../../words/wording.ts";
import { wordsOf } from "../puzzle/answer.ts";
import { EMPTY, type Input } from "../puzzle/board.ts";
import type { Rules } from "../puzzle/rules.ts";

const { boardError } = phrase;

/** What is wrong with a file of answers to this input, if anything. */
export function answerFileProblem(path: string, input: Input, rules: Rules): Phrase | undefined {
  const right = wordsOf(rightAnswers(input, rules));
  const open = input.flatMap(({ board, starts, goals }) =>
    starts.map((start, at) => rules.sameCell === "either" && start === goals[at] && board.cells[start] !== EMPTY),
  );
  let given = 0;
  let wrong = 0;
  let first: Phrase | undefined;
  for (const { text } of spansOf(textOf(path, INPUT_LIMIT), path)) {
    for (const word of text.replaceAll("\u001a", " ").match(/\S+/g) ?? []) {
      const allowed = open[given] ? ["YES", "NO"] : [right[given]];
      given++;
      if (allowed.includes(word)) continue;
      wrong++;
      first ??= boardError.wrongAnswer(given, JSON.stringify(clip(word, 20)), allowed);
    }
  }
  if (given !== right.length) return boardError.answerCount(given, right.length);
  return first && wrong > 1 ? boardError.wrongAnswers(first, wrong) : first;
}
