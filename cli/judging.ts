// The frame that the commands that judge solvers share.

import { Interrupted, type Submission } from "../harness/model/solver.ts";
import type { Session } from "../harness/session/session.ts";
import { EXIT } from "./exit-status.ts";
import { interruptionSignal } from "./interruption.ts";
import { submissionsOf, withSession } from "./open-session.ts";
import type { Options } from "./options.ts";
import { asArgument } from "./settings.ts";

/** Does the work in a session, and with --watch in a new one whenever a file under `names` is saved. */
export async function inSessions(
  names: readonly string[],
  options: Options,
  work: (session: Session) => Promise<number>,
): Promise<number> {
  const once = (signal: AbortSignal): Promise<number> => withSession(options, signal, work);
  const interrupted = interruptionSignal();
  if (options.watch) return (await import("./watch.ts")).watching(names, options, interrupted, once);
  return once(interrupted).catch((error: unknown) => {
    if (error instanceof Interrupted) return EXIT.interrupted;
    throw error;
  });
}

export function judging(
  names: readonly string[],
  options: Options,
  work: (session: Session, submissions: Submission[]) => Promise<number>,
): Promise<number> {
  return inSessions(names, options, async (session) => work(session, await submissionsOf(names, options, session)));
}

/** The words that name one solver on a command line. */
export function solverWords(solver: string, { run }: Options): string[] {
  return run?.includes(solver) ? ["--run", solver] : [asArgument(solver)];
}
