import { describe, expect, test } from "vitest";
import { filledBoard, puzzleOf } from "../../problems/lianliankan/puzzle/board.ts";
import { repeatLastQuery } from "../../problems/lianliankan/puzzle/select.ts";
import { sketch } from "../../problems/lianliankan/puzzle/sketch.ts";
import { HANG, scripted, sessionWith } from "../../tests/support/scripted.ts";
import { worded } from "../../words/phrase.ts";
import { zh } from "../../words/zh/catalogue.ts";
import { Judge } from "./judge.ts";
import { Reference } from "./reference.ts";

const pair = (kind) => sketch(`${kind} ${kind}`, "1 1 1 2");
const boards = (count) => Array.from({ length: count }, (_, at) => pair(at + 1));
const LARGE = [puzzleOf(filledBoard(200, 200, 1), [[0, 1]])];

function judgeOf(script, { traits, against, ...settings } = {}) {
  const session = sessionWith({ timeLimit: 2, ...settings });
  if (against) session.reference = new Reference(session, [{ name: "other", solver: scripted(against).solver }]);
  const { solver, runs } = scripted(script, traits);
  const judge = new Judge(solver, session);
  const decide = (...args) => judge.decide(...args);
  /** The status, then the reason or each failure's trouble and boards, then the answers compared. */
  const outline = async (...args) => {
    const { status, reason, failures = [], parts } = await decide(...args);
    const why = reason ?? failures.map(({ trouble, batch }) => `${trouble ?? "wrong"} on ${batch.cases}`).join();
    return [status, why, parts.reduce((sum, { compared }) => sum + compared, 0)]
      .filter((word) => word !== "")
      .join(", ");
  };
  return { decide, outline, runs };
}

test.each([
  ["right answers", () => {}, boards(8), "passed, 8"],
  ["a wrong answer", ({ kind }) => ({ wrong: kind === 3 }), boards(8), "failed, wrong on 8, 8"],
  ["a crash", ({ kind }) => kind === 6 && { ending: "crash" }, boards(8), "failed, crash on 1, 5"],
  [
    "a crash that needs earlier boards",
    ({ boards }) => boards === 3 && { ending: "crash" },
    boards(4),
    "failed, crash on 4, 4",
  ],
  ["a slow answer", () => ({ seconds: 1.9 }), boards(1), "passed, 1"],
  ["a slow wrong answer", () => ({ seconds: 1.9, wrong: true }), boards(1), "failed, wrong on 1, 1"],
  ["a slow crash", ({ kind }) => kind === 2 && { seconds: 0.6, ending: "crash" }, boards(4), "failed, crash on 1, 1"],
  ["a hang", ({ kind }) => kind === 3 && HANG, boards(8), "failed, timeout on 1, 2"],
  [
    "queries that are slow only together",
    () => ({ seconds: 0.1 }),
    [repeatLastQuery(pair(1), 30)],
    "failed, timeout on 1, 0",
  ],
  ["boards that are slow only together", () => ({ seconds: 1.5 }), boards(3), "passed, 3"],
  ["a hang on the second board", ({ boards }) => boards === 1 && HANG, boards(2), "failed, timeout on 2, 0"],
  ["a hang on the hundredth board", ({ boards }) => boards === 99 && HANG, boards(100), "unchecked, many-cases, 0"],
  ["a leak", ({ boards }) => boards === 2 && { ending: "memory" }, boards(16), "passed, 16"],
  [
    "too much memory for one board",
    ({ kind }) => kind === 2 && { ending: "memory" },
    boards(4),
    "failed, memory on 1, 1",
  ],
  [
    "a late slip of a slow program",
    ({ boards }) => ({ seconds: 0.005, wrong: boards === 63 }),
    boards(64),
    "failed, wrong on 64, 64",
  ],
])("%s", async (_name, script, input, expected) => {
  expect(await judgeOf(script).outline(input)).toBe(expected);
});

describe("a short timeout", () => {
  test("leaves a hang unchecked for a caller with less patience than the limit", async () => {
    const { outline, runs } = judgeOf(() => HANG);
    expect(await outline(boards(4), 1)).toBe("unchecked, short-timeout, 0");
    expect(Math.max(...runs.map(({ limit }) => limit))).toBe(1);
  });

  test("in a half does not clear a crash of the whole", async () => {
    let runs = 0;
    expect(await judgeOf(() => (runs++ === 0 ? { ending: "crash" } : HANG)).outline(boards(2), 0)).toBe(
      "failed, crash on 2, 0",
    );
  });

  test("after a wrong answer is handed back with the rest", async () => {
    const { decide } = judgeOf(({ kind }) => (kind === 3 ? HANG : { wrong: kind === 1 }));
    const { status, rest } = await decide(boards(4), 0);
    expect([status, rest]).toEqual(["failed", boards(4).slice(2)]);
  });
});

test.each([
  ["interpreted", {}, "unchecked, no-limit, 0"],
  ["interpreted", { timeLimit: 5 }, "failed, timeout on 1, 0"],
  ["native", {}, "failed, timeout on 1, 0"],
])("a large board that is too slow, for a runtime that is %s with %j", async (runtime, settings, expected) => {
  expect(await judgeOf(() => HANG, { timeLimit: undefined, ...settings, traits: { runtime } }).outline(LARGE)).toBe(
    expected,
  );
});

describe("with another solver as the truth", () => {
  const lies = () => ({ wrong: true });

  test.each([
    ["it alone says what is right", lies, lies, {}, "passed, 2"],
    ["the reference has no say", () => {}, lies, {}, "failed, wrong on 2, 2"],
    ["what it does not answer is unchecked", () => {}, () => ({ ending: "crash" }), {}, "unchecked, no-answer, 0"],
    ["a sanitized build is not judged on its answers", () => {}, lies, { sanitized: true }, "passed, 2"],
  ])("%s", async (_name, script, against, traits, expected) => {
    expect(await judgeOf(script, { against, traits }).outline(boards(2))).toBe(expected);
  });
});

test("a reference that fails a sample is refused in either language", async () => {
  const { solver } = scripted(() => ({ ending: "crash", detail: "SIGSEGV" }));
  const error = await new Reference(sessionWith(), [{ name: "a.c", solver }]).requireSamples().catch((error) => error);
  expect(error.message).toMatch(/^a\.c cannot be the reference, as it fails the sample\. It crashes, .* 0\. SIGSEGV$/);
  expect(worded(error.text, zh)).toMatch(/^a\.c 不能用作标程.*程序崩溃了.*SIGSEGV$/);
});
