import type { SingleBar } from "cli-progress";
import { withCommas } from "../puzzle/wording.ts";
import { oneLine } from "../reports/plain-text.ts";

/** Quick work shows nothing at all. */
const QUIET_MS = 400;

/** One line on standard error, and only if that is a terminal. */
export class Progress {
  private bar: SingleBar | undefined;
  private readonly timer: NodeJS.Timeout | undefined;
  private ended = false;
  private finished = 0;
  private words = "starting";

  constructor(private readonly solvers: number) {
    if (process.stderr.isTTY) this.timer = setTimeout(() => void this.begin(), QUIET_MS);
  }

  update(solver: string, title: string, queries: number): void {
    this.words = oneLine(`${solver}: ${withCommas(queries)} queries; ${title}`);
    this.bar?.update(this.finished, { words: this.words });
  }

  oneDone(): void {
    this.finished++;
  }

  /** Takes the line away while something else is written. */
  aside(write: () => void): void {
    this.bar?.stop();
    write();
    this.bar?.start(this.solvers, this.finished, { words: this.words });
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
    this.bar.start(this.solvers, this.finished, { words: this.words });
  }
}
