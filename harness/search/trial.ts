import { phrase } from "../../words/phrase.ts";
import type { Judge } from "../judge/judge.ts";
import type { Observer } from "../model/observer.ts";
import type { Finding } from "../model/report.ts";
import type { Effort } from "../model/settings.ts";
import type { Submission } from "../model/solver.ts";
import type { Problem } from "../problem.ts";
import type { Session } from "../session/session.ts";
import type { Steering } from "./faults.ts";
import { Faults } from "./faults.ts";
import { Tally } from "./tally.ts";

/** How far a command goes with each failure. */
export interface TrialOptions {
  readonly effort: Effort;
  /** Whether a slow input may be made slower until it breaks the limit. Not set for the user's own input. */
  readonly worsens?: boolean;
  /** Set if no cause need be named. */
  readonly skipsDiagnosis?: boolean;
  /** Ends the search at the first finding for which it returns true. */
  stopsAt?(finding: Finding): boolean;
}

/** One solver under test: its judge, what was tried, and what was found. */
export class Trial<Case = unknown> {
  readonly problem: Problem<Case>;
  readonly session: Session<Case>;
  readonly name: string;
  readonly steering: Steering<Case> | undefined;
  readonly tally: Tally;
  readonly faults: Faults<Case>;

  constructor(
    readonly judge: Judge<Case>,
    readonly submission: Pick<Submission, "name" | "literals" | "openSanitized">,
    readonly options: TrialOptions,
    readonly observer: Observer = {},
  ) {
    [this.problem, this.session, this.name] = [judge.problem, judge.session, submission.name];
    this.steering = this.problem.steering?.(judge);
    this.tally = new Tally(judge.limits, (title) => observer.progress?.(this.name, title, this.tally.queries));
    this.faults = new Faults(this);
  }

  /** Rare faults can wait until an ordinary one is mended, unless the user has given us time to spend. */
  get rareFaultsCanWait(): boolean {
    const { problem, options, session, faults } = this;
    if (options.stopsAt || session.settings.duration !== undefined) return false;
    return faults.found.some(({ outcome }) => problem.isOrdinary(outcome.batch.input()));
  }

  /** Whether nothing was found, although some answers went by with nothing to compare them with. */
  get isUnverified(): boolean {
    return this.tally.uncompared > 0 && this.faults.found.length === 0;
  }

  /** Yields the stages until an ordinary fault is found, and then notes that the rest were skipped. */
  *untilOrdinaryFault<One>(stages: Iterable<One>): Iterable<One> {
    for (const stage of stages) {
      if (this.rareFaultsCanWait) return this.tally.notes.add(phrase.note.rareFaultsWait);
      yield stage;
    }
  }
}
