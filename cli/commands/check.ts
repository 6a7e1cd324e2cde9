import { check } from "../../harness/commands/check.ts";
import { grammarOf, hasOracle, isMendable } from "../../harness/mend/scope.ts";
import { judging, repeater } from "../judging.ts";
import { corpusOf } from "../open-session.ts";
import type { Options } from "../options.ts";
import { type Presentation, presenting } from "../presenter.ts";

export function run(names: string[], options: Options): Promise<number> {
  return judging(names, options, async (session, submissions) => {
    const corpus = await corpusOf(options, session);
    const inputs = corpus?.load().map(({ input }) => input);
    const seeded = { ...options, seed: session.settings.seed };
    const fixCommand = repeater("fix", seeded);
    const editable = new Set(submissions.filter((one) => hasOracle(session) && grammarOf(one)).map(({ name }) => name));
    const presentation: Presentation = {
      problem: session.problem,
      options,
      solvers: submissions.length,
      corpus,
      findings: "live",
      repeat: repeater("check", seeded),
      fix: (solver, finding) =>
        editable.has(solver) && isMendable(session.problem, finding) ? fixCommand(solver) : undefined,
    };
    return presenting(presentation, (observer) => check(session, submissions, { ...observer, corpus: inputs }));
  });
}
