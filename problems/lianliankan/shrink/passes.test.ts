import fc from "fast-check";
import { expect, test } from "vitest";
import { rightAnswers } from "../../../solvers/truth.ts";
import { anyPuzzle, anyRules } from "../../../tests/support/solving.ts";
import { mapKinds } from "../puzzle/board.ts";
import { boundsViolation } from "../puzzle/bounds.ts";
import { squeeze } from "../puzzle/edits.ts";
import { renumbered } from "../puzzle/kinds.ts";
import { HDU_RULES } from "../puzzle/rules.ts";
import { sizeOf } from "../puzzle/size.ts";
import { writeInput } from "../puzzle/text/write.ts";
import { passesFor } from "./passes.ts";

const anyInput = fc
  .tuple(fc.array(anyPuzzle, { minLength: 1, maxLength: 3 }), fc.constantFrom(1, 300))
  .map(([input, scale]) =>
    input.map((puzzle) => ({ ...puzzle, board: mapKinds(puzzle.board, (kind) => kind * scale) })),
  );

test("every pass yields inputs within the bounds, and leaves its own alone", () => {
  fc.assert(
    fc.property(anyInput, (input) => {
      const before = writeInput(input);
      const candidates = [...passesFor(() => input, {})].flatMap((pass) => [...pass(input)]);
      expect(candidates.length).toBeGreaterThan(0);
      expect(candidates.flatMap((candidate) => boundsViolation(candidate, HDU_RULES) ?? [])).toEqual([]);
      expect(writeInput(input)).toBe(before);
    }),
    { numRuns: 60 },
  );
});

test("squeezing and renumbering change no answer", () => {
  fc.assert(
    fc.property(anyInput, anyRules, (input, rules) => {
      expect(rightAnswers(input.map(squeeze), rules)).toEqual(rightAnswers(input, rules));
      expect(rightAnswers(renumbered(input), rules)).toEqual(rightAnswers(input, rules));
      expect(sizeOf(renumbered(input)).highestKind).toBeLessThan(10);
    }),
    { numRuns: 500 },
  );
});
