// Running many mutants on one input. That only sorts edits, and is never a verdict.

import type { Batch } from "../model/batch.ts";
import { CannotRun, Inconclusive, type Limits, type Run, type ScratchBuild } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { switchFor } from "./steps.ts";

/** An edited program. It has a number if it shares its build with others. */
export interface Mutant {
  readonly build: ScratchBuild;
  readonly number?: number;
}

/** What a mutant may use on one input. The steps are 2 to this power, and the time is for what takes no steps. */
export interface Allowance {
  readonly power: number;
  readonly limits: Limits;
}

const BURST_SIZE = 40;
const NEVER_RAN: Run = { ending: "crash", output: new Uint8Array(), cpuSeconds: 0 };

/** Even trouble of the machine's counts against an edit. */
export function asCrash(error: unknown): Run {
  if (!(error instanceof CannotRun || error instanceof Inconclusive)) throw error;
  return NEVER_RAN;
}

export class MutantRunner {
  /** Cleared if the program behaves otherwise when it starts warm. */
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

  /** Runs at least the first of some mutants of one build. */
  private async runSome(mutants: readonly Mutant[], batch: Batch, { power, limits }: Allowance): Promise<Run[]> {
    const [{ build }] = mutants;
    const switches = mutants.flatMap(({ number }) => (number === undefined ? [] : switchFor(number, power)));
    const warm = this.mayStartWarm && switches.length > 0 ? await build.runWarm(switches, batch, limits) : [];
    return warm.length > 0
      ? warm
      : [await this.session.onCore(() => build.solver(switches[0]).run(batch, limits).catch(asCrash))];
  }
}
