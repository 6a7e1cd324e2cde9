// Fits inputs that were made for the statement's bounds into a narrower domain.
import { COST } from "../../harness/model/input.ts";
import type { Input, Puzzle, Shape } from "../../problems/lianliankan/puzzle/board.ts";
import {
  allowsShape,
  type Domain,
  isNarrowed,
  leastShape,
  nearestShape,
  partInDomain,
} from "../../problems/lianliankan/puzzle/domain.ts";
import { LONGEST_INPUT } from "../../problems/lianliankan/puzzle/rules.ts";
import { textLength } from "../../problems/lianliankan/puzzle/size.ts";
import { inGap, stretch } from "../../problems/lianliankan/puzzle/stretch.ts";

const cellsOf = ({ rows, cols }: Shape): number => rows * cols;

/** The nearest shape in the domain, or the domain's least shape if the nearest would grow into a large board. */
export function shapeFor(wanted: Shape, domain: Domain): Shape {
  const nearest = nearestShape(wanted, domain);
  return cellsOf(nearest) > Math.max(COST.large, cellsOf(wanted)) ? leastShape(domain) : nearest;
}

/** As much of an input as the limit on its length allows. Boards that had to grow can take it past that. */
export function withinLength(puzzles: Iterable<Puzzle>): Input {
  const kept: Puzzle[] = [];
  let bytes = 0;
  for (const puzzle of puzzles) {
    bytes += textLength([puzzle]);
    if (bytes > LONGEST_INPUT.bytes && kept.length > 0) break;
    kept.push(puzzle);
  }
  return kept;
}

/** A board that is too small is filled out with tiles, which keeps its routes. What still lies outside is left out. */
export function fitted(input: Input, domain: Domain): Input {
  if (!isNarrowed(domain)) return input;
  const atTheEnd = inGap((lines) => lines);
  // A long input repeats a few puzzles, so each is fitted once.
  const known = new Map<Puzzle, Input>();
  function* fitting(): Iterable<Puzzle> {
    for (const puzzle of input) {
      if (!known.has(puzzle)) {
        const { board } = puzzle;
        const grown = allowsShape(board, domain) ? puzzle : stretch(puzzle, shapeFor(board, domain), atTheEnd);
        known.set(puzzle, partInDomain(grown ? [grown] : [], domain));
      }
      yield* known.get(puzzle) ?? [];
    }
  }
  return withinLength(fitting());
}
