import { count } from "../../puzzle/wording.ts";
import type { Judgement } from "../judge/judgement.ts";
import type { Limits } from "../model/solver.ts";

type Unchecked = Extract<Judgement, { status: "unchecked" }>;

function warningFor({ reason, outcome: { trouble, seconds, batch } }: Unchecked, { memoryMb }: Limits): string {
  const used = trouble === "timeout" ? `${seconds.toFixed(0)} s` : `${memoryMb} MB`;
  switch (reason) {
    case "short-timeout":
      return "It had taken so long already that some slow inputs were not run to the time limit. They are unchecked.";
    case "many-boards":
      return `It does not finish an input of ${count(batch.boards, "board")}. The limits hold only for a few boards, so that input is unchecked.`;
    case "no-limit":
      return `It needs more than ${used} on a large board, so its answers there are unchecked. The statement sets no limit for this language.`;
    case "no-truth":
      return "Inputs that the --against solver did not answer are unchecked.";
  }
}

/** What was tried on one solver, and what was left unchecked. */
export class Tally {
  queries = 0;
  unchecked = 0;
  growth: string | undefined;
  readonly tried = new Map<string, number>();
  readonly notes = new Set<string>();
  readonly warnings = new Set<string>();

  constructor(
    private readonly limits: Limits,
    readonly progress: (title: string) => void,
  ) {}

  /** Counts the answers that were compared. */
  count(title: string, { parts }: Judgement): void {
    for (const { compared, looseSpacing } of parts) {
      this.queries += compared;
      if (compared > 0) this.tried.set(title, (this.tried.get(title) ?? 0) + compared);
      if (looseSpacing)
        this.notes.add(
          "Its output has blank lines, CRLF or extra spaces. That passes here, but a strict judge may refuse it.",
        );
    }
    this.progress(title);
  }

  /** Counts an input that got no answer, for the judge's reason or because it was never run. */
  leaveUnchecked(why: Unchecked | string): void {
    this.unchecked++;
    this.warnings.add(typeof why === "string" ? why : warningFor(why, this.limits));
  }
}
