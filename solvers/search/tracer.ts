import type { Cell } from "../../problems/lianliankan/puzzle/board.ts";

/** Why a step was not taken. `off-course` is a last turn that does not face the goal, and `rule` is the fault's own. */
export type Refusal = "marked" | "turns" | "off-course" | "tile" | "rule";

/** A step that a search took or refused. */
export interface TracedStep extends Cell {
  readonly direction: number;
  readonly turns: number;
  readonly refusal?: Refusal;
  /** The step that this one went on from, or −1 for a step out of the start. */
  readonly parent: number;
}

const MOST_STEPS = 600;

/** Records the latest search of a run, for the pictures that explain it. */
export class Tracer {
  steps: TracedStep[] = [];
  cutShort = false;
  /** The search's answer, once it has one. */
  linked: boolean | undefined;
  /** The step into the goal that settled the answer, or −1. */
  settledBy = -1;
  private parent = -1;

  begin(): void {
    this.steps = [];
    this.cutShort = false;
    this.linked = undefined;
    this.settledBy = -1;
    this.parent = -1;
  }

  /** Sets the parent of the next steps: the first step that was taken into this state. */
  leave(cell: Cell, direction: number, turns: number): void {
    if (!this.cutShort) this.parent = this.stepInto(cell, direction, turns);
  }

  consider(cell: Cell, direction: number, turns: number, refusal: Refusal | undefined): void {
    if (this.steps.length === MOST_STEPS) this.cutShort = true;
    else this.steps.push({ ...cell, direction, turns, refusal, parent: this.parent });
  }

  settle(goal: Cell, direction: number, turns: number): void {
    this.settledBy = this.stepInto(goal, direction, turns);
  }

  end(linked: boolean): void {
    this.linked = linked;
  }

  private stepInto({ row, col }: Cell, direction: number, turns: number): number {
    return this.steps.findIndex(
      (step) =>
        !step.refusal && step.row === row && step.col === col && step.direction === direction && step.turns === turns,
    );
  }
}
