// How long to wait before a run is taken to hang. None of these decides a verdict: only the user's limit does.

import type { Size } from "../model/input.ts";
import { COST } from "../model/input.ts";
import type { Runtime } from "../model/solver.ts";
import type { Outcome } from "./outcome.ts";

const MARGIN = 8;
const WARM_SPEED_UP = 4;
const SECONDS_PER_VALUE = 5e-7;
/** Every step of bisecting a hang costs the shortest timeout, so that may grow by this factor at most. */
const MOST_WIDENING = 8;

/** Learns how fast a solver is, so that a hang is noticed long before the user's limit. */
export class AdaptiveTimeout {
  /** A generous guess, until there is a run to measure. */
  secondsPerQuery = 2e-4;
  /** The quickest run so far, which bounds what the program spends before it reads anything. */
  private startSeconds: number | undefined;
  private widening = 1;

  /** A program that `startsWarm` has no start-up time to allow for, so its shortest timeout is shorter. */
  constructor(
    private readonly startsFast: boolean,
    private readonly startsWarm = false,
  ) {}

  secondsFor({ queries, cost }: Size): number {
    const work = queries * this.secondsPerQuery + cost * SECONDS_PER_VALUE * (this.startsFast ? 1 : 4);
    const least = (this.startsFast ? 0.1 : 0.5) / (this.startsWarm ? WARM_SPEED_UP : 1);
    return least * this.widening + 2 * (this.startSeconds ?? 0) + MARGIN * work;
  }

  learn({ queries, cost }: Size, seconds: number): void {
    if (queries >= 100) this.secondsPerQuery = seconds / queries;
    if (this.startSeconds !== undefined || cost < 1000)
      this.startSeconds = Math.min(this.startSeconds ?? seconds, seconds);
  }

  /** Called when a run that looked hung finishes after all. */
  widen(): void {
    this.widening = Math.min(MOST_WIDENING, 2 * this.widening);
  }
}

/**
 * How long to wait on an input similar to a failure. A hang gets no extra time, as nearly every similar input hangs
 * too.
 */
export function patienceFor({ trouble, run }: Outcome): number {
  return trouble === "timeout" ? 0 : 0.5 + 4 * run.cpuSeconds;
}

/** Seconds for a start, and for each query. */
const LEAST: Partial<Record<Runtime, readonly [number, number]>> = { native: [0.04, 3e-4], java: [0.6, 1e-3] };
const LEAST_INTERPRETED = [0.25, 2e-3];

/** The shortest safe timeout. It is for mutants, of which many hang and none runs often enough to learn its speed. */
export function leastSecondsFor(runtime: Runtime, { queries, cost }: Pick<Size, "queries" | "cost">): number {
  const [start, each] = LEAST[runtime] ?? LEAST_INTERPRETED;
  return start + each * (queries + cost / COST.small);
}
