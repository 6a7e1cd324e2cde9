import { type Phrase, phrase } from "../../../words/phrase.ts";
import type { Input } from "./board.ts";
import { isInDomain } from "./domain.ts";
import { BOUNDS, type Rules } from "./rules.ts";
import { sizeOf } from "./size.ts";

const { boardError } = phrase;

/** Why a program may not be blamed on this input, or nothing if it may. */
export function boundsViolation(input: Input, rules: Rules): Phrase | undefined {
  if (input.length === 0) return boardError.hasNoQuery;
  for (const { board, starts, goals } of input) {
    const { rows, cols, cells } = board;
    if (rows < 1 || rows > BOUNDS.rows || cols < 1 || cols > BOUNDS.cols) {
      return boardError.hasBadSize(rows, cols);
    }
    if (starts.length < 1 || starts.length > BOUNDS.queries) {
      return boardError.hasBadQueryCount(starts.length);
    }
    const onBoard = (index: number): boolean => index >= 0 && index < cells.length;
    if (!starts.every(onBoard) || !goals.every(onBoard)) return boardError.hasBadCell;
  }
  if (!input.every((puzzle) => isInDomain(puzzle, rules))) return boardError.outsideDomain;
  const { highestKind } = sizeOf(input);
  return highestKind > rules.maxTile ? boardError.hasBadKind(highestKind, rules.maxTile) : undefined;
}

export function isWithinBounds(input: Input, rules: Rules): boolean {
  return boundsViolation(input, rules) === undefined;
}
