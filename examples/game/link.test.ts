import fc from "fast-check";
import { assertLink, findPath, puzzleArbitrary } from "linkdiff";
import { expect, test } from "vitest";
import { canLink } from "./link.ts";

test("canLink follows the game's rules", () => assertLink(canLink, { border: true }), 60_000);

test("canLink agrees with the reference where only the outside will do", () => {
  fc.assert(
    fc.property(puzzleArbitrary({ generator: "outside" }), ({ grid, queries }) => {
      for (const { from, to } of queries)
        expect(canLink(grid, from, to)).toBe(findPath(grid, from, to, { border: true }) !== null);
    }),
    { seed: 1 },
  );
});
