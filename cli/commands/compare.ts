import type { Session } from "../../harness/session/session.ts";
import type { Puzzle } from "../../problems/lianliankan/puzzle/board.ts";
import { compareSolvers } from "../../problems/lianliankan/search/compare.ts";
import { BLOG_SOLVERS } from "../../solvers/registry.ts";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import { judging } from "../judging.ts";
import { suggested } from "../language.ts";
import type { Options } from "../options.ts";
import { presenting } from "../presenter.ts";
import { repeatCommand } from "../settings.ts";

/** The bare command. It exists to show the blog solvers' faults, so finding them exits 0. */
export async function run(_words: string[], given: Options): Promise<number> {
  if (given.problem)
    throw new UserError(
      phrase.usage.needsCommand(suggested(repeatCommand(["check", "my.cpp"], { problem: given.problem }))),
    );
  const options = { ...given, problem: false } as const;
  const status = await judging(
    BLOG_SOLVERS.map(({ name }) => name),
    options,
    (session, submissions) => {
      const repeat = (): string => repeatCommand([], { ...given, seed: session.settings.seed });
      return presenting(
        { problem: session.problem, options, solvers: submissions.length, findings: "after", repeat },
        (observer) => compareSolvers(session as Session<Puzzle>, submissions, observer),
      );
    },
  );
  return status === EXIT.found ? EXIT.clean : status;
}
