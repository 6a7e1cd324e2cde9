import { shrinkInput } from "../../harness/commands/shrink.ts";
import { readInputFile, sourceName } from "../../harness/store/text-files.ts";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { judging, repeater } from "../judging.ts";
import { corpusOf, onlyOne } from "../open-session.ts";
import type { Options } from "../options.ts";
import { presenting } from "../presenter.ts";
import { asArgument } from "../settings.ts";

export async function run(words: string[], options: Options): Promise<number> {
  if (words.length !== (options.run ? 1 : 2)) throw new UserError(phrase.usage.shrinkArguments);
  const path = words[words.length - 1];
  return judging(words.slice(0, -1), options, async (session, submissions) => {
    const { problem } = session;
    const input = readInputFile(problem, path);
    const rejection = await session.validator?.rejection(problem.print(input));
    if (rejection) throw new UserError(phrase.usage.refusesFile(rejection.name, sourceName(path), rejection.words));
    const submission = onlyOne(submissions, "shrink");
    const repeat = repeater("shrink", options, asArgument(path));
    return presenting(
      { problem, options, solvers: 1, corpus: await corpusOf(options, session), findings: "live", repeat },
      (observer) => shrinkInput(session, submission, input, sourceName(path), observer),
    );
  });
}
