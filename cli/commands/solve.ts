import { tokensOf } from "../../harness/judge/outcome.ts";
import { batchOf } from "../../harness/model/batch.ts";
import { limitsUnder } from "../../harness/model/limits.ts";
import { readInputFile, sourceName, textOf } from "../../harness/store/text-files.ts";
import { writeAnswers } from "../../problems/lianliankan/puzzle/answer.ts";
import type { Puzzle } from "../../problems/lianliankan/puzzle/board.ts";
import type { Rules } from "../../problems/lianliankan/puzzle/rules.ts";
import { readParts } from "../../problems/lianliankan/puzzle/text/read.ts";
import { drawSolutions } from "../../problems/lianliankan/view/solution.ts";
import { manyLines } from "../../reports/plain-text.ts";
import { rightAnswers } from "../../solvers/truth.ts";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import type { Options } from "../options.ts";
import { problemPathOf } from "../options.ts";
import { rulesFrom } from "../rules.ts";
import { print } from "../streams.ts";
import { styleOf } from "../style.ts";

interface SolveOptions extends Options {
  solver?: string;
  explain?: boolean;
}

async function solveWithProgram(path: string, options: SolveOptions): Promise<number> {
  const { submissionsOf, mustRun, onlyOne, withSession } = await import("../open-session.ts");
  return withSession(options, undefined, async (session, { programs }) => {
    const { problem, settings } = session;
    const named = options.solver === undefined ? (options.run ? [] : programs.reference.slice(0, 1)) : [options.solver];
    if (named.length === 0 && !options.run) throw new UserError(phrase.usage.noReference);
    const submission = onlyOne(await submissionsOf(named, options, session), "solve");
    const batch = batchOf(problem, readInputFile(problem, path));
    const run = await mustRun(submission, async () => {
      const { solver } = await submission.open();
      return solver
        .run(batch, limitsUnder(solver, settings, options.judge && problem.limits(solver.runtime)))
        .finally(() => solver.release?.());
    });
    if (options.explain) await explainAll(batch.input() as Puzzle[], rulesFrom(options), tokensOf(run).values());
    else await print(manyLines(Buffer.from(run.output).toString()));
    const failure =
      run.ending === "finished" ? [] : [phrase.usage.didNotFinish(submission.name, run.ending, run.detail)];
    for (const line of [...session.notes, ...failure]) session.user.tell(line);
    return failure.length > 0 ? EXIT.found : EXIT.clean;
  });
}

/** `said` holds another solver's answers, to be shown beside the truth. */
async function explainAll(puzzles: Iterable<Puzzle>, rules: Rules, said?: Iterator<string, undefined>): Promise<void> {
  for (const text of drawSolutions(puzzles, rules, styleOf({}), said)) await print(text);
}

export async function run([path = "-"]: string[], options: SolveOptions): Promise<number> {
  const isBuiltIn =
    problemPathOf(options) === undefined &&
    !options.run &&
    (options.solver ?? options.against?.[0] ?? "reference") === "reference";
  if (!isBuiltIn) return solveWithProgram(path, options);
  // Board by board, so that an input of any length can be answered.
  const [puzzles, rules] = [readParts(textOf(path), sourceName(path)), rulesFrom(options)];
  if (options.explain) await explainAll(puzzles, rules);
  else
    for (const puzzle of puzzles)
      if (puzzle.starts.length > 0) await print(writeAnswers(rightAnswers([puzzle], rules)));
  return EXIT.clean;
}
