import type { Cell } from "../../puzzle/board.ts";

/** A step that a search weighed. */
export interface TracedStep extends Cell {
  readonly direction: number;
  readonly turns: number;
  readonly taken: boolean;
  /** The step that this one went on from, or −1 for a step out of the start. */
  readonly parent: number;
}

const MOST_STEPS = 600;

/** Records the latest search of a run, for the pictures that explain it. */
export class Tracer {
  steps: TracedStep[] = [];
  cutShort = false;
  private parent = -1;

  begin(): void {
    this.steps = [];
    this.cutShort = false;
    this.parent = -1;
  }

  /** The steps that follow go on from the first one taken into this state. */
  leave({ row, col }: Cell, direction: number, turns: number): void {
    if (this.cutShort) return;
    this.parent = this.steps.findIndex(
      (step) =>
        step.taken && step.row === row && step.col === col && step.direction === direction && step.turns === turns,
    );
  }

  weigh(cell: Cell, direction: number, turns: number, taken: boolean): void {
    if (this.steps.length === MOST_STEPS) this.cutShort = true;
    else this.steps.push({ ...cell, direction, turns, taken, parent: this.parent });
  }
}
