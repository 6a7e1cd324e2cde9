// A best-first search for a patch. Each step screens a tier of edits, checks a patch, or starts on a patched text.

import { phrase } from "../../words/phrase.ts";
import type { Solver } from "../model/solver.ts";
import type { Edit } from "./edits/edit.ts";
import type { Evidence } from "./evidence.ts";
import { isClean, penaltyOf } from "./evidence.ts";
import type { Grammar } from "./grammars/grammar.ts";
import type { Buildable, Checked, Checker, Failure } from "./mending.ts";
import { type Patched, withEdit } from "./patched.ts";
import { type Candidate, type RepairContext, Round } from "./round.ts";
import { Screening } from "./screening.ts";
import { byShareLeft } from "./suspects.ts";
import { type Code, readCode } from "./syntax/code.ts";
import type { Timing } from "./timing.ts";

/** A patch that was built alone and checked. */
export interface Attempt {
  readonly patched: Patched;
  readonly checked: Checked;
  readonly slow: boolean;
}

/** The program after some edits. */
interface Version {
  readonly patched: Patched;
  readonly program: Buildable;
}

/** A version that needs a further edit, as it still fails or has become slow. */
interface Branch extends Version {
  readonly failure: Failure;
  /** The only edits to try, if the patch so far is right and has a side effect. */
  readonly remedies?: (code: Code) => Edit[];
  /** How unlikely the branch is to lead to a complete patch, on the scale of the edits' costs. */
  distance: number;
  round?: Round;
}

interface Task {
  readonly priority: number;
  run(): Promise<void>;
}

const CUT_SHORT: Checked = { complete: false, tested: phrase.mend.onlySmallInputs, left: phrase.mend.cutShort };
const MOST_EDITS = 3;
const MOST_BRANCHES = 6;
const MOST_PARTIAL_EDITS = 20;
const MOST_PRIORITY = 6;
/** Replaces MOST_PRIORITY once an edit mends every answer but adds a fault: the bug is then located. */
const PRIORITY_ONCE_FOUND = 2.5;
/** Each failed attempt on a branch delays its next by this much, by whether the next edit mends all answers or some. */
const RETRY_COST = { clean: 0.4, partial: 1.5 };
/** An edit that leaves dead code waits for the tier that deletes a test outright. */
const DEAD_CODE_COST = 3;
const NEW_FAULT_COST = 3;
/** Speeding up a slow patch waits until the cheap edits are tried, as one of them may be both right and fast. */
const SPEED_UP_COST = 2.1;

/** Lower runs first. An edit that mends every answer goes before the next tier, unless several attempts have failed. */
function priorityOf({ edit, evidence, leavesDeadCode }: Candidate, attempted: readonly Candidate[]): number {
  if (isClean(evidence))
    return edit.cost / 10 + (leavesDeadCode ? DEAD_CODE_COST : -1) + RETRY_COST.clean * attempted.length;
  return penaltyOf(evidence) + edit.cost / 2 + RETRY_COST.partial * attempted.filter(({ slow }) => !slow).length;
}

export class Repair {
  /** A patch that is not slow, and has no fault that its check could see. */
  cure: Attempt | undefined;
  private partial: Attempt | undefined;
  /** A patch that is right but slow. Its check is put off until the search ends, unless the check found it slow. */
  private slow: (Version & { checked?: Checked }) | undefined;
  /** A patch that mends the finding, and adds another fault. */
  private breaking: Attempt | undefined;
  /** A patch that has passed screening, and whose check has not ended. */
  private unfinished: Attempt | undefined;
  private readonly branches: Branch[];

  constructor(
    private readonly context: RepairContext,
    private readonly grammar: Grammar,
    private readonly checker: Checker,
    program: Buildable,
    /** The unchanged program, as it was built for the first check. */
    private readonly solver: Solver,
    failure: Failure,
  ) {
    this.branches = [{ patched: { text: program.text, edits: [] }, program, failure, distance: 0 }];
  }

  /** The edits of the user's own text that mend its failure. */
  get candidates(): readonly Candidate[] {
    return this.branches[0].round?.candidates ?? [];
  }

  /**
   * Screening drops an edit once it leaves a wrong answer.
   * To rank lines, run the best such edits on the other inputs too.
   */
  async screenPartialEdits(): Promise<void> {
    const harmless = ({ broken }: Evidence): boolean => broken === 0;
    const best = this.candidates.filter(({ evidence }) => harmless(evidence)).sort(byShareLeft);
    await this.branches[0].round?.screening.screen(best.slice(0, MOST_PARTIAL_EDITS), harmless);
  }

  async settle(): Promise<void> {
    for (const { round } of this.branches) await round?.screening.settle();
  }

  get editsTried(): number {
    return this.branches.reduce((sum, { round }) => sum + (round?.tried ?? 0), 0);
  }

  /** The cure, or else the best of the imperfect patches. */
  get attempts(): Attempt[] {
    const { cure, slow, breaking, partial, unfinished } = this;
    const slowOne = slow?.checked && { patched: slow.patched, checked: slow.checked, slow: true };
    return cure ? [cure] : [unfinished, slowOne, breaking ?? partial].filter((attempt) => attempt !== undefined);
  }

  async search(timing: Timing): Promise<void> {
    while (!this.cure && !this.context.outOfTime()) {
      const tasks = this.branches.flatMap((branch) => this.tasksOf(branch, timing));
      const [task] = tasks.sort((a, b) => a.priority - b.priority);
      if (!task || task.priority > (this.breaking ? PRIORITY_ONCE_FOUND : MOST_PRIORITY)) break;
      await task.run();
    }
    if (this.slow && !this.cure) this.slow.checked ??= await this.checked(this.slow);
  }

  private tasksOf(branch: Branch, timing: Timing): Task[] {
    const { round, distance, patched } = branch;
    if (!round) return [{ priority: distance, run: () => this.begin(branch) }];
    const mayBranch = patched.edits.length + 1 < MOST_EDITS && this.branches.length < MOST_BRANCHES;
    const attempted = round.candidates.filter(({ isAttempted }) => isAttempted);
    const attempts = round.candidates
      .filter((candidate) => !candidate.isAttempted && (mayBranch || isClean(candidate.evidence)))
      .map((candidate) => {
        const priority = distance + priorityOf(candidate, attempted);
        if (isClean(candidate.evidence) && candidate.leavesDeadCode === undefined)
          return { priority, run: () => round.lookForDeadCode(candidate) };
        return { priority, run: () => this.attempt(branch, round, candidate, timing, Math.max(distance, priority)) };
      });
    const tier = round.nextTier;
    return tier === undefined
      ? attempts
      : [...attempts, { priority: distance + tier - 1, run: () => round.screenTier() }];
  }

  private async begin(branch: Branch): Promise<void> {
    const [{ session, mending }, { mode }] = [this.context, branch.failure];
    const solver = branch === this.branches[0] && mode === "usual" ? this.solver : await branch.program.build(mode);
    if (!solver) {
      branch.distance = Number.POSITIVE_INFINITY;
      return;
    }
    const screening = new Screening(session, mending, solver, branch.failure);
    const code = await readCode(branch.patched.text, this.grammar);
    const edits = branch.remedies?.(code) ?? mending.editsOf(code, await screening.failing());
    branch.round = new Round(this.context, code, mode, screening, edits, solver.runtime);
  }

  private checked({ patched, program }: Version): Promise<Checked> {
    this.context.progress(phrase.mend.testing(patched.edits.flatMap(({ lines }) => lines.slice(0, 1))));
    const known = this.branches.map(({ failure }) => failure.input);
    return this.checker.check(this.branches[0].program, program, known);
  }

  private async attempt(
    branch: Branch,
    round: Round,
    candidate: Candidate,
    timing: Timing,
    distance: number,
  ): Promise<void> {
    const { edit, evidence } = candidate;
    candidate.isAttempted = true;
    const patched = withEdit(this.branches[0].patched.text, branch.patched, edit);
    const program = this.context.builds.buildable(patched.text);
    const grow = (failure: Failure, cost: number, remedies?: Branch["remedies"]): void => {
      if (patched.edits.length < MOST_EDITS)
        this.branches.push({ patched, program, failure, remedies, distance: distance + cost });
    };
    const { speedUps, enlargements, touchesSpeed } = this.context.mending;
    const isSpeedEdit = touchesSpeed(round.code, edit);
    const isSlow = await timing.isSlow(program, isSpeedEdit);
    if (isClean(evidence) && !isSlow) {
      this.unfinished = { patched, checked: CUT_SHORT, slow: false };
      this.context.promising(patched);
    }
    const checked = isSlow ? undefined : await this.checked({ patched, program });
    this.unfinished = undefined;
    candidate.slow = !checked || checked.slow;
    if (!checked || checked.slow) {
      // The bug may have hidden a slow algorithm by ending it early, so try to speed the patched program up.
      if (isClean(evidence) && !isSpeedEdit && !this.branches.some(({ remedies }) => remedies === speedUps))
        grow(branch.failure, SPEED_UP_COST, speedUps);
      if (penaltyOf(evidence) < 1) this.slow ??= { patched, program, checked };
      return (await program.build("usual"))?.release?.();
    }

    const attempt = { patched, checked, slow: false };
    const { failure, breaks } = checked;
    if (checked.complete || checked.unchecked) this.cure = attempt;
    // An enlargement that is no cure has only moved the overflow.
    if (this.cure || branch.remedies === enlargements) return;
    if (breaks) {
      if (isClean(evidence)) this.breaking ??= attempt;
      if (failure) grow(failure, 0, enlargements);
    } else {
      const wasThere = failure === undefined || (await round.addFailure(failure));
      if (wasThere && evidence.broken === 0 && evidence.mended >= evidence.left) this.partial ??= attempt;
      if (failure) grow(failure, wasThere ? 0 : NEW_FAULT_COST);
    }
  }
}
