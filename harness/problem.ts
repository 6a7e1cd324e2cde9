// All that the engine knows of a problem. The engine never looks inside a `Case`, and an input is a list of cases.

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
  /** The options that change the answers or the inputs. Reports and corpus cases record them. */
  readonly rules?: object;
  /** Environment variables that tell a program the `rules`. */
  readonly environment?: Readonly<Record<string, string>>;
  /** Notes that every report on this problem carries. */
  readonly notes?: readonly Text[];
  readonly samples: readonly Sample<Case>[];
  /** Whether a program that exceeds the statement's limits fails, rather than getting a warning. */
  readonly enforcesLimits: boolean;
  /**
   * Whether the limits also apply to a run of many cases, as they do where the statement bounds the number of cases.
   */
  readonly limitsWholeRuns?: boolean;
  limits(runtime: Runtime): Partial<Limits>;
  /** Solvers that a user can name without a file. */
  builtIns?(session: Session<Case>): Submission[];
  mending(): Promise<Mending<Case>>;
}

export interface Sample<Case = unknown> {
  readonly name: Text;
  readonly input: Input<Case>;
  readonly answer: Answer;
}

interface Inputs<Case> {
  /** Reads an input as a user may have saved it. Throws an InputError with the line. */
  parse(text: Iterable<string>, source: Text): Input<Case>;
  print(input: Input<Case>): Uint8Array;
  /** Lists each departure from the statement's format and bounds. */
  validate(text: Iterable<string>): Validation;
  /** Whether the input is within the bounds, so that a failure on it counts. */
  isValid(input: Input<Case>): boolean;
  /** The guessed conditions under which the input is valid. Empty if it is certainly valid. */
  assumed?(input: Input<Case>): Text[];
  /** Splits well-formed cases into those that fit in one run, and the rest. */
  pack(cases: Input<Case>): [run: Input<Case>, rest: Input<Case>];
  /** The usable part of a user's input, where `parse` accepts more than is valid. Throws if no part is usable. */
  admit?(given: Input<Case>, source: Text, notes: TextSet): Input<Case>;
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
  /** The answer in a finished run of the reference, or undefined if its output is no answer. */
  answerIn(run: Run, batch: Batch<Case>): Answer | undefined;
  tokens(answer: Answer): string[];
  /** The answer as a judge's answer file holds it. */
  printAnswer(answer: Answer): string;
  /** Whether several answers are right, so that a difference from the reference is not enough to fail. */
  readonly needsChecker?: boolean;
  /**
   * What a run of several cases should print, given the output for each case alone. Undefined if the outputs cannot be
   * lined up with the run.
   */
  joined?(alone: readonly Answer[], run: Run): Answer | undefined;
  /** Given if a reference may be a brute force, which answers only up to some size. */
  readonly reach?: {
    /** Whether the case is so small that any brute force can answer it. */
    isTrivial(one: Case): boolean;
    /** Whether `one` is at least as hard as `other` in every respect. */
    outgrows(one: Case, other: Case): boolean;
  };
  /** Compares a finished run with the right answer. `foldsCase` ignores letter case. */
  check(run: Run, expected: Answer, foldsCase: boolean, batch: Batch<Case>): Comparison;
}

interface Searching<Case> {
  /** What `check` tries, in order. */
  stages(trial: Trial<Case>): Iterable<Stage<Case>>;
  /** Further random inputs, with no end, for `--duration`. */
  endlessStage(search: Search<Case>): Stage<Case>;
  /** Smaller parts of an input that is too large for the reference, which may show the same fault. */
  excerpts?(input: Input<Case>): Stage<Case>;
  /** Searches for the slowest input. It must also run the `late` stages. */
  findSlowness?(search: Search<Case>, late: readonly Stage<Case>[]): Promise<void>;
  /** Work that fills a cache, and can be done while a program compiles. */
  precomputations?(session: Session<Case>, effort: Effort): Iterable<() => unknown>;
  /** Keeps later inputs clear of the faults already found. */
  steering?(judge: Judge<Case>): Steering<Case>;
  /** Whether an ordinary judge's tests are likely to hold a similar input. */
  isOrdinary(input: Input<Case>): boolean;
}

interface Shrinking<Case> {
  /** Everything that a failure on this input might depend on, in the order of the `Need` type. */
  needs(input: Input<Case>): Need[];
  /** Much the same input without its large values, or without its size. */
  without?(need: "values" | "size", input: Input<Case>): Input<Case>;
  /** Every pass that can apply to the input that `current` gives, in the order of their likely gain. */
  passes(current: () => Input<Case>): Iterable<Pass<Case>>;
  /** The most values, runs and seconds that one descent may use. Given if candidates are slow to make or to answer. */
  readonly shrinkBudget?: { readonly cost: number; readonly runs: number; readonly seconds: number };
  /** Inputs near a shrunk one that no pass makes, on which the same fault may show in another way. */
  lookalikes?(input: Input<Case>): Iterable<Input<Case>>;
  /** The moves for shrinking many similar failures side by side. Undefined if the failure is too large for that. */
  neighbourhood?(failure: Case, seed: number): Neighbourhood<Case> | undefined;
  /** Everything smaller than a failure, if that is no more than `budget` queries. */
  enumerate?(judge: Judge<Case>, failure: Outcome<Case>, budget: number): Enumeration<Case> | undefined;
  readonly worsening?: Worsening<Case>;
}

interface Explaining<Case> {
  /** The kind of each wrong answer of a run, such as `false-no`. By default all are `wrong-answer`. */
  symptoms?(failure: Outcome<Case>): string[];
  /**
   * What is wrong with the output of a finished run, in a sentence. `reference` names the program that gave the
   * expected output.
   */
  mistake(failure: Outcome<Case>, reference?: Text): Text;
  /** The problem's part of a finding. It may add fields of its own, for its view to draw. */
  describe(failure: Outcome<Case>): Pick<Finding, "hint"> & Partial<Finding>;
  /** The first query with no right answer, or else the last query. The result may have further fields for the view. */
  pinpoint(failure: Outcome<Case>): { position: number; expected: string; actual?: string };
  /** Experiments on a shrunk failure to name its cause. */
  explain?(trial: Trial<Case>, shrunk: Shrunk<Case>): Promise<Fault<Case>>;
}

interface Storing<Case> {
  /** The name under which the corpus and baselines are stored. The default problem has none. */
  readonly storedAs?: string;
  /** Baselines store these ids, so the id of an input must never change. */
  idOf(input: Input<Case>): string;
  /** The fixed tests, which depend on nothing but the problem, its programs, the seed and `--no-large`. */
  suite(session: Session<Case>): Promise<Suite<Case>>;
  /** A few words on what a test with this input covers. */
  summarise(input: Input<Case>): Text;
  /** The input of a corpus case, or undefined if it was saved under other `rules`. Throws if the case is damaged. */
  reopen?(given: Input<Case>, stored: StoredCase): Input<Case> | undefined;
}
