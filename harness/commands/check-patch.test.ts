import { expect, test } from "vitest";
import { scripted, sessionWith } from "../../tests/support/scripted.ts";
import { inEnglish } from "../../words/phrase.ts";
import { patchChecker } from "./check-patch.ts";

function checked(script) {
  const submission = scripted(script);
  return patchChecker(sessionWith(), submission)(submission.solver, []);
}

const exponential = ({ rows, cols }) => ({ seconds: rows >= 7 && cols >= 7 ? 0.6 : 0 });

test("a patch that leaves an exponential search is complete, and said to be still slow", async () => {
  const { complete, left } = await checked(exponential);
  expect([complete, inEnglish(left)]).toEqual([true, expect.stringContaining("TLE")]);
});

test("a patch is not complete if a rare wrong answer lies behind a TLE", async () => {
  const { complete, failure } = await checked((query) => ({ ...exponential(query), wrong: query.boards === 4321 }));
  expect([complete, failure?.length]).toEqual([false, 4322]);
});
