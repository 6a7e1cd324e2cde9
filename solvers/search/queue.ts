import type { Meter } from "../meter.ts";

/** What an entry takes in a contestant's program: four integers. */
const ENTRY_BYTES = 16;

/** First in, first out, in a ring that doubles when it is full. */
export class Queue {
  private ring = new Int32Array(16);
  private head = 0;
  length = 0;

  constructor(private readonly meter: Meter) {}

  clear(): void {
    this.length = 0;
  }

  push(entry: number): void {
    if (this.length === this.ring.length) this.grow();
    this.ring[(this.head + this.length++) & (this.ring.length - 1)] = entry;
  }

  take(): number {
    const entry = this.ring[this.head];
    this.head = (this.head + 1) & (this.ring.length - 1);
    this.length--;
    return entry;
  }

  private grow(): void {
    this.meter.useMemory((this.length + 1) * ENTRY_BYTES);
    const larger = new Int32Array(2 * this.length);
    larger.set(this.ring.subarray(this.head));
    larger.set(this.ring.subarray(0, this.head), this.length - this.head);
    this.ring = larger;
    this.head = 0;
  }
}
