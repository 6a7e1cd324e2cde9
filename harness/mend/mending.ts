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
  /** Edits for a patched program that is right but slow. They blame no line. */
  speedUps(code: Code): Edit[];
  /** Edits for a patched program that overflows an array. They blame no line. */
  enlargements(code: Code): Edit[];
  /** Whether an edit changes code whose whole purpose is speed. */
  touchesSpeed(code: Code, edit: Edit): boolean;
  /** Varied small inputs, on which a patch is run under the sanitizers. */
  small(session: Session<Case>): Work<Case>[];
  /** The inputs on which to screen the edits that mend the failure. */
  screeningInputs(judge: Judge<Case>, failure: Outcome<Case>): Promise<ScreeningInputs<Case>>;
  /** Inputs of growing size on which a solver does all the work that it can. */
  timingInputs(): Input<Case>[];
  /** Inputs of the greatest size, to show whether a patch overflows a queue, a stack or a table. */
  fullSize(session: Session<Case>): Work<Case>[];
  /** The stages of a patch's fresh check. */
  stages(trial: Trial<Case>): Iterable<Stage<Case>>;
  /** The words for what the fresh check ran. `ranLarge` is given only for a complete patch. */
  describeCheck(queries: number, seed: number, ranLarge?: boolean): Text;
  /** The sentence for a fault that a patch adds. */
  describeAdded(finding: Finding, input: Input<Case>): Text;
}

/** An input on which a program fails, and the build mode in which it does. */
export interface Failure {
  readonly input: Input;
  readonly mode: "usual" | "sanitized";
  /** Whether the program hangs, so that a longer timeout would tell nothing. */
  readonly hangs: boolean;
}

export interface Buildable {
  readonly text: string;
  /** Undefined if the text does not compile in that mode, or the machine lacks the sanitizers. */
  build(mode: Failure["mode"]): Promise<Solver | undefined>;
}

export interface Checked {
  /** Whether the patch mends the finding, has no other wrong answer or crash, and adds no fault of any kind. */
  readonly complete: boolean;
  /** Whether the patch would be complete, but some answers could not be compared. */
  readonly unchecked?: boolean;
  /** A remaining failure, which a further edit might mend. */
  readonly failure?: Failure;
  /** Whether the patch passes the fresh check, but has a fault that the original lacks. */
  readonly breaks?: boolean;
  /** Whether the added fault is a timeout. */
  readonly slow?: boolean;
  readonly tested: Text;
  readonly left?: Text;
}

export interface Checker {
  /** Whether a build passes the finding's input, within `patience` seconds or else the user's limit. */
  passesFinding(program: Buildable, patience?: number): Promise<boolean>;
  /** `known` are the inputs on which earlier versions of the program failed. */
  check(original: Buildable, patched: Buildable, known: readonly Input[]): Promise<Checked>;
}
