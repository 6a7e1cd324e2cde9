// Reads a judge's tests for `audit`, and lists those that are invalid or have wrong answers.
import { plainFile } from "../../../harness/store/folder.ts";
import type { TestFiles, TestFolder } from "../../../harness/store/test-folder.ts";
import { INPUT_LIMIT, textOf } from "../../../harness/store/text-files.ts";
import { describeDeparture } from "../../../text/departures.ts";
import { InputError } from "../../../text/input-error.ts";
import { UserError } from "../../../text/user-error.ts";
import { phrase, rewritten, type Text } from "../../../words/phrase.ts";
import type { Puzzle } from "../puzzle/board.ts";
import { isWithinBounds } from "../puzzle/bounds.ts";
import type { Rules } from "../puzzle/rules.ts";
import { settledPart } from "../puzzle/select.ts";
import { validate } from "../puzzle/text/validate.ts";
import { answerFileProblem } from "./answer-file.ts";
import { parseInput } from "./users-inputs.ts";

export function readTests({ tests, shown }: Pick<TestFiles, "tests" | "shown">, rules: Rules): TestFolder<Puzzle> {
  const found: TestFolder<Puzzle> = { tests: tests.length, invalid: [], wrongAnswers: [], inputs: [] };
  for (const { input: file, answers } of tests) {
    const problems: Text[] = [];
    try {
      problems.push(
        ...validate(textOf(plainFile(file), INPUT_LIMIT), rules.maxTile).departures.map((departure) =>
          describeDeparture(departure),
        ),
      );
      const given = parseInput(textOf(file, INPUT_LIMIT), file);
      const missing = /\.in$/i.test(file) ? phrase.boardError.noAnsFile : phrase.boardError.noAnswerFile;
      const problem = answers ? answerFileProblem(plainFile(answers), given, rules) : missing;
      if (problem) found.wrongAnswers.push({ file: shown(answers ?? file), problem });
      const input = settledPart(given, rules);
      // A test whose layout and answers are both wrong probably belongs to another problem.
      const isForAnotherProblem = problems.length > 0 && answers && problem;
      if (!isForAnotherProblem && isWithinBounds(input, rules)) found.inputs.push({ file: shown(file), input });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // The validator has already listed a fault in the text of the input, with its line.
      if (!(error instanceof InputError && error.source === file)) problems.push(rewritten(error.text, shown));
    }
    if (problems.length > 0) found.invalid.push({ file: shown(file), problems });
  }
  return found;
}
