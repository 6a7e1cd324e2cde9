import type { Input, Puzzle } from "../../puzzle/board.ts";
import { isBig, needOf } from "../../puzzle/needs.ts";
import { LARGE_CELLS } from "../../puzzle/rules.ts";
import { queryAlone } from "../../puzzle/select.ts";
import { compareSize, largestBoard } from "../../puzzle/size.ts";
import { describe } from "../diagnose/describe.ts";
import { behavesAlike, replay } from "../diagnose/model.ts";
import type { Examiner } from "../judge/judge.ts";
import { compare, type Outcome, outOfResources } from "../judge/outcome.ts";
import { signatureOf, wrongBySignature } from "../judge/signature.ts";
import { isHeavy } from "../model/batch.ts";
import { beyondStatement } from "../model/limits.ts";
import type { Finding } from "../model/report.ts";
import type { Effort } from "./effort.ts";
import { type Case, type Cornered, corner, explain } from "./investigate.ts";
import { Steering } from "./steering.ts";
import { isolate, type Suspect, triage } from "./triage.ts";

export interface Witness {
  /** The first wrong answer is shrunk and confirmed. Its diagnosis may take as long again. */
  shrunk?(finding: Finding): void;
  finding(finding: Finding): Promise<void>;
}

interface WrongAnswer {
  readonly position: number;
  readonly single: Puzzle;
}

const SIBLINGS = 32;
const MOST_WEIGHED = 1000;
const SECOND_CHANCE = 10;
/** Shrinks that may end on a fault already known before we stop trying failures like theirs. */
const WASTED_SHRINKS = 4;

/** One solver's distinct faults. It decides whether a failure is a new one, and if so pursues it. */
export class FindingSet {
  readonly steering: Steering;
  readonly warnings = new Set<string>();
  /** Once answers come by chance, no failure can be put down to anything. */
  private unstable = false;
  /** The very first query, or spoiled piece, that failed. */
  firstFailure: Input | undefined;
  private readonly cases: Case[] = [];
  private readonly signatures = new Set<string>();
  private readonly wasted = new Map<string, number>();
  private underWay: Outcome | undefined;

  constructor(
    private readonly examiner: Examiner,
    private readonly effort: Effort,
    private readonly witness: Witness,
  ) {
    this.steering = new Steering(examiner);
  }

  knows(signature: string): boolean {
    return this.signatures.has(signature);
  }

  /** Whether no further failure is to be pursued. */
  get isClosed(): boolean {
    return this.unstable || (this.effort.stopsAtFirst && !this.isEmpty);
  }

  get isEmpty(): boolean {
    return this.cases.length === 0;
  }

  /** Smallest first. A shrink that was cut off counts, unless it still rested on a short limit. */
  findings(): Finding[] {
    const all = [...this.cases];
    const { underWay } = this;
    if (underWay && !outOfResources(underWay) && !this.knows(signatureOf(underWay))) {
      all.push({
        outcome: underWay,
        finding: describe(this.examiner, underWay, { level: "partial", scope: "shrinking was interrupted" }),
      });
    }
    return all
      .sort((a, b) => compareSize(a.outcome.batch.input(), b.outcome.batch.input()))
      .map(({ finding }) => finding);
  }

  inputs(): Input[] {
    return this.cases.map(({ outcome }) => outcome.batch.input());
  }

  /** Looks into a failed run, and says whether the program is to blame for it. */
  async consider(failure: Outcome): Promise<boolean> {
    this.firstFailure ??= failure.trouble
      ? failure.batch.input().slice(0, 1)
      : queryAlone(failure.batch.input(), failure.wrong[0]);
    if (this.unstable) return true;
    if (outOfResources(failure)) return this.considerResources(failure);
    if (failure.trouble) return this.follow(await triage(this.examiner, failure), []);
    const input = failure.batch.input();
    for (const positions of wrongBySignature(failure).values()) {
      const wrong = positions
        .slice(0, MOST_WEIGHED)
        .map((position) => ({ position, single: queryAlone(input, position)[0] }));
      const singles = this.unexplained(wrong, failure).sort(
        (a, b) => a.single.board.cells.length - b.single.board.cells.length,
      );
      const sample = this.examiner.startsFast && this.effort.thorough && largestBoard(input) <= LARGE_CELLS ? 3 : 1;
      for (const { position } of singles.slice(0, sample)) {
        if (this.isClosed) return true;
        const suspect = await triage(this.examiner, await isolate(this.examiner, failure, position));
        await this.follow(
          suspect,
          singles.slice(1, SIBLINGS).map(({ single }) => single),
        );
      }
    }
    return true;
  }

  /** Records a failure that needs no shrinking. */
  async record(cornered: Cornered): Promise<void> {
    this.signatures.add(signatureOf(cornered.outcome));
    if (this.isEmpty && !cornered.outcome.trouble)
      this.witness.shrunk?.(describe(this.examiner, cornered.outcome, cornered.minimality));
    const found = await explain(this.examiner, this.effort, cornered);
    this.signatures.add(found.finding.signature);
    if (this.effort.steers) this.steering.avoid(found.outcome);
    if (this.effort.steers && found.model?.fault?.leavesBoard) this.steering.keepBoardsApart();
    this.unstable ||= cornered.unstable !== undefined && needOf(found.outcome.batch.input()) !== "kinds";
    const fault = found.finding.diagnosis?.fault;
    if (fault && this.cases.some(({ finding }) => finding.diagnosis?.fault === fault)) return;
    this.cases.push(found);
    this.underWay = undefined;
    await this.witness.finding(found.finding);
  }

  private async considerResources(failure: Outcome): Promise<boolean> {
    const { batch, trouble } = failure;
    // A leak fills memory if it is given enough boards, and that is never charged.
    if (!this.effort.chargesResources || (trouble === "memory" && batch.boards > 1)) return false;
    if (!isHeavy(batch)) {
      if (batch.cells > LARGE_CELLS || (await this.endsWithPatience(failure))) return false;
      return this.follow(await triage(this.examiner, failure), []);
    }
    if (this.onlyWarns(failure)) {
      const used =
        trouble === "timeout" ? `${failure.seconds.toPrecision(2)} s` : `${this.examiner.limits.memoryMb} MB`;
      this.warnings.add(
        `It needs more than ${used} on a large board, so its answers there are unchecked. The statement sets no limit for this language.`,
      );
      return false;
    }
    if (this.knows(signatureOf(failure))) return true;
    const full =
      trouble === "timeout" && failure.seconds < this.examiner.limits.cpuSeconds
        ? await this.examiner.try(batch, "full")
        : failure;
    if (!outOfResources(full)) return false;
    const scope = `it needs a large board to ${full.trouble === "timeout" ? "be slow" : "fill memory"}`;
    await this.record({ outcome: full, minimality: { level: "partial", scope }, packs: false });
    return true;
  }

  /** A long board can make a right search take seconds, and shrinking that as a hang would take far longer. */
  private async endsWithPatience({ trouble, batch, seconds }: Outcome): Promise<boolean> {
    if (trouble !== "timeout" || this.knows(trouble) || !isBig(batch.input())) return false;
    const { run } = await this.examiner.try(batch, SECOND_CHANCE * seconds);
    if (run.ending !== "timeout") this.examiner.pace.allow(run.cpuSeconds);
    return run.ending !== "timeout";
  }

  onlyWarns({ trouble }: Pick<Outcome, "trouble">): boolean {
    const { timeLimit, memoryLimit } = this.examiner.session.settings;
    return (
      beyondStatement(this.examiner.solver.runtime) && (trouble === "timeout" ? timeLimit : memoryLimit) === undefined
    );
  }

  private async follow(suspect: Suspect, siblings: readonly Puzzle[]): Promise<boolean> {
    const { examiner, effort, steering } = this;
    const signature = signatureOf(suspect.outcome, suspect.need);
    if (this.knows(signature) || this.explains(suspect.outcome)) {
      if (effort.steers && suspect.need === "history") steering.avoidHistory(suspect.outcome.batch.input());
      if (effort.steers && suspect.need === "plain") steering.avoid(suspect.outcome);
      return true;
    }
    const wasted = this.wasted.get(signature) ?? 0;
    if (wasted >= WASTED_SHRINKS) return true;

    const closingIn = (outcome: Outcome): void => {
      this.underWay = outcome;
    };
    const cornered = await corner({ examiner, effort, siblings, mayPack: steering.packs, closingIn }, suspect);
    const isNew = cornered && !this.knows(signatureOf(cornered.outcome)) && !this.explains(cornered.outcome);
    if (isNew) await this.record(cornered);
    else if (cornered) this.wasted.set(signature, wasted + 1);
    this.underWay = undefined;
    return cornered !== undefined;
  }

  /** Whether a fault that is already diagnosed gives just this result. */
  private explains(outcome: Outcome): boolean {
    const { rules } = this.examiner.session.settings;
    const explainedBy = ({ model }: Case): boolean =>
      model !== undefined &&
      ((model.fault?.leavesBoard && outcome.batch.boards > 1) || behavesAlike(model, outcome, rules, true));
    return !outcome.trouble && this.cases.some(explainedBy);
  }

  /** Without the wrong answers that a fault already diagnosed also gives. */
  private unexplained(wrong: WrongAnswer[], { expected }: Outcome): WrongAnswer[] {
    const { rules } = this.examiner.session.settings;
    return this.cases.reduce((left, { model }) => {
      if (!model || model.remembers) return left;
      const run = replay(
        model,
        left.map(({ single }) => single),
        rules,
      );
      const explained = new Set(
        compare(
          run,
          Uint8Array.from(left, ({ position }) => expected[position]),
          true,
        ).wrong,
      );
      return left.filter((_, at) => !explained.has(at));
    }, wrong);
  }
}
