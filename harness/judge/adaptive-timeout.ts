import type { Batch } from "../model/batch.ts";

const MARGIN = 8;
const SECONDS_PER_CELL = 5e-7;
/** Every step of bisecting a hang costs the shortest timeout, so that may grow by this factor at most. */
const MOST_WIDENING = 8;

/** Learns how fast a solver is, so that a hang is noticed long before the user's limit. It never decides a verdict. */
export class AdaptiveTimeout {
  /** An unhurried guess, until there is a run to go by. */
  secondsPerQuery = 2e-4;
  /** The quickest run so far, which bounds what the program spends before it reads anything. */
  private startSeconds: number | undefined;
  private widening = 1;

  constructor(private readonly startsFast: boolean) {}

  secondsFor({ queries, cells }: Batch): number {
    const work = queries * this.secondsPerQuery + cells * SECONDS_PER_CELL * (this.startsFast ? 1 : 4);
    return (this.startsFast ? 0.1 : 0.5) * this.widening + 2 * (this.startSeconds ?? 0) + MARGIN * work;
  }

  learn({ queries, cells }: Batch, seconds: number): void {
    if (queries >= 100) this.secondsPerQuery = seconds / queries;
    if (this.startSeconds !== undefined || cells < 1000)
      this.startSeconds = Math.min(this.startSeconds ?? seconds, seconds);
  }

  /** Called when a run that looked hung finishes after all. */
  widen(): void {
    this.widening = Math.min(MOST_WIDENING, 2 * this.widening);
  }
}
