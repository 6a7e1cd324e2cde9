import type { Recipe } from "../../generators/recipe.ts";
import type { Patience } from "../judge/adaptive-timeout.ts";
import { bisect } from "../judge/bisect.ts";
import { inOrder } from "../judge/in-order.ts";
import { Examiner } from "../judge/judge.ts";
import { type Outcome, outOfResources, verdictOf } from "../judge/outcome.ts";
import { type Batch, isHeavy } from "../model/batch.ts";
import type { Failure, Result } from "../model/report.ts";
import { inShard } from "../model/settings.ts";
import type { Solver } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import type { Effort } from "./effort.ts";
import { FindingSet, type Witness } from "./finding-set.ts";

/** Some inputs of one sort, which the report names among what was tried. */
export interface Stage {
  readonly title: string;
  readonly work: Iterable<Recipe>;
  /** Whether each board gets a process of its own. */
  readonly apart?: boolean;
  /** Whether the work is already this shard's part, and is of no use to another solver. */
  readonly streamed?: boolean;
}

export interface Listener extends Witness {
  progress(title: string, queries: number): void;
}

/** What one input showed. */
export interface Examined {
  failure?: Failure;
  /** Whether some of it was left unchecked for lack of time or memory that the program may not be blamed for. */
  unchecked: boolean;
}

/** A known crash can spoil every batch. After so many of them in one, the rest of it is let go. */
const KNOWN_TROUBLES = 4;
/** A program that is right but very slow on small boards gets this much CPU time for each stage. */
const STAGE_SECONDS = 60;
const UNCHARGED_PATIENCE = 10;

/** The search through one solver's inputs. Results are weighed in the order of the work, so no finding depends on the cores. */
export class Hunt {
  readonly examiner: Examiner;
  readonly casebook: FindingSet;
  readonly notes = new Set<string>();
  queries = 0;
  growth: string | undefined;
  /** When to stop, by `performance.now()`. */
  deadline = Number.POSITIVE_INFINITY;
  private readonly tallies = new Map<string, number>();
  private boardsDealt = 0;
  /** CPU time so far, and the figure at which the current stage is cut short. */
  private seconds = 0;
  private stageEnds = Number.POSITIVE_INFINITY;

  constructor(
    readonly session: Session,
    solver: Solver,
    private readonly effort: Effort,
    readonly listener: Listener,
  ) {
    this.examiner = new Examiner(session, solver);
    this.casebook = new FindingSet(this.examiner, effort, listener);
  }

  get tried(): Result["tried"] {
    return [...this.tallies].filter(([, queries]) => queries > 0).map(([what, queries]) => ({ what, queries }));
  }

  get isOver(): boolean {
    return this.casebook.isClosed || performance.now() > this.deadline;
  }

  /** Says whether the whole stage was run and checked. */
  async search(stage: Stage): Promise<boolean> {
    const whole = !this.isOver && (await this.searchWithin(stage));
    if (!whole && this.seconds > this.stageEnds)
      this.casebook.warnings.add(`It is so slow that the search of ${stage.title} was cut short.`);
    this.stageEnds = Number.POSITIVE_INFINITY;
    return whole;
  }

  private async searchWithin({ title, work, apart, streamed }: Stage): Promise<boolean> {
    const { session, examiner, casebook } = this;
    this.stageEnds = streamed ? Number.POSITIVE_INFINITY : this.seconds + STAGE_SECONDS;
    let dealing: Promise<unknown> = Promise.resolve();
    const started = inOrder(work, session.settings.jobs + 1, async (recipe) => {
      const making = session.batch(recipe, examiner.solver, !streamed);
      // Boards go to shards in turn, so they are dealt in order, whichever batch is made first.
      const dealt = Promise.all([making, dealing]).then(([batch]) => this.deal(batch, apart, streamed));
      dealing = dealt;
      const batches = await dealt;
      // A large board may take the whole limit, and is not run ahead of a finding that would spare it.
      const ahead = batches.length === 1 && casebook.steering.state === "" && !isHeavy(batches[0]);
      return { batches, first: ahead ? await examiner.try(batches[0]) : undefined };
    });
    let whole = true;
    for await (const { batches, first } of started) {
      for (const batch of batches) {
        if ((await this.examine(title, batch, first)).unchecked) whole = false;
        if (this.isOver && batch !== batches.at(-1)) return false;
      }
      if (casebook.isClosed) return false;
      // The work of a stream ends by itself, and what it has begun is not thrown away.
      if (streamed) continue;
      if (this.isOver || this.seconds > this.stageEnds) return false;
    }
    return whole;
  }

  /** Runs one input, steering around what is known. `first` is its outcome, if it was run ahead with no steering. */
  async examine(title: string, batch: Batch, first?: Outcome): Promise<Examined> {
    const { steering } = this.casebook;
    const examined: Examined = { unchecked: false };
    for (let state: string | undefined; state !== steering.state; ) {
      state = steering.state;
      let again = false;
      for (const part of steering.apply(batch)) {
        const outcome = state === "" && first ? first : await this.examiner.try(part, this.patienceFor(part));
        await this.weigh(title, outcome, examined);
        // Only a spoiled run has answers that are still unseen, and that new steering may bring out.
        again ||= outcome.trouble !== undefined;
        if (steering.state !== state && again) break;
      }
      if (!again || this.isOver || !this.effort.steers) break;
    }
    return examined;
  }

  async weigh(title: string, outcome: Outcome, examined: Examined = { unchecked: false }): Promise<void> {
    const { casebook, examiner } = this;
    const state = casebook.steering.state;
    let troubles = 0;
    // Halving a large board's queries would only show that each half is slow too.
    const pieces = outOfResources(outcome) && isHeavy(outcome.batch) ? [outcome] : bisect(examiner, outcome);
    for await (const piece of pieces) {
      if (piece !== outcome && this.seconds > this.stageEnds) {
        examined.unchecked = true;
        return;
      }
      this.tally(title, piece);
      if (!piece.failed) continue;
      if (await casebook.consider(piece)) {
        examined.failure ??= verdictOf(piece);
        if (!piece.trouble) continue;
        const enough = !this.effort.steers || piece.trouble === "timeout" || ++troubles === KNOWN_TROUBLES;
        if (enough || casebook.steering.state !== state || this.isOver) return;
      } else if (piece.expected.length === 1 || isHeavy(piece.batch)) {
        // It was not to blame, so it has yet to answer this. A piece of more than one query already did, in halves.
        const last =
          piece.trouble === "timeout" &&
          this.effort.chargesResources &&
          !(isHeavy(piece.batch) && casebook.onlyWarns(piece));
        const retried = last ? await examiner.try(piece.batch, "full") : piece;
        if (retried.trouble) examined.unchecked = true;
        else await this.weigh(title, retried, examined);
      }
    }
  }

  private patienceFor(batch: Batch): Patience {
    if (!isHeavy(batch) || (this.effort.steers && this.casebook.knows("timeout"))) return "usual";
    return this.casebook.onlyWarns({ trouble: "timeout" }) || !this.effort.chargesResources
      ? UNCHARGED_PATIENCE
      : "full";
  }

  private deal(batch: Batch, apart = false, streamed = false): Batch[] {
    const { shard } = this.session.settings;
    if (streamed || (!shard && !apart)) return batch.boards > 0 ? [batch] : [];
    const mine = batch.input().filter(() => inShard(shard, this.boardsDealt++));
    const inputs = apart ? mine.map((puzzle) => [puzzle]) : [mine];
    return inputs.filter((input) => input.length > 0).map((input) => this.examiner.batch(input));
  }

  private tally(title: string, { compared, looseSpacing, run }: Outcome): void {
    this.queries += compared;
    this.seconds += run.cpuSeconds;
    this.tallies.set(title, (this.tallies.get(title) ?? 0) + compared);
    if (looseSpacing)
      this.notes.add(
        "Its output has blank lines, CRLF or extra spaces. That passes here, but a strict judge may refuse it.",
      );
    this.listener.progress(title, this.queries);
  }
}
