import type { Batch } from "../model/batch.ts";

/** How long to wait: briefly while shrinking, generously while searching, the whole limit to confirm, or so many seconds. */
export type Patience = "quick" | "usual" | "full" | number;

const MARGIN = 8;
const SECONDS_PER_CELL = 5e-7;

/** Learns how fast a solver is, so that a hang is noticed long before the full limit. It never decides a verdict. */
export class AdaptiveTimeout {
  /** An unhurried guess, until there is a run to go by. */
  secondsPerQuery = 2e-4;
  private leastSeconds: number;

  constructor(
    private readonly fullSeconds: number,
    private readonly startsFast: boolean,
  ) {
    this.leastSeconds = startsFast ? 0.1 : 0.5;
  }

  limit({ expected, cells }: Batch, patience: Patience): number {
    if (patience === "full") return this.fullSeconds;
    const work =
      MARGIN * (expected.length * this.secondsPerQuery + cells * SECONDS_PER_CELL * (this.startsFast ? 1 : 4));
    const wait = this.leastSeconds * (patience === "usual" ? 3 : 1) + work;
    return Math.min(this.fullSeconds, Math.max(wait, typeof patience === "number" ? patience : 0));
  }

  learn({ expected }: Batch, seconds: number): void {
    if (expected.length >= 100) this.secondsPerQuery = seconds / expected.length;
  }

  /** After a supposed hang that ended in this many seconds. */
  allow(seconds: number): void {
    this.leastSeconds = Math.max(this.leastSeconds, 1.5 * seconds);
  }
}
