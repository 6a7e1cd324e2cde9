import { check } from "../../harness/commands/check.ts";
import { grammarOf, isMendable } from "../../harness/mend/scope.ts";
import { judging, solverWords } from "../judging.ts";
import { corpusOf } from "../open-session.ts";
import type { Options } from "../options.ts";
import { type Presentation, presenting } from "../presenter.ts";
import { repeatCommand } from "../settings.ts";

export function run(names: string[], options: Options): Promise<number> {
  return judging(names, options, async (session, submissions) => {
    const corpus = await corpusOf(options, session);
    const inputs = corpus?.load().map(({ input }) => input);
    const command = (name: string, solver: string, ...more: string[]): string =>
      repeatCommand([name, ...solverWords(solver, options), ...more], { ...options, seed: session.settings.seed });
    const lang = options.lang ? ["--lang", options.lang] : [];
    const editable = new Set(submissions.filter(grammarOf).map(({ name }) => name));
    const presentation: Presentation = {
      options,
      solvers: submissions.length,
      corpus,
      findings: "live",
      repeat: (solver) => command("check", solver),
      fix: (solver, finding) =>
        editable.has(solver) && isMendable(finding) ? command("fix", solver, ...lang) : undefined,
    };
    return presenting(presentation, (observer) => check(session, submissions, { ...observer, corpus: inputs }));
  });
}
