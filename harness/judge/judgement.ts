import type { Input } from "../model/input.ts";
import type { Outcome } from "./outcome.ts";

/** Why an input is neither passed nor held against the solver. */
type UncheckedReason =
  /** The run exceeded a timeout shorter than the user's limit. */
  | "short-timeout"
  /** The run ran out of time or memory on so many cases that any program might. */
  | "many-cases"
  /** The run ran out of time or memory where no limit applies to the solver. */
  | "no-limit"
  /** The reference gave no answer to compare with. */
  | "no-answer"
  /** The run finished, but nothing can tell whether its answers are right. */
  | "uncompared"
  /** The validator refuses the input. */
  | "invalid";

export type Blame = "passed" | "failed" | UncheckedReason;

export interface Evidence<Case = unknown> {
  /** The runs that count, in order: one, or several if the input was split. Only the last can have trouble. */
  readonly parts: readonly Outcome<Case>[];
  /** The cases after those parts, which were not run. */
  readonly rest: Input<Case>;
}

export type Judgement<Case = unknown> = Evidence<Case> &
  (
    | { readonly status: "passed" }
    | { readonly status: "failed"; readonly failures: readonly Outcome<Case>[] }
    | { readonly status: "unchecked"; readonly reason: UncheckedReason; readonly outcome: Outcome<Case> }
  );

/** The runs that are worth shrinking: failures, or a timeout that may yet be confirmed as one. */
export function suspectsIn<Case>(judgement: Judgement<Case>): readonly Outcome<Case>[] {
  switch (judgement.status) {
    case "passed":
      return [];
    case "failed":
      return judgement.failures;
    case "unchecked":
      return judgement.outcome.trouble === "timeout" ? [judgement.outcome] : [];
  }
}
