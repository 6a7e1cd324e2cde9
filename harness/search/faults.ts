// From a failure to a finding: isolate, triage, group, shrink, explain, report.

import { phrase } from "../../words/phrase.ts";
import { exampleOf } from "../judge/message.ts";
import type { Outcome } from "../judge/outcome.ts";
import { outOfResources } from "../judge/outcome.ts";
import { signatureOf, wrongBySignature } from "../judge/signature.ts";
import type { Batch } from "../model/batch.ts";
import { needIn } from "../model/batch.ts";
import type { Input } from "../model/input.ts";
import { COST } from "../model/input.ts";
import type { Finding } from "../model/report.ts";
import type { ShrinkOptions, Shrunk } from "../shrink/shrink.ts";
import { anySmallerFailure, shrink } from "../shrink/shrink.ts";
import type { Triaged } from "../shrink/triage.ts";
import { isolate, triage } from "../shrink/triage.ts";
import { assumedOf, findingOf } from "./finding.ts";
import type { Trial } from "./trial.ts";

/** A finding, with what is needed to recognise its fault in another failure. */
export interface Fault<Case = unknown> {
  readonly finding: Finding;
  readonly outcome: Outcome<Case>;
  /** Whether the diagnosed cause would give exactly this run. */
  predicts?(outcome: Outcome<Case>): boolean;
  /** The indexes of the single queries that the diagnosed cause would get wrong. */
  wrongAmong?(singles: Input<Case>): readonly number[];
}

/** Keeps later inputs clear of the faults already found, which could hide other faults. */
export interface Steering<Case> {
  /** Changes whenever the steering does. Empty until there is something to steer around. */
  readonly state: string;
  /** Whether single queries may share a process. */
  readonly packs: boolean;
  /** Whether wrong letter case is to be overlooked from now on. */
  readonly foldsCase: boolean;
  found(fault: Fault<Case>): void;
  /** Told of a further failure with a fault that is known. */
  metAgain(suspect: Triaged<Case>, original: Outcome<Case>): void;
  /** The runs that take the place of one batch. */
  apply(batch: Batch<Case>): Batch<Case>[];
}

/** How many wrong answers of one run a side-by-side shrink may start from. */
const SIBLINGS = 32;
/** How many wrong answers of one run are sorted to find the smallest. */
const MOST_CONSIDERED = 1000;

/** One solver's distinct faults. Failures with one signature are one fault, and a fault gathers the signatures that lead to it. */
export class Faults<Case = unknown> {
  readonly found: Fault<Case>[] = [];
  /** How many shrunk failures have been explained, whether or not they were new. */
  explained = 0;
  private readonly bySignature = new Map<string, Fault<Case>>();
  /** For each signature, the known faults that its failures have shrunk to. */
  private readonly shrunkTo = new Map<string, Fault<Case>[]>();
  /**
   * How many wrong answers with one signature are investigated in a run, and how many may shrink to known faults before
   * the signature is dropped.
   */
  private readonly attempts: number;
  /** Once a solver is nondeterministic, no further failure can be traced to a cause. */
  private isUnstable = false;
  private beingShrunk: Outcome<Case> | undefined;

  constructor(private readonly trial: Trial<Case>) {
    this.attempts = trial.judge.startsFast && trial.options.effort !== "brief" ? 3 : 1;
  }

  knows(signature: string): boolean {
    return this.bySignature.has(signature);
  }

  /** Whether further failures are ignored. */
  get isClosed(): boolean {
    const { stopsAt } = this.trial.options;
    return this.isUnstable || this.found.some(({ finding }) => finding.unrecognised || stopsAt?.(finding));
  }

  /**
   * Includes the best failure of an interrupted shrink, unless that is a timeout, which has not been confirmed at the
   * user's limit.
   */
  findings(): Finding[] {
    const { beingShrunk: outcome } = this;
    const findings = this.found.map(({ finding }) => finding);
    if (!outcome || outcome.trouble === "timeout" || this.knows(signatureOf(outcome))) return findings;
    const minimality = { level: "partial", scope: phrase.scope.interrupted } as const;
    return [...findings, findingOf(this.trial.judge, { outcome, minimality })];
  }

  /** Takes a failure, or a short timeout that looks like a hang. Says whether a finding accounts for it. */
  async add(failure: Outcome<Case>): Promise<boolean> {
    if (this.isClosed) return true;
    if (failure.trouble) return (await this.investigate(failure, [])) !== undefined;
    const { judge } = this.trial;
    const [{ problem }, input] = [judge, failure.batch.input()];
    const costOf = (one: Case): number => problem.size([one]).cost;
    const attempts = input.some((one) => costOf(one) > COST.large) ? 1 : this.attempts;
    for (const [plain, positions] of wrongBySignature(failure)) {
      if ([plain, ...problem.needs(input)].every((signature) => this.knows(signature) || this.isExhausted(signature)))
        continue;
      let fresh = positions
        .slice(0, MOST_CONSIDERED)
        .map((position) => ({ position, single: problem.split.queryAlone(input, position)[0] }));
      for (const fault of this.found) {
        const explained = new Set(fault.wrongAmong?.(fresh.map(({ single }) => single)));
        fresh = fresh.filter((_, at) => !explained.has(at));
      }
      fresh.sort((a, b) => costOf(a.single) - costOf(b.single));
      const siblings = fresh.slice(1, SIBLINGS).map(({ single }) => single);
      for (const { position } of fresh.slice(0, attempts))
        if (!this.isClosed) await this.investigate(await isolate(judge, failure, position), siblings);
    }
    return true;
  }

  /** Reports a certain failure whose shrinking cannot be trusted, unless a fault is known already. */
  async addUnshrunk(failure: Outcome<Case>): Promise<void> {
    this.beingShrunk = undefined;
    if (this.found.length === 0) await this.reportUnshrunk(failure);
  }

  /** Returns the fault behind a failure, or undefined for a timeout that passes at the user's limit. */
  private async investigate(failure: Outcome<Case>, siblings: Input<Case>): Promise<Fault<Case> | undefined> {
    const { judge, steering, options, observer, name } = this.trial;
    const suspect = await triage(judge, failure);
    const signature = signatureOf(suspect.outcome, suspect.need);
    const known = this.faultOf(suspect.outcome, signature);
    if (known) {
      steering?.metAgain(suspect, failure);
      return known;
    }
    const shrunkTo = this.shrunkTo.get(signature) ?? [];
    if (this.isExhausted(signature)) return shrunkTo[0];
    const shrinking: ShrinkOptions<Case> = {
      effort: options.effort,
      worsens: options.worsens ?? false,
      siblings,
      mayPack: steering?.packs ?? true,
      isKnown: (outcome) => this.faultOf(outcome) !== undefined,
      improved: (outcome) => {
        this.beingShrunk = outcome;
      },
      descended: ({ batch, trouble }) => {
        const takesLong = judge.problem.shrinkBudget && batch.cases === 1 && batch.cost <= COST.small && !trouble;
        if (takesLong && this.found.length === 0) observer.shrinking?.(name, exampleOf(batch));
      },
    };
    let shrunk = await shrink(judge, suspect, shrinking);
    // The input with small values was only slow, so go back to the original failure with large values.
    if (!shrunk && suspect.outcome !== failure)
      shrunk = await shrink(judge, { outcome: failure, need: "values" }, shrinking);
    const same = shrunk && this.faultOf(shrunk.outcome);
    if (same) this.shrunkTo.set(signature, [...shrunkTo, same]);
    const isGuess = ({ batch }: Outcome<Case>): boolean => assumedOf(judge.session, batch).length > 0;
    // The shrunk input may be invalid, so also report the original, which is certainly valid.
    if (shrunk && !same && isGuess(shrunk.outcome) && !isGuess(failure)) await this.reportUnshrunk(failure);
    const fault = same ?? (shrunk && (await this.record(shrunk)));
    this.beingShrunk = undefined;
    return fault;
  }

  private async record(shrunk: Shrunk<Case>): Promise<Fault<Case>> {
    const { trial } = this;
    const fault = (await trial.problem.explain?.(trial, shrunk)) ?? {
      finding: findingOf(trial.judge, shrunk),
      outcome: shrunk.outcome,
    };
    this.explained++;
    const { finding, outcome } = fault;
    const cause = finding.diagnosis ? [`cause:${finding.diagnosis.fault}`] : [];
    const known =
      cause.length > 0 ? this.bySignature.get(cause[0]) : await this.shrinksInto(finding, { ...shrunk, outcome });
    for (const signature of [signatureOf(shrunk.outcome), finding.signature, ...cause])
      this.bySignature.set(signature, known ?? fault);
    trial.steering?.found(fault);
    if (known) return known;
    this.isUnstable ||= shrunk.unstable !== undefined && needIn(outcome.batch) !== "values";
    await this.report(fault);
    return fault;
  }

  private reportUnshrunk(outcome: Outcome<Case>): Promise<void> {
    const minimality = { level: "partial", scope: phrase.scope.certain } as const;
    return this.report({ finding: findingOf(this.trial.judge, { outcome, minimality }), outcome });
  }

  private async report(fault: Fault<Case>): Promise<void> {
    this.found.push(fault);
    await this.trial.observer.finding?.(this.trial.name, fault.finding);
  }

  /** An undiagnosed failure may be a larger form of another fault. Returns that fault, if a smaller input shows one. */
  private async shrinksInto(finding: Finding, shrunk: Shrunk<Case>): Promise<Fault<Case> | undefined> {
    const { judge } = this.trial;
    const smaller =
      finding.unstable || outOfResources(shrunk.outcome) ? undefined : await anySmallerFailure(judge, shrunk);
    if (!smaller) return undefined;
    const fault = await this.investigate(
      smaller.trouble ? smaller : await isolate(judge, smaller, smaller.wrong[0]),
      [],
    );
    if (fault && (this.isClosed || !fault.finding.diagnosis)) return fault;
    if (finding.minimality.level === "local") finding.minimality = { level: "partial", scope: phrase.scope.otherFault };
    return undefined;
  }

  /** Whether enough failures with this signature have shrunk to faults that were already known. */
  private isExhausted(signature: string): boolean {
    return (this.shrunkTo.get(signature)?.length ?? 0) >= this.attempts;
  }

  private faultOf(outcome: Outcome<Case>, signature: string = signatureOf(outcome)): Fault<Case> | undefined {
    return (
      this.bySignature.get(signature) ??
      (outcome.trouble ? undefined : this.found.find((fault) => fault.predicts?.(outcome)))
    );
  }
}
