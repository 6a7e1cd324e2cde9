// A best-first search for a chain of edits: the cheapest edits first, and the best partial mends before dear guesses.

import type { Input } from "../../puzzle/board.ts";
import { needOf } from "../../puzzle/needs.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import type { Solver } from "../model/solver.ts";
import { touchesMarks } from "./edits/marks.ts";
import { editsOf, speedUpsOf } from "./edits/registry.ts";
import type { Grammar } from "./grammars/grammar.ts";
import { type Patched, withEdit } from "./patched.ts";
import { type Bench, type Candidate, Round } from "./round.ts";
import { doubtOf, isClean } from "./sieve.ts";
import { readCode } from "./syntax/code.ts";
import type { Timing } from "./timing.ts";

/** What a fresh check of a patched program found. */
export interface Checked {
  /** Whether it ran to its end, and found no wrong answer and no crash. */
  readonly complete: boolean;
  readonly failure?: Input;
  readonly tested: Text;
  readonly left?: Text;
}

/** `known` are the failures that earlier versions had. */
export type Check = (solver: Solver, known: readonly Input[]) => Promise<Checked>;

/** A patch that was built alone. */
export interface Attempt {
  readonly patched: Patched;
  readonly checked: Checked;
  readonly slow: boolean;
}

/** A text that has been built. */
interface Version {
  readonly patched: Patched;
  readonly solver: Solver;
}

/** A text that still fails, or that is right and slow. */
interface Branch extends Version {
  readonly failure: Input;
  readonly isSlow?: boolean;
  /** How unlikely it is to lead to a mend, on the scale of the edits' costs. */
  readonly distance: number;
  /** The candidates that were built alone. */
  readonly taken: Set<Candidate>;
  round?: Round;
}

interface Task {
  readonly priority: number;
  run(): Promise<void>;
}

const MOST_EDITS = 3;
const MOST_BRANCHES = 6;
const MOST_PRIORITY = 6;
/** Each patch of a text that comes to nothing makes the next that much less likely, if it is clean and if it is partial. */
const RETRY_COST = { clean: 0.4, partial: 1.5 };
const NEW_FAULT_COST = 3;
/** An edit that mends a program and keeps it fast is sought among all the likely ones first. */
const SPEED_UP_COST = 2.1;

/** A clean edit is tried before the next tier, unless several were slow. */
function priorityOf({ edit, evidence }: Candidate, taken: ReadonlySet<Candidate>): number {
  if (isClean(evidence)) return edit.cost / 10 - 1 + RETRY_COST.clean * taken.size;
  return doubtOf(evidence) + edit.cost / 2 + RETRY_COST.partial * [...taken].filter(({ slow }) => !slow).length;
}

export class Repair {
  /** Complete, and not slow. */
  cure: Attempt | undefined;
  private partial: Attempt | undefined;
  private slow: Version | undefined;
  private readonly branches: Branch[];

  constructor(
    private readonly bench: Bench,
    private readonly grammar: Grammar,
    private readonly check: Check,
    { text, solver, failure }: { text: string; solver: Solver; failure: Input },
  ) {
    this.branches = [{ patched: { text, edits: [] }, solver, failure, distance: 0, taken: new Set() }];
  }

  /** The edits of the user's own text that mend its failure. */
  get candidates(): readonly Candidate[] {
    return this.branches[0].round?.candidates ?? [];
  }

  get editsTried(): number {
    return this.branches.reduce((sum, { round }) => sum + (round?.tried ?? 0), 0);
  }

  /** Gives the cure, or else the best of what is less than one. */
  async search(timing: Timing): Promise<Attempt[]> {
    while (!this.cure && !this.bench.outOfTime()) {
      const tasks = this.branches.flatMap((branch) => this.tasksOf(branch, timing));
      const [task] = tasks.sort((a, b) => a.priority - b.priority);
      if (!task || task.priority > MOST_PRIORITY) break;
      await task.run();
    }
    if (this.cure) return [this.cure];
    const slow = this.slow && { patched: this.slow.patched, slow: true, checked: await this.checked(this.slow) };
    return [slow, this.partial].filter((attempt) => attempt !== undefined);
  }

  private tasksOf(branch: Branch, timing: Timing): Task[] {
    const { round, distance, taken, patched } = branch;
    if (!round) return [{ priority: distance, run: () => this.begin(branch) }];
    const mayBranch = patched.edits.length + 1 < MOST_EDITS && this.branches.length < MOST_BRANCHES;
    const attempts = round.candidates
      .filter((candidate) => !taken.has(candidate) && (mayBranch || isClean(candidate.evidence)))
      .map((candidate) => {
        const priority = distance + priorityOf(candidate, taken);
        return { priority, run: () => this.attempt(branch, round, candidate, timing, Math.max(distance, priority)) };
      });
    const tier = round.nextTier;
    return tier === undefined
      ? attempts
      : [...attempts, { priority: distance + tier - 1, run: () => round.siftTier() }];
  }

  private async begin(branch: Branch): Promise<void> {
    const code = await readCode(branch.patched.text, this.grammar);
    const edits = branch.isSlow
      ? speedUpsOf(code)
      : editsOf(code, needOf(branch.failure, this.bench.session.settings.rules));
    branch.round = await Round.start(this.bench, code, branch.solver, branch.failure, edits);
  }

  private checked({ patched, solver }: Version): Promise<Checked> {
    this.bench.progress(phrase.mend.testing(patched.edits.flatMap(({ lines }) => lines.slice(0, 1))));
    return this.check(
      solver,
      this.branches.map(({ failure }) => failure),
    );
  }

  private async attempt(
    branch: Branch,
    round: Round,
    candidate: Candidate,
    timing: Timing,
    distance: number,
  ): Promise<void> {
    const { edit, evidence } = candidate;
    branch.taken.add(candidate);
    const patched = withEdit(this.branches[0].patched.text, branch.patched, edit);
    const solver = await this.bench.builds.alone(patched.text);
    if (!solver) return;
    const grow = (failure: Input, cost: number, isSlow?: boolean): void => {
      if (patched.edits.length < MOST_EDITS)
        this.branches.push({ patched, solver, failure, isSlow, distance: distance + cost, taken: new Set() });
    };
    const isOfMarks = touchesMarks(round.code, edit);
    candidate.slow = await timing.isSlow(solver, isOfMarks);
    if (candidate.slow) {
      // A slip that cut the search short hid how slow the method is, so a further edit may speed it up.
      if (isClean(evidence) && !isOfMarks && !this.branches.some(({ isSlow }) => isSlow))
        grow(branch.failure, SPEED_UP_COST, true);
      if (doubtOf(evidence) < 1) this.slow ??= { patched, solver };
      return solver.rest?.();
    }

    const attempt = { patched, checked: await this.checked({ patched, solver }), slow: false };
    const { complete, failure } = attempt.checked;
    const wasThere = failure === undefined || (await round.learn(failure));
    if (complete) this.cure = attempt;
    else if (wasThere && doubtOf(evidence) < 1) this.partial ??= attempt;
    if (failure) grow(failure, wasThere ? 0 : NEW_FAULT_COST);
  }
}
