// All that the engine knows of a problem. A `Case` is opaque to it, and an input is a list of them.

import type { Validation } from "../text/departures.ts";
import type { Text, TextSet } from "../words/phrase.ts";
import type { Judge } from "./judge/judge.ts";
import type { Comparison, Outcome } from "./judge/outcome.ts";
import type { Mending } from "./mend/mending.ts";
import type { Batch } from "./model/batch.ts";
import type { Answer, Input, Need, Size } from "./model/input.ts";
import type { Finding, Report } from "./model/report.ts";
import type { Effort } from "./model/settings.ts";
import type { Limits, Run, Runtime, Submission } from "./model/solver.ts";
import type { Split } from "./model/split.ts";
import type { Fault, Steering } from "./search/faults.ts";
import type { Search } from "./search/search.ts";
import type { Stage } from "./search/stage.ts";
import type { Trial } from "./search/trial.ts";
import type { Session } from "./session/session.ts";
import type { Enumeration } from "./shrink/exhaust.ts";
import type { Shrunk } from "./shrink/shrink.ts";
import type { Neighbourhood } from "./shrink/side-by-side.ts";
import type { Pass } from "./shrink/target.ts";
import type { Worsening } from "./shrink/worsening.ts";
import type { StoredCase } from "./store/corpus.ts";
import type { Suite } from "./store/test-case.ts";

export interface Problem<Case = unknown>
  extends Inputs<Case>,
    Answers<Case>,
    Searching<Case>,
    Shrinking<Case>,
    Explaining<Case>,
    Storing<Case> {
  readonly about: Report["problem"];
  /** The options that change its answers or its inputs. Reports and corpus cases record them. */
  readonly rules?: object;
  /** Variables that tell a program of those rules. */
  readonly environment?: Readonly<Record<string, string>>;
  /** What every report on it should say. */
  readonly notes?: readonly Text[];
  readonly samples: readonly Sample<Case>[];
  /** Whether a program is held to the statement's limits, and not just warned that it passes them. */
  readonly enforcesLimits: boolean;
  /** Whether the limits hold for a run of many cases too, as they do where the statement bounds their number. */
  readonly limitsWholeRuns?: boolean;
  limits(runtime: Runtime): Partial<Limits>;
  /** Solvers that a user can name without a file. */
  builtIns?(session: Session<Case>): Submission[];
  mending(): Promise<Mending<Case>>;
}

export interface Sample<Case = unknown> {
  readonly name: string;
  readonly input: Input<Case>;
  readonly answer: Answer;
}

interface Inputs<Case> {
  /** Reads an input as a user may have saved it. Throws an InputError with the line. */
  parse(text: Iterable<string>, source: string): Input<Case>;
  print(input: Input<Case>): Uint8Array;
  /** Lists each departure from the statement's format and bounds. */
  validate(text: Iterable<string>): Validation;
  /** Whether a program may be blamed on it. */
  isValid(input: Input<Case>): boolean;
  /** What must hold for it to be valid, if that is a guess and no validator has seen it. */
  assumed?(input: Input<Case>): Text[];
  /** The first run for some cases that are each well formed, and the cases for which that run has no room. */
  pack(cases: Input<Case>): [run: Input<Case>, rest: Input<Case>];
  /** What may be used of an input that the user gave, if `parse` lets more pass. Throws if that is nothing. */
  admit?(given: Input<Case>, source: string, notes: TextSet): Input<Case>;
  readonly split: Split<Case>;
  size(input: Input<Case>): Size;
  describeSize(input: Input<Case>): Text;
  /** The order in which inputs shrink. It is negative if the first is the smaller. */
  compare(first: Input<Case>, second: Input<Case>): number;
  /** Equal for equal inputs. */
  key(input: Input<Case>): string;
}

interface Answers<Case> {
  /** A built-in reference. A problem without one needs a program in its place. */
  answer?(input: Input<Case>): Answer;
  /** What a reference's finished run says, unless that is no answer at all. */
  answerIn(run: Run, batch: Batch<Case>): Answer | undefined;
  tokens(answer: Answer): string[];
  /** As a judge's file of answers holds it. */
  printAnswer(answer: Answer): string;
  /** Whether several answers are right, so that a difference alone blames nobody. */
  readonly needsChecker?: boolean;
  /** What a run of some cases should print, going by the output for each alone. Nothing, if the two cannot be matched up. */
  joined?(alone: readonly Answer[], run: Run): Answer | undefined;
  /** Given if a reference may be a brute force, which answers only up to some size. */
  readonly reach?: {
    /** Whether any brute force could answer it. */
    isSlight(one: Case): boolean;
    /** Whether it is at least as hard as the other in every way. */
    outgrows(one: Case, other: Case): boolean;
  };
  /** Sets a finished run against the right answer. */
  check(run: Run, expected: Answer, foldsCase: boolean, batch: Batch<Case>): Comparison;
}

interface Searching<Case> {
  /** What `check` tries, in order. */
  stages(trial: Trial<Case>): Iterable<Stage<Case>>;
  /** More of the same, until the search is over. */
  endlessStage(search: Search<Case>): Stage<Case>;
  /** Parts of an input that is beyond the reference, on which its fault may show too. */
  excerpts?(input: Input<Case>): Stage<Case>;
  /** A hunt for the slowest input. It also runs the `late` stages. */
  findSlowness?(search: Search<Case>, late: readonly Stage<Case>[]): Promise<void>;
  /** Work that fills a cache, and can be done while a program compiles. */
  chores?(session: Session<Case>, effort: Effort): Iterable<() => unknown>;
  /** Without it, the search is not kept clear of the faults that it has found. */
  steering?(judge: Judge<Case>): Steering<Case>;
  /** Whether any judge's data would be likely to hold an input like it. */
  isOrdinary(input: Input<Case>): boolean;
}

interface Shrinking<Case> {
  /** All that a failure on this input might need, in the order of the `Need` type. */
  needs(input: Input<Case>): Need[];
  /** Much the same input without its large values, or without its size. */
  without?(need: "values" | "size", input: Input<Case>): Input<Case>;
  /** Every pass that can apply to the input that `current` gives, in the order of their likely gain. */
  passes(current: () => Input<Case>): Iterable<Pass<Case>>;
  /** Given if candidates are slow to make or to answer: the values, the runs and the time that one descent may use. */
  readonly shrinkBudget?: { readonly cost: number; readonly runs: number; readonly seconds: number };
  /** Inputs near a shrunk one that no pass makes, on which the same fault may show in another way. */
  lookalikes?(input: Input<Case>): Iterable<Input<Case>>;
  /** The moves for shrinking many failures like this one side by side, if it is small enough for that. */
  neighbourhood?(failure: Case, seed: number): Neighbourhood<Case> | undefined;
  /** Everything smaller than a failure, if that is no more than `budget` queries. */
  enumerate?(judge: Judge<Case>, failure: Outcome<Case>, budget: number): Enumeration<Case> | undefined;
  readonly worsening?: Worsening<Case>;
}

interface Explaining<Case> {
  /** The sort of each wrong answer of a run. Without it, all are of one sort. */
  symptoms?(failure: Outcome<Case>): string[];
  /** What is wrong with the output of a run that finished, in a sentence. `reference` names a program that gave the truth. */
  mistake(failure: Outcome<Case>, reference?: Text): Text;
  /** The problem's part of a finding. It may add fields of its own, for its view to draw. */
  describe(failure: Outcome<Case>): Pick<Finding, "hint"> & Partial<Finding>;
  /** The first query with no right answer, or else the last. It too may add fields of its own. */
  pinpoint(failure: Outcome<Case>): { position: number; expected: string; actual?: string };
  /** Experiments on a shrunk failure to name its cause. */
  explain?(trial: Trial<Case>, shrunk: Shrunk<Case>): Promise<Fault<Case>>;
}

interface Storing<Case> {
  /** The name under which its corpus and baselines are kept. The default problem's have none. */
  readonly storedAs?: string;
  /** Baselines store these ids, so one must never change. */
  idOf(input: Input<Case>): string;
  /** The fixed tests, which depend on nothing but the problem, its programs, the seed and `--no-large`. */
  suite(session: Session<Case>): Promise<Suite<Case>>;
  /** What a test tries, going by its input. */
  summarise(input: Input<Case>): Text;
  /** What a stored case is worth under today's `rules`: nothing if it was made under others. Throws if it is damaged. */
  reopen?(given: Input<Case>, stored: StoredCase): Input<Case> | undefined;
}
