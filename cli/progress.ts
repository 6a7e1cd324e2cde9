import { oneLine } from "../reports/plain-text.ts";
import type { Text } from "../words/phrase.ts";
import { say, words } from "./language.ts";
import { ERASE_LINE } from "./streams.ts";

/** Quick work shows nothing at all. */
const QUIET_MS = 400;
const REDRAW_MS = 100;
const BAR_WIDTH = 16;
/** A line that wrapped could not be erased, so the terminal is told to cut it at its edge. */
const [NO_WRAP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];

/** One line on standard error, and only if that is a terminal. */
export class Progress {
  private readonly began = performance.now();
  private readonly timer = process.stderr.isTTY ? setInterval(() => this.draw(), REDRAW_MS).unref() : undefined;
  private isShown = false;
  private finished = 0;
  private doing = (): string => words.report.starting;

  constructor(private readonly solvers: number) {}

  update(solver: string, title: Text, queries: number): void {
    this.doing = () => words.report.progress(solver, queries, say(title));
  }

  oneDone(): void {
    this.finished++;
  }

  /** Takes the line away, so that something else can be written. It comes back by itself. */
  erase(): void {
    if (this.isShown) process.stderr.write(ERASE_LINE);
    this.isShown = false;
  }

  end(): void {
    clearInterval(this.timer);
    this.erase();
  }

  private draw(): void {
    const { solvers, finished } = this;
    const elapsed = performance.now() - this.began;
    if (elapsed < QUIET_MS) return;
    const filled = "=".repeat(Math.round((BAR_WIDTH * finished) / Math.max(1, solvers))).padEnd(BAR_WIDTH, "-");
    const bar = solvers > 1 ? `[${filled}] ${finished}/${solvers} ` : "";
    process.stderr.write(`${ERASE_LINE}${NO_WRAP}${bar}${Math.round(elapsed / 1000)}s ${oneLine(this.doing())}${WRAP}`);
    this.isShown = true;
  }
}
