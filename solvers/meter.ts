export class OutOfSteps extends Error {}
export class OutOfMemory extends Error {}

/** A built-in's budget. It counts instead of timing, so a verdict is the same on every machine. */
export class Meter {
  steps = 0;
  peakBytes = 0;
  /** What one step costs: the number of times that the current query is asked. */
  weight = 1;

  constructor(
    private readonly maxSteps: number = Number.POSITIVE_INFINITY,
    private readonly maxBytes: number = Number.POSITIVE_INFINITY,
  ) {}

  step(): void {
    this.steps += this.weight;
    if (this.steps > this.maxSteps) throw new OutOfSteps();
  }

  useMemory(bytes: number): void {
    this.peakBytes = Math.max(this.peakBytes, bytes);
    if (bytes > this.maxBytes) throw new OutOfMemory();
  }
}
