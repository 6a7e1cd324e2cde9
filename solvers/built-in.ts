import type { Board } from "../problems/lianliankan/puzzle/board.ts";
import type { Rules } from "../problems/lianliankan/puzzle/rules.ts";
import type { Text } from "../words/phrase.ts";
import type { Meter } from "./meter.ts";
import type { Tracer } from "./search/tracer.ts";

export interface Setup {
  readonly rules: Rules;
  readonly meter: Meter;
  readonly tracer?: Tracer;
}

/** YES, NO, or the exact text to print. */
export type Reply = boolean | string;

/** One run of a program: it is given each board in turn, and then asked that board's queries. */
export type Program<R extends Reply = boolean> = (board: Board) => (start: number, goal: number) => R;

export interface BuiltIn {
  readonly name: string;
  readonly summary: Text;
  /** Whether a reply can depend on earlier queries. If not, a repeated query is searched only once. */
  readonly remembers?: boolean;
  start(setup: Setup): Program<Reply>;
}

/** Thrown where a compiled program with the same fault would crash. */
export class Crash extends Error {
  constructor(readonly detail: Text) {
    super();
  }
}
