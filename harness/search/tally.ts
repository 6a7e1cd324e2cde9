import { inEnglish, type Phrase, phrase, type Text, TextSet } from "../../words/phrase.ts";
import type { Judgement } from "../judge/judgement.ts";
import type { Result } from "../model/report.ts";
import type { Limits } from "../model/solver.ts";

type Unchecked = Extract<Judgement, { status: "unchecked" }>;

function warningFor(
  { reason, outcome: { trouble, seconds, batch, uncompared } }: Unchecked,
  { cpuSeconds, memoryMb }: Limits,
): Text {
  const used = trouble === "timeout" ? phrase.judgeError.seconds(seconds.toFixed(0)) : `${memoryMb} MB`;
  switch (reason) {
    case "short-timeout":
      return phrase.note.notWaitedFor;
    case "many-cases":
      return phrase.note.manyCases(batch.cases);
    case "no-limit": {
      const stated = Math.min(cpuSeconds, batch.problem.limits("interpreted").cpuSeconds ?? cpuSeconds);
      return trouble === "timeout" && seconds < stated ? phrase.note.notWaitedFor : phrase.note.noLimit(used);
    }
    default:
      return uncompared ?? phrase.note.noTruth;
  }
}

/** The number of queries for each sort of input, in the order in which the sorts came. */
export class Tried {
  private readonly sorts = new Map<string, { what: Text; queries: number }>();

  add(what: Text, queries: number): void {
    const key = inEnglish(what);
    this.sorts.set(key, { what, queries: queries + (this.sorts.get(key)?.queries ?? 0) });
  }

  list(): Result["tried"] {
    return [...this.sorts.values()];
  }
}

/** What was tried on one solver, and what was left unchecked. */
export class Tally {
  queries = 0;
  inputs = 0;
  unchecked = 0;
  /** How many inputs were run with no answer to compare with. */
  uncompared = 0;
  /** How many runs the validator refused. */
  refused = 0;
  growth: Text | undefined;
  readonly tried = new Tried();
  readonly notes = new TextSet();
  readonly warnings = new TextSet();

  constructor(
    private readonly limits: Limits,
    readonly progress: (title: Text) => void,
  ) {}

  /** Counts the answers that were compared. */
  count(title: Text, { parts, status }: Judgement): void {
    for (const { compared, looseSpacing, batch, uncompared } of parts) {
      this.queries += compared;
      if (compared > 0 || uncompared) this.inputs += batch.cases;
      if (compared > 0) this.tried.add(title, compared);
      if (uncompared) {
        this.uncompared += batch.cases;
        this.tried.add(phrase.tried.uncompared(title), batch.cases);
      }
      if (looseSpacing) this.notes.add(phrase.note.spacing);
    }
    if (parts.length > 1 && status === "passed") this.notes.add(phrase.note.inParts);
    this.progress(title);
  }

  /** Counts an input that neither passed nor failed. `why` is its judgement, or the reason that it was not run. */
  leaveUnchecked(why: Unchecked | Phrase): void {
    if ("status" in why && why.reason === "invalid") return void this.refused++;
    this.unchecked += "status" in why && why.outcome.uncompared ? why.outcome.batch.cases : 1;
    this.warnings.add("status" in why ? warningFor(why, this.limits) : why);
  }
}
