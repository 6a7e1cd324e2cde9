import type { Input, Puzzle } from "../../puzzle/board.ts";
import { needOf } from "../../puzzle/needs.ts";
import { LARGE_CELLS, type Rules } from "../../puzzle/rules.ts";
import { queryAlone } from "../../puzzle/select.ts";
import { largestBoard } from "../../puzzle/size.ts";
import type { Explained, Shrunk } from "../diagnose/explain.ts";
import { behavesAlike, replay } from "../diagnose/model.ts";
import type { Decide } from "../judge/judgement.ts";
import { compare, type Outcome, outOfResources } from "../judge/outcome.ts";
import { signatureOf, wrongBySignature } from "../judge/signature.ts";
import type { Finding, Minimality } from "../model/report.ts";
import type { Hints } from "./shrink-and-confirm.ts";
import { Steering } from "./steering.ts";
import { isolate, type Suspect, triage } from "./triage.ts";

/** What is done with a failure that is new, in order. */
export interface Pipeline {
  readonly decide: Decide;
  /** How many of a run's wrong answers of one sort are looked into. */
  readonly samples: number;
  /** After this many findings, no failure is looked into. */
  readonly mostFindings: number;
  shrink(suspect: Suspect, hints: Hints): Promise<Shrunk | undefined>;
  describe(outcome: Outcome, minimality: Minimality): Finding;
  explain(shrunk: Shrunk, isFirst: boolean): Promise<Explained>;
  report(finding: Finding): void | Promise<void>;
}

interface WrongAnswer {
  readonly position: number;
  readonly single: Puzzle;
}

const SIBLINGS = 32;
const MOST_WEIGHED = 1000;
/** Shrinks that may end on a fault already known before we stop trying failures like theirs. */
const WASTED_SHRINKS = 4;

/** One solver's distinct faults. It groups each failure with one of them, or sends it down the pipeline. */
export class FindingSet {
  readonly steering: Steering = new Steering();
  /** Once answers come by chance, no failure can be put down to anything. */
  private unstable = false;
  private readonly found: Explained[] = [];
  private readonly signatures = new Set<string>();
  private readonly wasted = new Map<string, number>();
  private beingShrunk: Outcome | undefined;

  constructor(
    private readonly pipeline: Pipeline,
    private readonly rules: Rules,
  ) {}

  knows(signature: string): boolean {
    return this.signatures.has(signature);
  }

  get isClosed(): boolean {
    return this.unstable || this.found.length >= this.pipeline.mostFindings;
  }

  /** A shrink that was cut off counts, unless it rested on a short timeout. */
  all(): Finding[] {
    const { beingShrunk: cutOff } = this;
    const findings = this.found.map(({ finding }) => finding);
    if (!cutOff || cutOff.trouble === "timeout" || this.knows(signatureOf(cutOff))) return findings;
    return [...findings, this.pipeline.describe(cutOff, { level: "partial", scope: "shrinking was interrupted" })];
  }

  inputs(): Input[] {
    return this.found.map(({ outcome }) => outcome.batch.input());
  }

  /** Takes a failure, or a short timeout that looks like a hang. Says whether a finding accounts for it. */
  async add(failure: Outcome): Promise<boolean> {
    if (this.isClosed) return true;
    if (failure.trouble) return this.follow(failure, []);

    const input = failure.batch.input();
    const samples = largestBoard(input) <= LARGE_CELLS ? this.pipeline.samples : 1;
    for (const positions of wrongBySignature(failure).values()) {
      const wrong = positions
        .slice(0, MOST_WEIGHED)
        .map((position) => ({ position, single: queryAlone(input, position)[0] }));
      const fresh = this.unexplained(wrong, failure).sort(
        (a, b) => a.single.board.cells.length - b.single.board.cells.length,
      );
      const siblings = fresh.slice(1, SIBLINGS).map(({ single }) => single);
      for (const { position } of fresh.slice(0, samples))
        if (!this.isClosed) await this.follow(await isolate(this.pipeline.decide, failure, position), siblings);
    }
    return true;
  }

  private async follow(failure: Outcome, siblings: readonly Puzzle[]): Promise<boolean> {
    const { pipeline, steering } = this;
    const suspect = await triage(pipeline.decide, failure);
    const signature = signatureOf(suspect.outcome, suspect.need);
    if (this.knows(signature) || this.explains(suspect.outcome)) {
      if (suspect.need === "history" && !outOfResources(failure)) steering.avoidHistory(suspect.outcome.batch.input());
      if (suspect.need === "plain" || outOfResources(failure)) steering.avoid(suspect.outcome);
      return true;
    }
    const wasted = this.wasted.get(signature) ?? 0;
    if (wasted >= WASTED_SHRINKS) return true;

    const improved = (outcome: Outcome): void => {
      this.beingShrunk = outcome;
    };
    const shrunk = await pipeline.shrink(suspect, { siblings, mayPack: steering.packs, improved });
    if (shrunk && !this.knows(signatureOf(shrunk.outcome)) && !this.explains(shrunk.outcome)) await this.record(shrunk);
    else if (shrunk) this.wasted.set(signature, wasted + 1);
    this.beingShrunk = undefined;
    return shrunk !== undefined;
  }

  private async record(shrunk: Shrunk): Promise<void> {
    const explained = await this.pipeline.explain(shrunk, this.found.length === 0);
    const { finding, outcome, model } = explained;
    this.signatures.add(signatureOf(shrunk.outcome)).add(finding.signature);
    this.steering.avoid(outcome);
    if (model?.fault?.leavesBoard) this.steering.keepBoardsApart();
    this.unstable ||= shrunk.unstable !== undefined && needOf(outcome.batch.input()) !== "kinds";
    this.beingShrunk = undefined;
    const fault = finding.diagnosis?.fault;
    if (fault && this.found.some((other) => other.finding.diagnosis?.fault === fault)) return;
    this.found.push(explained);
    await this.pipeline.report(finding);
  }

  /** Whether a fault that is already diagnosed gives just this result. */
  private explains(outcome: Outcome): boolean {
    const explainedBy = ({ model }: Explained): boolean =>
      model !== undefined &&
      ((model.fault?.leavesBoard && outcome.batch.boards > 1) || behavesAlike(model, outcome, this.rules, true));
    return !outcome.trouble && this.found.some(explainedBy);
  }

  /** Without the wrong answers that a fault already diagnosed also gives. */
  private unexplained(wrong: WrongAnswer[], { expected }: Outcome): WrongAnswer[] {
    return this.found.reduce((left, { model }) => {
      if (!model || model.remembers) return left;
      const singles = left.map(({ single }) => single);
      const truth = Uint8Array.from(left, ({ position }) => expected[position]);
      const explained = new Set(compare(replay(model, singles, this.rules), truth, true).wrong);
      return left.filter((_, at) => !explained.has(at));
    }, wrong);
  }
}
