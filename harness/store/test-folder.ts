import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Input } from "../../puzzle/board.ts";
import { outOfBounds } from "../../puzzle/bounds.ts";
import type { Rules } from "../../puzzle/rules.ts";
import { settledPart } from "../../puzzle/select.ts";
import { InputError } from "../../puzzle/text/input-error.ts";
import { describeDeparture, validate } from "../../puzzle/text/validate.ts";
import { causeOf, UserError } from "../../puzzle/user-error.ts";
import type { AuditReport } from "../model/report.ts";
import { answerFileProblem } from "./answer-file.ts";
import { namesIn, plainFile } from "./folder.ts";
import { INPUT_LIMIT, readInputFile, textOf } from "./text-files.ts";

export interface TestFolder extends Pick<AuditReport, "tests" | "invalid" | "wrongAnswers"> {
  /** Those on which a program may be blamed. */
  readonly inputs: Input[];
}

function inputFilesIn(folder: string): string[] {
  try {
    return namesIn(folder).filter((name) => name.endsWith(".in"));
  } catch (error) {
    throw new UserError(`cannot read the folder ${folder}: ${causeOf(error)}`);
  }
}

export function readTestFolder(folder: string, rules: Rules): TestFolder {
  const files = inputFilesIn(folder).map((name) => join(folder, name));
  if (files.length === 0) throw new UserError(`${folder} holds no .in files`);
  const found: TestFolder = { tests: files.length, invalid: [], wrongAnswers: [], inputs: [] };
  for (const file of files) {
    const problems: string[] = [];
    try {
      problems.push(
        ...validate(textOf(plainFile(file), INPUT_LIMIT), rules.maxTile).departures.map((departure) =>
          describeDeparture(departure, "line "),
        ),
      );
      const given = readInputFile(file);
      const answers = [".ans", ".out"]
        .map((extension) => file.replace(/\.in$/, extension))
        .find((path) => existsSync(path));
      const problem = answers ? answerFileProblem(plainFile(answers), given, rules) : "it has no .ans or .out file";
      if (problem) found.wrongAnswers.push({ file: answers ?? file, problem });
      const input = settledPart(given, rules);
      if (!outOfBounds(input, rules)) found.inputs.push(input);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // The validator has already listed a fault in the text of the input, with its line.
      if (!(error instanceof InputError && error.source === file)) problems.push(error.message);
    }
    if (problems.length > 0) found.invalid.push({ file, problems });
  }
  return found;
}
