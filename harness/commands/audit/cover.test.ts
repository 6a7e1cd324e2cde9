import { expect, test } from "vitest";
import { smallestCover } from "./cover.ts";

test("it finds the fewest sets where taking the largest first would not", () => {
  const options = new Map(
    Object.entries({ large: [1, 2, 4, 5], left: [1, 2, 3], right: [4, 5, 6] }).map(([name, items]) => [
      name,
      new Set(items),
    ]),
  );
  expect(smallestCover([1, 2, 3, 4, 5, 6], options).sort()).toEqual(["left", "right"]);
});
