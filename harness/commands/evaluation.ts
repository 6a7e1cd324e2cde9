import { compareSize } from "../../puzzle/size.ts";
import { readInput } from "../../puzzle/text/read.ts";
import { CLOSING_LINE } from "../../puzzle/text/write.ts";
import { statementLimits } from "../model/limits.ts";
import type { Finding, Result } from "../model/report.ts";
import { CannotRun, DoesNotCompile, Inconclusive, Interrupted, type Submission } from "../model/solver.ts";
import type { Effort } from "../search/effort.ts";
import { Hunt } from "../search/search.ts";
import type { Session } from "../session/session.ts";

/** Told of a command's work as it goes. */
export interface Observer {
  shrunk?(solver: string, finding: Finding): void;
  finding?(solver: string, finding: Finding): void | Promise<void>;
  progress?(solver: string, title: string, queries: number): void;
  /** One more solver is finished. */
  done?(): void;
}

function compileError(messages: string): Finding {
  return {
    verdict: "CE",
    kind: "compile-error",
    signature: "compile-error",
    message: "It does not compile.",
    detail: messages,
    input: CLOSING_LINE,
    expected: [],
    actual: [],
    minimality: { level: "local", scope: "it fails before it reads anything" },
    diagnosis: null,
    facts: [],
  };
}

export function smallestFirst(findings: readonly Finding[]): Finding[] {
  if (findings.length < 2) return [...findings];
  return findings
    .map((finding) => ({ finding, input: readInput(finding.input) }))
    .sort((a, b) => compareSize(a.input, b.input))
    .map(({ finding }) => finding);
}

/** One solver's part in a command. Whatever goes wrong with it ends in its own result, and never stops the others. */
export class Evaluation {
  hunt: Hunt | undefined;
  /** Findings from outside the hunt's own casebook. */
  readonly extraFindings: Finding[] = [];
  private stopped: { verdict: "SKIPPED" | "INCOMPLETE" | "CE"; reason?: string } | undefined;

  constructor(
    readonly submission: Submission,
    private readonly session: Session,
    private readonly effort: Effort,
    private readonly observer: Observer,
  ) {}

  /** Opens the solver if need be, and does some work with it. */
  async work(task: (hunt: Hunt) => Promise<unknown>): Promise<void> {
    if (this.stopped) return;
    try {
      if (this.session.signal.aborted) throw new Interrupted();
      this.hunt ??= await this.open();
      await task(this.hunt);
    } catch (error) {
      if (error instanceof DoesNotCompile) {
        this.stopped = { verdict: "CE" };
        this.extraFindings.push(compileError(error.message));
        await this.observer.finding?.(this.submission.name, this.extraFindings[0]);
      } else if (error instanceof CannotRun) this.stopped = { verdict: "SKIPPED", reason: error.message };
      else if (error instanceof Interrupted) this.giveUp("interrupted");
      else if (error instanceof Inconclusive) this.giveUp(error.message);
      else throw error;
    } finally {
      await this.hunt?.examiner.solver.rest?.();
    }
  }

  giveUp(reason: string): void {
    this.stopped ??= { verdict: "INCOMPLETE", reason };
  }

  result(): Result {
    const { hunt, stopped, submission } = this;
    const findings = smallestFirst([...(hunt?.casebook.findings() ?? []), ...this.extraFindings]);
    const queries = hunt?.queries ?? 0;
    const reason = stopped?.reason ?? (queries === 0 && findings.length === 0 ? "no answer was compared" : undefined);
    const verdict = findings[0]?.verdict ?? stopped?.verdict ?? (reason ? "INCOMPLETE" : "AC");
    const base = { solver: submission.name, verdict, queries, findings, language: submission.language, reason };
    if (!hunt) return { ...base, tried: [], notes: [], warnings: [] };
    const { slowestSeconds, peakMb } = hunt.examiner;
    const round = (figure: number): number => Number(figure.toPrecision(3));
    return {
      ...base,
      tried: hunt.tried,
      notes: [...hunt.notes],
      warnings: [...hunt.casebook.warnings, ...this.pastTheStatement(hunt, findings)],
      performance: { slowestSeconds: round(slowestSeconds), peakMb: peakMb && round(peakMb), growth: hunt.growth },
    };
  }

  private async open(): Promise<Hunt> {
    const { submission, observer } = this;
    observer.progress?.(submission.name, "building", 0);
    const { solver, notes } = await submission.open();
    const hunt = new Hunt(this.session, solver, this.effort, {
      shrunk: (finding) => observer.shrunk?.(submission.name, finding),
      finding: async (finding) => observer.finding?.(submission.name, finding),
      progress: (title, queries) => observer.progress?.(submission.name, title, queries),
    });
    for (const note of notes) hunt.notes.add(note);
    return hunt;
  }

  private pastTheStatement({ examiner }: Hunt, findings: readonly Finding[]): string[] {
    const { slowestSeconds, peakMb = 0, solver } = examiner;
    const { cpuSeconds, memoryMb } = statementLimits(solver.runtime);
    const has = (verdict: string): boolean => findings.some((finding) => finding.verdict === verdict);
    const warnings = [];
    if (slowestSeconds > cpuSeconds && !has("TLE"))
      warnings.push(`Its slowest run took ${slowestSeconds.toFixed(1)} s here, and the judge allows ${cpuSeconds} s.`);
    // What the judge limits in Java is the heap, which cannot be seen from outside.
    if (peakMb > memoryMb && !has("MLE") && solver.runtime !== "java")
      warnings.push(`It used ${Math.round(peakMb)} MB here, and the judge allows ${memoryMb} MB.`);
    return warnings;
  }
}
