// The frame that the commands that judge solvers share.

import type { Submission } from "../harness/model/solver.ts";
import type { Session } from "../harness/session/session.ts";
import type { Text } from "../words/phrase.ts";
import { interruptionSignal } from "./interruption.ts";
import { submissionsOf, withSession } from "./open-session.ts";
import type { Options } from "./options.ts";
import type { Chosen } from "./problem.ts";
import { asArgument, repeatCommand } from "./settings.ts";

/** Does the work in a session, and with --watch in a new one whenever a solver, the problem or its reference is saved. */
export async function inSessions(
  names: readonly string[],
  options: Options,
  work: (session: Session, chosen: Chosen) => Promise<number>,
  referenceName?: Text,
): Promise<number> {
  const used = new Set(names);
  const once = (signal: AbortSignal): Promise<number> =>
    withSession(options, signal, async (session, chosen) => {
      const paths = Object.values(chosen.programs).flat();
      for (const path of paths) used.add(path);
      if (paths.length > 0 || !session.problem.answer)
        await (await import("./jury.ts")).openJury(session, { ...chosen, referenceName });
      return work(session, chosen);
    });
  const interrupted = interruptionSignal();
  if (options.watch) return (await import("./watch.ts")).watching(used, options, interrupted, once);
  return once(interrupted);
}

export function judging(
  names: readonly string[],
  options: Options,
  work: (session: Session, submissions: Submission[]) => Promise<number>,
): Promise<number> {
  return inSessions(names, options, async (session) => work(session, await submissionsOf(names, options, session)));
}

/** Gives the command line that runs one of the solvers again. */
export function repeater(command: string, options: Options, ...more: string[]): (solver: string) => string {
  return (solver) => {
    const words = options.run?.includes(solver) ? ["--run", solver] : [asArgument(solver)];
    return repeatCommand([command, ...words, ...more], options);
  };
}
