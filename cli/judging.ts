// The frame that `check`, `shrink`, `prove` and `regress` share.
import type { Session } from "../harness/session.ts";
import { type Entrant, Interrupted } from "../harness/solver.ts";
import { EXIT } from "./exit-status.ts";
import { interruptionSignal } from "./interruption.ts";
import { entrantsOf, withSession } from "./open-session.ts";
import type { Options } from "./options.ts";
import { asArgument } from "./settings.ts";

export async function judging(
  names: readonly string[],
  options: Options,
  work: (session: Session, entrants: Entrant[]) => Promise<number>,
): Promise<number> {
  const once = (signal: AbortSignal): Promise<number> =>
    withSession(options, signal, async (session) => work(session, await entrantsOf(names, options, session)));
  const interrupted = interruptionSignal();
  if (options.watch) return (await import("./watch.ts")).watching(names, options, interrupted, once);
  return once(interrupted).catch((error: unknown) => {
    if (error instanceof Interrupted) return EXIT.interrupted;
    throw error;
  });
}

/** The words that name one solver on a command line. */
export function solverWords(solver: string, { run }: Options): string[] {
  return run?.includes(solver) ? ["--run", solver] : [asArgument(solver)];
}
