// Reads the tests to be audited, and checks each file's exact bytes against the spec and the validator.

import { readFileSync } from "node:fs";
import pLimit from "p-limit";
import type { AuditTest } from "../../../harness/commands/audit/program.ts";
import type { Batch } from "../../../harness/model/batch.ts";
import { batchOf } from "../../../harness/model/batch.ts";
import type { Answer } from "../../../harness/model/input.ts";
import { COST } from "../../../harness/model/input.ts";
import type { Session } from "../../../harness/session/session.ts";
import { plainFile } from "../../../harness/store/folder.ts";
import type { TestFiles, TestFolder } from "../../../harness/store/test-folder.ts";
import type { TestNames } from "../../../harness/store/test-names.ts";
import { INPUT_LIMIT, textOf } from "../../../harness/store/text-files.ts";
import { joinPieces } from "../../../spec/read.ts";
import type { Case } from "../../../spec/spec.ts";
import { describeDeparture } from "../../../text/departures.ts";
import { InputError } from "../../../text/input-error.ts";
import { UserError } from "../../../text/user-error.ts";
import { phrase, rewritten, type Text } from "../../../words/phrase.ts";
import { asAnswer } from "../outputs.ts";

interface ReadTests extends Omit<TestFolder, "inputs"> {
  readonly inputs: AuditTest[];
}

/** `answer` is for a test that has no file of answers, where a package leaves those to be made. */
export async function readTests(
  session: Session<Case>,
  { tests, shown }: Pick<TestFiles, "tests" | "shown">,
  answer: (batch: Batch<Case>) => Promise<Answer | undefined>,
): Promise<ReadTests> {
  const { problem, validator, settings } = session;
  const textIn = (path: string): string => joinPieces(textOf(plainFile(path), INPUT_LIMIT), path);
  const read = async ({ input: path, answers }: TestNames): Promise<Omit<ReadTests, "tests">> => {
    const [file, problems]: [string, Text[]] = [shown(path), []];
    const found: Omit<ReadTests, "tests"> = { invalid: [], wrongAnswers: [], inputs: [] };
    try {
      const text = textIn(path);
      const { departures = [] } = problem.about.guessed ? {} : problem.validate([text]);
      problems.push(...departures.map((departure) => describeDeparture(departure)));
      const rejection = await validator?.rejection(readFileSync(path));
      if (rejection) problems.push(phrase.problemError.refusedBy(rejection.name, rejection.words));
      const input = problem.parse([text], file);
      const bare = batchOf(problem, input);
      const own = answers ? asAnswer(textIn(answers)) : await answer(bare);
      if (!own) found.wrongAnswers.push({ file, problem: phrase.audit.noAnswers });
      // Programs get the input with its spacing normalised, and the validator may accept that form.
      const isUsable = !rejection || (await validator?.ask(bare))?.isValid;
      if (own && isUsable && (settings.large || bare.cost <= COST.large))
        found.inputs.push({ file, batch: batchOf(problem, input, own) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (!(error instanceof InputError) || problems.length === 0) problems.push(rewritten(error.text, shown));
    }
    return { ...found, invalid: problems.length > 0 ? [{ file, problems }] : [] };
  };
  const all = await pLimit(settings.jobs).map(tests, read);
  return {
    tests: tests.length,
    invalid: all.flatMap(({ invalid }) => invalid),
    wrongAnswers: all.flatMap(({ wrongAnswers }) => wrongAnswers),
    inputs: all.flatMap(({ inputs }) => inputs),
  };
}
