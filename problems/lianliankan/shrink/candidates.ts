import { digest } from "../../../harness/digest.ts";
import { COST } from "../../../harness/model/input.ts";
import { countCells, type Input } from "../puzzle/board.ts";
import { isWithinBounds } from "../puzzle/bounds.ts";
import type { Rules } from "../puzzle/rules.ts";
import { writeBytes } from "../puzzle/text/write.ts";

/** Equal for equal inputs. */
export function keyOf(input: Input): string {
  if (countCells(input) > COST.small) return digest(writeBytes(input));
  return input
    .map(({ board: { cols, cells }, starts, goals }) => {
      const bytes = Buffer.from(cells.buffer, cells.byteOffset, cells.byteLength);
      return `${cols}:${bytes.toString("latin1")}:${starts}:${goals}`;
    })
    .join("/");
}

/** Whether a program may be blamed on the input: it is within the bounds, and the rules settle every answer. */
export function isFair(input: Input, rules: Rules): boolean {
  const settled =
    rules.sameCell !== "either" || input.every(({ starts, goals }) => starts.every((start, at) => start !== goals[at]));
  return settled && isWithinBounds(input, rules);
}

/** A filter that lets each fair input through once. */
export function fairAndNew(rules: Rules): (input: Input) => boolean {
  const seen = new Set<string>();
  return (input) => {
    if (!isFair(input, rules)) return false;
    const before = seen.size;
    return seen.add(keyOf(input)).size > before;
  };
}
