import { phrase, type Text } from "../../words/phrase.ts";
import { Judge } from "../judge/judge.ts";
import { isExemptFromLimits } from "../model/limits.ts";
import type { Observer } from "../model/observer.ts";
import type { Finding, Result } from "../model/report.ts";
import { DoesNotCompile, Interrupted, Stopped, type Submission } from "../model/solver.ts";
import type { Problem } from "../problem.ts";
import type { TrialOptions } from "../search/trial.ts";
import { Trial } from "../search/trial.ts";
import type { Session } from "../session/session.ts";
import { conclude } from "./verdict.ts";

function compileError(problem: Problem, { message, explanation }: DoesNotCompile): Finding {
  return {
    verdict: "CE",
    kind: "compile-error",
    signature: "compile-error",
    message: explanation ?? phrase.finding.compileError,
    detail: message,
    pasted: explanation ? true : undefined,
    input: Buffer.from(problem.print([])).toString(),
    expected: [],
    actual: [],
    rarity: "ordinary",
    assumed: [],
    minimality: { level: "local", scope: phrase.scope.compileError },
    diagnosis: null,
    hint: phrase.hint.compileError,
    facts: [],
  };
}

function statedLimitWarnings({ judge: { worst, solver }, problem }: Trial, findings: readonly Finding[]): Text[] {
  if (isExemptFromLimits(solver.runtime)) return [];
  const { cpuSeconds, memoryMb } = problem.limits(solver.runtime);
  const has = (verdict: string): boolean => findings.some((finding) => finding.verdict === verdict);
  const warnings = [];
  if (cpuSeconds && worst.seconds > cpuSeconds && !has("TLE"))
    warnings.push(phrase.note.overTime(worst.seconds.toFixed(1), cpuSeconds));
  // What the judge limits in Java is the heap, which cannot be seen from outside.
  if (memoryMb && worst.peakMb && worst.peakMb > memoryMb && !has("MLE") && solver.runtime !== "java")
    warnings.push(phrase.note.overMemory(Math.round(worst.peakMb), memoryMb));
  return warnings;
}

/** One submission's part in a command. Whatever goes wrong with it ends in its own result, and never stops the others. */
export class Evaluation<Case = unknown> {
  trial: Trial<Case> | undefined;
  /** Findings from outside the trial: a compile error, or what the sanitizers saw. */
  private readonly otherFindings: Finding[] = [];
  private stopped: { verdict: Stopped["verdict"] | "CE"; reason?: Text } | undefined;

  constructor(
    readonly submission: Submission,
    private readonly session: Session<Case>,
    private readonly options: TrialOptions,
    private readonly observer: Observer,
  ) {}

  /**
   * Builds the submission if need be, and runs a task on it. Undefined if it does not compile or the work was stopped.
   */
  async work<T>(task: (trial: Trial<Case>) => Promise<T>): Promise<T | undefined> {
    if (this.stopped) return undefined;
    try {
      if (this.session.signal.aborted) throw new Interrupted();
      this.trial ??= await this.open();
      return await task(this.trial);
    } catch (error) {
      if (error instanceof DoesNotCompile) {
        this.stopped = { verdict: "CE" };
        await this.report(compileError(this.session.problem, error));
      } else if (error instanceof Stopped) this.stopped = { verdict: error.verdict, reason: error.reason };
      else throw error;
      return undefined;
    } finally {
      await this.trial?.judge.solver.release?.();
    }
  }

  readonly report = async (finding: Finding): Promise<void> => {
    this.otherFindings.push(finding);
    await this.observer.finding?.(this.submission.name, finding);
  };

  /** `expectsWork` is false for a shard, which may be dealt none. */
  result(expectsWork = true): Result {
    const { trial, stopped, submission } = this;
    const { queries = 0, inputs = 0, unchecked = 0 } = trial?.tally ?? {};
    const { verdict, findings, reason } = conclude(this.session.problem, {
      findings: [...(trial?.faults.findings() ?? []), ...this.otherFindings],
      hasGaps: unchecked > 0,
      isUntested: expectsWork && queries === 0,
      stopped,
    });
    const base = {
      solver: submission.name,
      verdict,
      queries,
      inputs,
      unchecked,
      findings,
      language: submission.language,
      reason,
    };
    if (!trial) return { ...base, tried: [], notes: [], warnings: [] };
    const { tried, notes, warnings, growth } = trial.tally;
    const { seconds, peakMb } = trial.judge.worst;
    const round = (figure: number): number => Number(figure.toPrecision(3));
    return {
      ...base,
      tried: tried.list(),
      notes: [...notes],
      warnings: [...warnings, ...statedLimitWarnings(trial, findings)],
      performance: { slowestSeconds: round(seconds), peakMb: peakMb && round(peakMb), growth },
    };
  }

  private async open(): Promise<Trial<Case>> {
    const { submission, observer } = this;
    observer.progress?.(submission.name, phrase.tried.building, 0);
    const { solver, notes } = await submission.open();
    const trial = new Trial(new Judge(solver, this.session), submission, this.options, observer);
    for (const note of notes) trial.tally.notes.add(note);
    if (this.session.reference?.is(submission)) trial.tally.warnings.add(phrase.note.ownReference);
    return trial;
  }
}
