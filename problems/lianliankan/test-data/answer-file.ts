import { INPUT_LIMIT, textOf } from "../../../harness/store/text-files.ts";
import { rightAnswers } from "../../../solvers/truth.ts";
import { spansOf } from "../../../text/spans.ts";
import { clip, count, countOfQueries } from "../../../words/wording.ts";
import { wordsOf } from "../puzzle/answer.ts";
import { EMPTY, type Input } from "../puzzle/board.ts";
import type { Rules } from "../puzzle/rules.ts";

/** What is wrong with a file of answers to this input, if anything. */
export function answerFileProblem(path: string, input: Input, rules: Rules): string | undefined {
  const right = wordsOf(rightAnswers(input, rules));
  const open = input.flatMap(({ board, starts, goals }) =>
    starts.map((start, at) => rules.sameCell === "either" && start === goals[at] && board.cells[start] !== EMPTY),
  );
  let given = 0;
  let wrong = 0;
  let first: string | undefined;
  for (const { text } of spansOf(textOf(path, INPUT_LIMIT), path)) {
    for (const word of text.replaceAll("\u001a", " ").match(/\S+/g) ?? []) {
      const allowed = open[given] ? ["YES", "NO"] : [right[given]];
      given++;
      if (allowed.includes(word)) continue;
      wrong++;
      first ??= `answer ${given} is ${JSON.stringify(clip(word, 20))} and should be ${allowed.join(" or ")}`;
    }
  }
  if (given !== right.length) return `it has ${count(given, "answer")} for ${countOfQueries(right.length)}`;
  return wrong > 1 ? `${first} (${count(wrong, "answer")} are wrong in all)` : first;
}
