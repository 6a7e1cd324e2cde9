import type { Problem } from "../../harness/problem.ts";
import type { Validator } from "../../harness/session/session.ts";
import { plainFile } from "../../harness/store/folder.ts";
import { holdsTests, type TestFiles, withTestFiles } from "../../harness/store/test-folder.ts";
import { INPUT_LIMIT, sourceName, textOf } from "../../harness/store/text-files.ts";
import { renderJson } from "../../reports/json.ts";
import { oneLine } from "../../reports/plain-text.ts";
import type { Validation } from "../../text/departures.ts";
import { describeDeparture } from "../../text/departures.ts";
import { UserError } from "../../text/user-error.ts";
import { inEnglish, phrase, rewritten, type Text } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import { say } from "../language.ts";
import type { Options } from "../options.ts";
import { withProblem } from "../problem.ts";
import { complain, ifOutputCloses, print } from "../streams.ts";

type Validated = Validation & { file: Text; valid: boolean };

async function validateAll(
  problem: Problem,
  paths: readonly string[],
  options: Options,
  validator?: Validator<unknown>,
): Promise<number> {
  const files: Validated[] = [];
  let unread = false;
  const skip = (error: unknown, shown: (text: string) => string = String): void => {
    if (!(error instanceof UserError)) throw error;
    complain(rewritten(error.text, shown));
    unread = true;
  };
  const read = async (
    { tests, shown }: Omit<TestFiles, "accepted">,
    opened: (path: string) => string,
  ): Promise<void> => {
    for (const { input } of tests) {
      try {
        // Standard input can be read only once.
        const text = validator ? [[...textOf(opened(input), INPUT_LIMIT)].join("")] : textOf(opened(input));
        const found = problem.validate(text);
        const rejection = await validator?.rejection(Buffer.from([...text].join("")));
        if (rejection)
          found.departures.push({
            line: 1,
            lines: 1,
            cause: phrase.command.refused(rejection.name, rejection.words),
          });
        files.push({ file: rewritten(sourceName(input), shown), valid: found.departures.length === 0, ...found });
      } catch (error) {
        skip(error, shown);
      }
    }
  };
  for (const path of paths) {
    if (holdsTests(path)) await withTestFiles(path, (found) => read(found, plainFile)).catch(skip);
    else await read({ tests: [{ input: path }], shown: String }, String);
  }
  const status = unread ? EXIT.notJudged : files.every(({ valid }) => valid) ? EXIT.clean : EXIT.found;
  const lines = files.flatMap(({ file, valid, departures, summary }) =>
    valid ? phrase.command.valid(file, summary) : departures.map((departure) => describeDeparture(departure, file)),
  );
  ifOutputCloses(status);
  const listed = files.map(({ file, valid, departures, counts }) => ({ file, valid, departures, ...counts }));
  await print(
    options.json
      ? renderJson({ format: 1, problem: problem.about, files: inEnglish(listed) })
      : lines.map((line) => `${oneLine(say(line))}\n`).join(""),
  );
  return status;
}

export function run(paths: string[], options: Options): Promise<number> {
  return withProblem(options, async (chosen) => {
    const { problem, programs } = chosen;
    if (programs.validator.length === 0) {
      if (problem.about.guessed && !("makesInputs" in problem && problem.makesInputs))
        throw new UserError(phrase.usage.nothingValidates(problem.about.name));
      if (problem.about.guessed) complain(phrase.command.guessedResults);
      return validateAll(problem, paths, options);
    }
    const [{ inSession }, { openJury }] = await Promise.all([import("../open-session.ts"), import("../jury.ts")]);
    return inSession(chosen, options, undefined, async (session) => {
      await openJury(session, { ...chosen, programs: { validator: programs.validator } });
      return validateAll(problem, paths, options, session.validator);
    });
  });
}
