import type { SingleBar } from "cli-progress";
import { oneLine } from "../reports/plain-text.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { type Text, worded } from "../words/phrase.ts";

/** Quick work shows nothing at all. */
const QUIET_MS = 400;

/** One line on standard error, and only if that is a terminal. */
export class Progress {
  private bar: SingleBar | undefined;
  private readonly timer: NodeJS.Timeout | undefined;
  private ended = false;
  private finished = 0;
  private line: string;

  constructor(
    private readonly solvers: number,
    private readonly words: Catalogue,
  ) {
    this.line = words.report.starting;
    if (process.stderr.isTTY) this.timer = setTimeout(() => void this.begin(), QUIET_MS);
  }

  update(solver: string, title: Text, queries: number): void {
    this.line = oneLine(this.words.report.progress(solver, queries, worded(title, this.words)));
    this.bar?.update(this.finished, { words: this.line });
  }

  oneDone(): void {
    this.finished++;
  }

  /** Takes the line away while something else is written. */
  aside(write: () => void): void {
    this.bar?.stop();
    write();
    this.bar?.start(this.solvers, this.finished, { words: this.line });
  }

  end(): void {
    this.ended = true;
    clearTimeout(this.timer);
    this.bar?.stop();
    this.bar = undefined;
  }

  private async begin(): Promise<void> {
    const { default: progress } = await import("cli-progress");
    if (this.ended) return;
    const format = `${this.solvers > 1 ? "[{bar}] {value}/{total} " : ""}{duration}s {words}`;
    this.bar = new progress.SingleBar({
      format,
      barsize: 16,
      clearOnComplete: true,
      gracefulExit: false,
      stream: process.stderr,
    });
    this.bar.start(this.solvers, this.finished, { words: this.line });
  }
}
