import type { Text } from "../../words/phrase.ts";
import type { Batch } from "../model/batch.ts";
import type { Answer } from "../model/input.ts";
import type { Failure } from "../model/report.ts";
import type { Ending, Run } from "../model/solver.ts";

/** What spoils a whole run, so that no single answer of it can be trusted. A problem's check may name more of its own. */
type Trouble =
  | Exclude<Ending, "finished">
  /** The reference could not answer, which is nothing against the solver. */
  | "no-answer"
  /** The validator refuses the input, so it was not run. */
  | "invalid"
  /** Some of several cases are answered wrongly, and the output does not show which. */
  | "mismatch"
  | (string & {});

export interface Comparison {
  readonly trouble?: Trouble;
  /** Positions of the wrong answers. Empty if there is trouble. */
  readonly wrong: readonly number[];
  readonly compared: number;
  readonly looseSpacing: boolean;
  /** Why the answers could not be compared, although the run finished. */
  readonly uncompared?: Text;
  /** What is wrong, if that is more than a difference from the expected output. */
  readonly ruling?: Text;
}

/** A run, compared with the right answer. `blame` decides whether it counts against the solver. */
export interface Outcome<Case = unknown> extends Comparison {
  readonly batch: Batch<Case>;
  readonly run: Run;
  /** The timeout of the run. */
  readonly seconds: number;
  /** Empty if no right answer is known. */
  readonly expected: Answer;
  /** The time that the reference, the validator and the checker took on this input. */
  readonly referenceSeconds: number;
}

export function spoiled(trouble: Trouble): Comparison {
  return { trouble, wrong: [], compared: 0, looseSpacing: false };
}

export function uncompared(why: Text): Comparison {
  return { uncompared: why, wrong: [], compared: 0, looseSpacing: false };
}

/** Whether the run has trouble or a wrong answer. */
export function hasFailure({ trouble, wrong }: Comparison): boolean {
  return trouble !== undefined || wrong.length > 0;
}

/** Whether the input was set aside, so that the run says nothing of the solver. */
export function isSetAside({ trouble }: Pick<Comparison, "trouble">): boolean {
  return trouble === "no-answer" || trouble === "invalid";
}

export function tokensOf({ output }: Pick<Run, "output">): string[] {
  return new TextDecoder("utf-8", { ignoreBOM: true })
    .decode(output)
    .split(/[ \t-\r]+/)
    .filter(Boolean);
}

/** A run that was stopped counts for all the time that it was given, even if it slept. */
export function secondsSpent({ run, seconds }: Pick<Outcome, "run" | "seconds">): number {
  return run.ending === "timeout" ? seconds : run.cpuSeconds;
}

export function outOfResources({ trouble }: Comparison): boolean {
  return trouble === "timeout" || trouble === "memory";
}

/** Whether the run ran out of time or memory on an input so large that this is no sign of a hang. */
export function isCostly(outcome: Outcome): boolean {
  return outOfResources(outcome) && outcome.batch.isHeavy;
}

const VERDICTS: Partial<Record<Trouble, Failure>> = {
  timeout: "TLE",
  memory: "MLE",
  flood: "OLE",
  crash: "RE",
  threw: "RE",
  "undefined-behaviour": "RE",
};

export function verdictOf({ trouble = "" }: Outcome): Failure {
  return VERDICTS[trouble] ?? "WA";
}
