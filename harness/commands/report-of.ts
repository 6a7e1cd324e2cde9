import { digest } from "../digest.ts";
import { packageVersion } from "../package-files.ts";
import type { Report, Result } from "../report.ts";
import type { Session } from "../session.ts";
import type { Entrant } from "../solver.ts";

function identityOf(entrant: Entrant): string {
  try {
    return entrant.identity();
  } catch {
    // Its result already says that it cannot be read.
    return "unreadable";
  }
}

/** `work` is whatever else must be the same in all the shards of one run. */
export function reportOf(
  command: string,
  session: Session,
  entrants: readonly Entrant[],
  results: Result[],
  work?: unknown,
): Report {
  const { shard, jobs: _jobs, sandbox: _sandbox, ...shared } = session.settings;
  const solvers = entrants.map(({ name }) => name);
  const run = (): string =>
    digest(
      JSON.stringify([
        packageVersion(),
        command,
        shared,
        shard?.count,
        session.truth?.name,
        solvers,
        entrants.map(identityOf),
        work,
      ]),
    );
  return {
    format: 1,
    command,
    seed: shared.seed,
    rules: shared.rules,
    results,
    notes: [...session.notes],
    interrupted: session.signal.aborted || undefined,
    shard: shard && { ...shard, run: run(), solvers },
  };
}
