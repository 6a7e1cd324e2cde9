import { phrase, type Text } from "../../words/phrase.ts";
import { allEnded } from "../judge/in-order.ts";
import type { Runtime } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import type { Builds } from "./builds.ts";
import { allChanges, applied, type Edit } from "./edits/edit.ts";
import { isClean, NO_EVIDENCE } from "./evidence.ts";
import type { Failure, Mending } from "./mending.ts";
import type { Mutant } from "./mutants.ts";
import type { Patched } from "./patched.ts";
import { canSwitch } from "./schema.ts";
import type { ScreenedMutant, Screening } from "./screening.ts";
import { secondsNeeded } from "./screening.ts";
import { countedBlocksIn, leavesDeadCode, reaches } from "./steps.ts";
import type { Code } from "./syntax/code.ts";

/** An edit that mends the failure. */
export interface Candidate extends ScreenedMutant {
  readonly edit: Edit;
  /** Whether the edit has been built alone, as a patch. */
  isAttempted?: boolean;
  /** Whether the edit makes some code unreachable without deleting it. Worked out only when the edit's turn comes. */
  leavesDeadCode?: boolean;
  /** Known only once the edit has been attempted. */
  slow?: boolean;
}

/** What all the rounds of one program share. */
export interface RepairContext {
  readonly session: Session;
  readonly builds: Builds;
  readonly mending: Mending;
  outOfTime(): boolean;
  progress(title: Text): void;
  /** Called with each patch that has passed screening, before its check. */
  promising(patched: Patched): void;
}

/** A tier runs the edits up to `cost`. The first also builds those of the second, as a build costs hundreds of runs. */
const TIERS = [
  { cost: 1, buildsUpTo: 2 },
  { cost: 2 },
  { cost: 3, buildsUpTo: 3 },
  { cost: 4, buildsUpTo: 4 },
  { cost: 5, buildsUpTo: 5 },
];
/** A method of Java holds only 64 KB. */
const MOST_PER_BUILD: Partial<Record<Runtime, number>> = { java: 400, native: 1500 };
const MOST_IN_A_TIER = 3000;
const MOST_BUILT_ALONE = 24;
/** The deadline is checked after this many edits, or after this many seconds' worth of runs on the failing input. */
const AT_ONCE = { edits: 500, seconds: 4 };

/** The edits of one text, tried a tier at a time on one failure. */
export class Round {
  readonly candidates: Candidate[] = [];
  /** How many edits have been run. */
  tried = 0;
  /** An edit that was dropped from a shared build has no mutant. */
  private readonly shared = new Map<Edit, Mutant | undefined>();
  private readonly tiers = [...TIERS];
  /** The modes still to try for a shared build. Empty once no shared build has reproduced the failure. */
  private sharedModes: ("quick" | Failure["mode"])[];

  constructor(
    private readonly context: RepairContext,
    readonly code: Code,
    private readonly mode: Failure["mode"],
    readonly screening: Screening,
    private waiting: readonly Edit[],
    private readonly runtime: Runtime,
  ) {
    this.sharedModes = mode === "usual" ? ["quick", "usual"] : [mode];
  }

  /** The cost of the next tier, if one is left. */
  get nextTier(): number | undefined {
    return this.tiers.at(0)?.cost;
  }

  async screenTier(): Promise<void> {
    const { progress, outOfTime } = this.context;
    const [{ cost, buildsUpTo = 0 }] = this.tiers.splice(0, 1);
    const canShare = (edit: Edit): boolean =>
      edit.cost <= buildsUpTo && !this.shared.has(edit) && canSwitch(this.code, edit);
    await this.buildShared(this.waiting.filter(canShare).slice(0, MOST_IN_A_TIER));
    const [trace, blocks] = [await this.screening.trace(), countedBlocksIn(this.code)];
    if (trace) this.waiting = this.waiting.filter((edit) => reaches(trace, blocks, edit));
    const together = this.take((edit) => edit.cost <= cost && this.shared.has(edit));
    progress(phrase.mend.trying(together.length));
    const count = Math.ceil(Math.min(AT_ONCE.edits, AT_ONCE.seconds / secondsNeeded(await this.screening.failing())));
    for (let at = 0; at < together.length && !outOfTime(); at += count)
      await this.screen(together.slice(at, at + count), async (edit) => this.shared.get(edit));
    // An edit that needs its own build runs a tier late, unless this tier is the last or had no shared edits.
    await this.screenAlone(together.length > 0 && this.tiers.length > 0 ? cost - 1 : cost);
  }

  async lookForDeadCode(candidate: Candidate): Promise<void> {
    const lost = await this.screening.blocksLostBy(candidate.mutant);
    candidate.leavesDeadCode = leavesDeadCode(countedBlocksIn(this.code), lost, candidate.edit);
  }

  /** Adds a failure of a patched program to the screening. Returns whether the unchanged program may fail on it too. */
  async addFailure(failure: Failure): Promise<boolean> {
    // Mutants that were built without the sanitizers cannot show this failure.
    if (failure.mode === "sanitized" && this.mode === "usual") return true;
    const wasThere = await this.screening.add(failure.input);
    await this.screening.screen(this.candidates);
    return wasThere;
  }

  /**
   * Screens the edits that need their own builds.
   * An edit waits while a clean one that costs no more is still unattempted.
   */
  private async screenAlone(mostCost: number): Promise<void> {
    const { session, builds, outOfTime } = this.context;
    const isDue = (edit: Edit): boolean =>
      edit.cost <= mostCost &&
      this.candidates.every(
        (other) => other.isAttempted || other.leavesDeadCode || !isClean(other.evidence) || edit.cost < other.edit.cost,
      ) &&
      (this.sharedModes.length === 0 || !canSwitch(this.code, edit));
    const [mode = this.mode] = this.sharedModes;
    for (let built = 0; built < MOST_BUILT_ALONE && !outOfTime(); built += session.settings.jobs) {
      const edits = this.waiting.filter(isDue).slice(0, Math.min(MOST_BUILT_ALONE - built, session.settings.jobs));
      await this.screen(
        this.take((edit) => edits.includes(edit)),
        (edit) => builds.alone(applied(this.code.text, allChanges(edit)), mode),
      );
    }
  }

  private take(isWanted: (edit: Edit) => boolean): Edit[] {
    const taken = new Set(this.waiting.filter(isWanted));
    this.waiting = this.waiting.filter((edit) => !taken.has(edit));
    return [...taken];
  }

  /** Undefined behaviour may not fail in a shared build. Its mutants then tell nothing, so the next mode is tried. */
  private async buildShared(edits: readonly Edit[]): Promise<void> {
    const [{ builds, progress }, [mode]] = [this.context, this.sharedModes];
    if (edits.length === 0 || !mode) return;
    progress(phrase.mend.building(edits.length));
    const mostPerBuild = MOST_PER_BUILD[this.runtime] ?? MOST_IN_A_TIER;
    const { mutants, unchanged } = await builds.together(this.code, edits, mode, mostPerBuild);
    if (unchanged && (await this.screening.acceptUnchanged(unchanged))) {
      for (const edit of edits) this.shared.set(edit, mutants.get(edit));
    } else if (this.shared.size === 0) {
      this.sharedModes.shift();
      await this.buildShared(edits);
    }
  }

  private async screen(edits: readonly Edit[], build: (edit: Edit) => Promise<Mutant | undefined>): Promise<void> {
    const mutants = await allEnded(edits.map(build));
    const all = edits.flatMap((edit, at) => {
      const mutant = mutants[at];
      return mutant ? { edit, mutant, evidence: NO_EVIDENCE } : [];
    });
    this.tried += all.length;
    await this.screening.screen(all);
    this.candidates.push(...all.filter(({ evidence }) => evidence.mended > evidence.broken));
    await Promise.all(all.map(({ mutant }) => mutant.number === undefined && mutant.build.solver().release?.()));
  }
}
