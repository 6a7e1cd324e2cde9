// Runs many mutants on one input. The results only rank edits, and are never a verdict.

import type { Batch } from "../model/batch.ts";
import { CannotRun, Inconclusive, type Limits, type Run, type ScratchBuild } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { switchFor } from "./steps.ts";

/** An edited program. `number` selects it in a build that it shares with other mutants. */
export interface Mutant {
  readonly build: ScratchBuild;
  readonly number?: number;
}

/** What a mutant may use on one input: 2 ** `power` steps, and a time limit for code that counts no steps. */
export interface Allowance {
  readonly power: number;
  readonly limits: Limits;
}

const BURST_SIZE = 40;
const NEVER_RAN: Run = { ending: "crash", output: new Uint8Array(), cpuSeconds: 0 };

/** A mutant that could not be run counts as crashed, even if the machine was at fault. */
export function asCrash(error: unknown): Run {
  if (!(error instanceof CannotRun || error instanceof Inconclusive)) throw error;
  return NEVER_RAN;
}

export class MutantRunner {
  /** Cleared if the program fails in a warm start, but not in a process of its own. */
  mayStartWarm = true;

  constructor(private readonly session: Session) {}

  /** The runs, in the order of the mutants. */
  async run(mutants: readonly Mutant[], batch: Batch, allowance: Allowance): Promise<Run[]> {
    const most = Math.min(BURST_SIZE, Math.ceil(mutants.length / this.session.settings.jobs));
    const bursts = new Map<ScratchBuild, Mutant[][]>();
    for (const mutant of mutants) {
      const own = bursts.get(mutant.build) ?? [[]];
      if (own[own.length - 1].length === most) own.push([]);
      own[own.length - 1].push(mutant);
      bursts.set(mutant.build, own);
    }
    const runs = new Map<Mutant, Run>();
    await Promise.all(
      [...bursts.values()].flat().map(async (burst) => {
        while (burst.length > 0)
          for (const run of await this.runSome(burst, batch, allowance)) runs.set(burst.shift() as Mutant, run);
      }),
    );
    return mutants.map((mutant) => runs.get(mutant) as Run);
  }

  /** Runs a prefix of these mutants, which share a build: as many as one warm start manages, or else just the first. */
  private async runSome(mutants: readonly Mutant[], batch: Batch, { power, limits }: Allowance): Promise<Run[]> {
    const [{ build }] = mutants;
    const switches = mutants.flatMap(({ number }) => (number === undefined ? [] : switchFor(number, power)));
    const warm = this.mayStartWarm && switches.length > 0 ? await build.runWarm(switches, batch, limits) : [];
    return warm.length > 0
      ? warm
      : [await this.session.onCore(() => build.solver(switches[0]).run(batch, limits).catch(asCrash))];
  }
}
