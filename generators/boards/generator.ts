import type { Puzzle, Shape } from "../../problems/lianliankan/puzzle/board.ts";
import type { Rules } from "../../problems/lianliankan/puzzle/rules.ts";
import type { Phrase } from "../../words/phrase.ts";
import type { Random } from "../random-source.ts";

export interface Generator {
  readonly name: string;
  readonly summary: Phrase;
  /** The preferred shape for the board at `index` in the generator's sequence. */
  shape(random: Random, index: number): Shape;
  /** Undefined if this attempt fails. The caller may try again. */
  make(random: Random, shape: Shape, rules: Rules, index: number): Puzzle | undefined;
}

export function sidesBetween(shortest: number, longest: number): Generator["shape"] {
  return (random) => ({ rows: random.between(shortest, longest), cols: random.between(shortest, longest) });
}

export function eitherWayUp(random: Random, rows: number, cols: number): Shape {
  return random.chance(0.5) ? { rows, cols } : { rows: cols, cols: rows };
}
