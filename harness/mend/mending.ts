// What the search for a patch needs from the problem, and how it asks whether a patch is complete.

import type { Text } from "../../words/phrase.ts";
import type { Judge } from "../judge/judge.ts";
import type { Outcome } from "../judge/outcome.ts";
import type { Batch, Work } from "../model/batch.ts";
import type { Input } from "../model/input.ts";
import type { Finding } from "../model/report.ts";
import type { Solver } from "../model/solver.ts";
import type { Stage } from "../search/stage.ts";
import type { Trial } from "../search/trial.ts";
import type { Session } from "../session/session.ts";
import type { Edit } from "./edits/edit.ts";
import type { Code } from "./syntax/code.ts";

/** A small sample that the faulty program gets partly wrong, and then a far larger set. */
export type ScreeningInputs<Case> = [sample: Batch<Case>[], more: Batch<Case>[]];

export interface Mending<Case = unknown> {
  /** The edits to try for a failure, the problem's own among the common ones, cheapest first. */
  editsOf(code: Code, failure: Outcome<Case>): Edit[];
  /** For a program that is right, but has become slow. They blame no line. */
  speedUps(code: Code): Edit[];
  /** For a program that a patch has made overflow. They blame no line either. */
  enlargements(code: Code): Edit[];
  /** Whether an edit changes code whose whole purpose is speed. */
  touchesSpeed(code: Code, edit: Edit): boolean;
  /** Small inputs of every sort. */
  small(session: Session<Case>): Work<Case>[];
  /** What edits are run on once they mend the failure: a sample that the solver gets partly wrong, and then far more. */
  sieve(judge: Judge<Case>, failure: Outcome<Case>): Promise<ScreeningInputs<Case>>;
  /** Inputs of growing size on which a solver does all the work that it can. */
  timingInputs(): Input<Case>[];
  /** Each of these overflows a queue, a stack or a table of its own. */
  fullSize(session: Session<Case>): Work<Case>[];
  /** The stages of a patch's check, and the words for what those ran. `ranLarge` is given if they all passed. */
  stages(trial: Trial<Case>): Iterable<Stage<Case>>;
  describeCheck(queries: number, seed: number, ranLarge?: boolean): Text;
  /** Says that a patch adds this fault. */
  describeAdded(finding: Finding, input: Input<Case>): Text;
}

/** An input on which a program fails, and the build of it that shows that. */
export interface Failure {
  readonly input: Input;
  readonly mode: "usual" | "sanitized";
  /** Whether it fails by not ending, so that waiting would tell nothing. */
  readonly hangs: boolean;
}

export interface Buildable {
  readonly text: string;
  /** Gives nothing if the text, or this machine, does not allow that mode. */
  build(mode: Failure["mode"]): Promise<Solver | undefined>;
}

export interface Checked {
  /** Whether it mends the finding, has no other wrong answer or crash, and adds no fault of any kind. */
  readonly complete: boolean;
  /** Whether it falls short of that only because some answers could not be compared. */
  readonly unchecked?: boolean;
  /** What a further edit might mend. */
  readonly failure?: Failure;
  /** Whether it passes the fresh check, but has a fault that the original lacks. */
  readonly breaks?: boolean;
  /** Whether that is because it runs out of time where the original did not. */
  readonly slow?: boolean;
  readonly tested: Text;
  readonly left?: Text;
}

export interface Checker {
  /** Whether a build passes the finding's input, within `patience` seconds or else the user's limit. */
  passesFinding(program: Buildable, patience?: number): Promise<boolean>;
  /** `known` are the failures that earlier versions had. */
  check(original: Buildable, patched: Buildable, known: readonly Input[]): Promise<Checked>;
}
