import { expect, test } from "vitest";
import { en } from "../words/en/catalogue.ts";
import { picturesOf } from "./pictures.ts";

test.each([
  ["TLE", "1 1 1 2", 1],
  ["TLE", "1 2 1 1", 3],
  ["WA", "1 1 1 2", 3],
])("a %s on two like queries and then %s gets %i pictures", (verdict, last, count) => {
  const input = `1 2\n1 1\n3\n1 1 1 2\n1 1 1 2\n${last}\n0 0\n`;
  const finding = {
    verdict,
    input,
    expected: ["YES", "YES", "YES"],
    focus: { query: 2 },
    minimality: { level: "partial" },
  };
  expect(picturesOf(finding, en).all).toHaveLength(count);
});
