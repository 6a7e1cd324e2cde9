import { boundsViolation } from "../problems/lianliankan/puzzle/bounds.ts";
import { HDU_RULES } from "../problems/lianliankan/puzzle/rules.ts";
import { readInput as readPacked } from "../problems/lianliankan/puzzle/text/read.ts";
import { writeInput as writePacked } from "../problems/lianliankan/puzzle/text/write.ts";
import { inEnglish } from "../words/phrase.ts";
import { type Puzzle, pack, unpack } from "./plain.ts";

/** Reads the judge's format, generously. An error names the line and the cause. */
export function readInput(text: string): Puzzle[] {
  return readPacked(text).map((puzzle) => unpack(puzzle));
}

/** Writes the judge's format, and refuses what the statement does not allow. */
export function writeInput(puzzles: readonly Puzzle[]): string {
  const input = puzzles.map((puzzle) => pack(puzzle));
  const problem = input.length > 0 ? inEnglish(boundsViolation(input, HDU_RULES)) : undefined;
  if (problem) throw new RangeError(`not a valid input: ${problem}`);
  return writePacked(input);
}
