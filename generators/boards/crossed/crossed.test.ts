import { describe, expect, test } from "vitest";
import { HDU_RULES, LONGEST_INPUT } from "../../../problems/lianliankan/puzzle/rules.ts";
import { sizeOf } from "../../../problems/lianliankan/puzzle/size.ts";
import { writeBytes } from "../../../problems/lianliankan/puzzle/text/write.ts";
import { isFair } from "../../../problems/lianliankan/shrink/candidates.ts";
import { Random } from "../../random-source.ts";
import { crossedChoices, crossedInput, dimensionsFor } from "./crossed.ts";

const inputOf = (choice, rules = HDU_RULES) => crossedInput(choice, new Random(JSON.stringify(choice)), rules);

describe.each([false, true])("with large boards %s", (large) => {
  test.each(["1", "2", "3"])("every two edge values of different dimensions meet, with seed %s", (seed) => {
    const choices = crossedChoices(seed, large);
    const values = Object.entries(dimensionsFor(large)).flatMap(([name, all]) => all.map((value) => ({ name, value })));
    const has = (choice, { name, value }) => JSON.stringify(choice[name]) === JSON.stringify(value);
    const apart = values.flatMap((one) =>
      values.filter(
        (other) => one.name < other.name && !choices.some((choice) => has(choice, one) && has(choice, other)),
      ),
    );
    expect([values.length > 30, apart, choices.length < 90]).toEqual([true, [], true]);
  });
});

test.each([{}, { turns: 0, maxTile: 1 }, { turns: 5, border: true, maxTile: 300, sameCell: "yes" }])(
  "each input is fair, and is what its choice says, under %j",
  (change) => {
    const rules = { ...HDU_RULES, ...change };
    for (const choice of crossedChoices("test", false)) {
      const input = inputOf(choice, rules);
      const main = choice.otherBoards.startsWith("after") ? input.at(-1) : input[0];
      const { tiles, cells, highestKind, queries } = sizeOf([main]);
      expect([isFair(input, rules), input.length > 1, queries]).toEqual([
        true,
        choice.otherBoards !== "alone",
        choice.queries,
      ]);
      expect(main.board).toMatchObject(choice.shape);
      if (choice.density === "empty") expect(tiles).toBeLessThanOrEqual(choice.blocked ? 3 : 2);
      if (choice.density === "full") expect(cells - tiles).toBeLessThan(6 * Math.max(main.board.rows, main.board.cols));
      if (choice.kinds === "one") expect(highestKind).toBe(1);
      if (choice.kinds === "widest") expect(highestKind).toBeGreaterThan(rules.maxTile - cells);
    }
  },
);

test("two large boards share an input, and the longest input stays within the cap", () => {
  const longest = {
    ...crossedChoices("test", true).at(-1),
    density: "full",
    kinds: "widest",
    otherBoards: "after a full board",
  };
  const input = inputOf(longest);
  expect(input.map(({ board }) => board.cells.length > 400_000)).toEqual([true, true]);
  expect(LONGEST_INPUT.bytes - writeBytes(input).length).toSatisfy((room) => room >= 0 && room < 100_000);
});
