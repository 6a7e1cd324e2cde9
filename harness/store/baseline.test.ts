import { join } from "node:path";
import { expect, test } from "vitest";
import { folder } from "../../tests/support/cli.ts";
import { Baseline } from "./baseline.ts";

const CASES = ["a", "b"].map((id) => ({ id, name: id }));

/** A letter for each case: passed, failed or unchecked. */
function resultOf(marks) {
  const marked = (mark) => CASES.filter((_, at) => marks[at] === mark).map(({ id }) => id);
  const failedCases = Object.fromEntries(marked("f").map((id) => [id, "WA"]));
  return { solver: "s", verdict: marks.includes("f") ? "WA" : "AC", failedCases, uncheckedCases: marked("u") };
}

test.each([
  ["fp", "up", { status: "unchanged", mended: [], unchecked: ["a"] }],
  ["ff", "up", { status: "unchanged", mended: ["b"] }],
  ["fu", "pp", { status: "fixed", mended: ["a"] }],
  ["pp", "pu", { regression: false, unchecked: ["b"] }],
  ["fu", "ff", { regression: false, broken: [], unseen: ["b"] }],
  ["pu", "pf", { regression: true, broken: [], unseen: ["b"] }],
])("an unchecked case is never taken for a pass: from %s to %s", async (before, after, change) => {
  const path = join(folder(), "baseline.json");
  await new Baseline(path, [], true).update([resultOf(before)], CASES);
  expect(new Baseline(path, [], false).changeOf(resultOf(after), CASES)).toMatchObject(change);
});
