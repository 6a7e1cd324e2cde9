import { check } from "../../harness/commands/check.ts";
import { judging, solverWords } from "../judging.ts";
import { corpusOf } from "../open-session.ts";
import type { Options } from "../options.ts";
import { presenting } from "../presenter.ts";
import { repeatCommand } from "../settings.ts";

export function run(names: string[], options: Options): Promise<number> {
  return judging(names, options, async (session, submissions) => {
    const corpus = await corpusOf(options, session);
    const inputs = corpus?.load().map(({ input }) => input);
    const repeat = (solver: string): string =>
      repeatCommand(["check", ...solverWords(solver, options)], { ...options, seed: session.settings.seed });
    return presenting({ options, solvers: submissions.length, corpus, findings: "live", repeat }, (observer) =>
      check(session, submissions, { ...observer, corpus: inputs }),
    );
  });
}
