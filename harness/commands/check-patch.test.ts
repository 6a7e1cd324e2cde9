import { expect, test } from "vitest";
import { mendingUnder } from "../../problems/lianliankan/mend/mending.ts";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { readInput } from "../../problems/lianliankan/puzzle/text/read.ts";
import { HANG, scripted, sessionWith } from "../../tests/support/scripted.ts";
import { inEnglish } from "../../words/phrase.ts";
import { batchOf } from "../model/batch.ts";
import { PatchChecker } from "./check-patch.ts";

const FINDING = { input: "1 2\n7 7\n1\n1 1 1 2\n0 0\n", kind: "false-no", signature: "false-no" };
const MENDING = mendingUnder(HDU_RULES);
const faulty = ({ kind }) => ({ wrong: kind === 7 });
const right = () => {};

/** Each program is a script, or else a script for each way of building it. */
function builderOf(program, traits) {
  const scripts = typeof program === "function" ? { usual: program } : program;
  const traitsOf = (mode) => ({ ...traits, sanitized: mode === "sanitized" });
  return {
    text: scripts.text ?? "",
    build: async (mode) => scripts[mode] && scripted(scripts[mode], traitsOf(mode)).solver,
  };
}

async function checked(original, patched, { finding = FINDING, traits, ...settings } = {}) {
  const session = sessionWith(settings);
  const submission = { ...scripted(right), openSanitized: original.sanitized };
  const checker = new PatchChecker(
    session,
    { ...MENDING, small: () => [() => batchOf(session.problem, readInput(FINDING.input))] },
    submission,
    finding,
  );
  const result = await checker
    .check(builderOf(original, traits), builderOf(patched, traits), [])
    .finally(() => session.close());
  return { ...result, left: inEnglish(result.left) };
}

const exponential = ({ rows, cols }) => ({ seconds: rows >= 7 && cols >= 7 ? 0.6 : 0 });
const onLarge = (what) => (query) => query.rows * query.cols > 500_000 && what;
const SANITIZERS_SEE = { ending: "undefined-behaviour" };

test("a patch that leaves the original's exponential search is complete, and said to be still slow", async () => {
  const { complete, left } = await checked((query) => ({ ...exponential(query), ...faulty(query) }), exponential);
  expect([complete, left]).toEqual([true, expect.stringContaining("TLE")]);
});

test("a patch is not complete if a rare wrong answer lies behind a TLE", async () => {
  const patched = (query) => ({ ...exponential(query), wrong: query.boards === 4321 });
  const { complete, failure } = await checked(exponential, patched);
  expect([complete, failure?.input.length]).toEqual([false, 4322]);
});

test.each([
  ["loops on boards of over 25 cells", ({ rows, cols }) => rows * cols > 25 && HANG, "TLE"],
  ["loops on large boards", onLarge(HANG), "TLE"],
  ["crashes on large boards", onLarge({ ending: "crash" }), "RE"],
  ["needs too much memory on large boards", onLarge({ ending: "memory" }), "MLE"],
  ["overflows a buffer unnoticed", { usual: right, sanitized: onLarge(SANITIZERS_SEE) }, "RE"],
])("a patch that %s is not complete, even under --no-large", async (_name, patched, verdict) => {
  expect(await checked({ usual: faulty, sanitized: faulty }, patched)).toMatchObject({
    complete: false,
    left: expect.stringMatching(`^It gets ${verdict} on .*, where the original does not`),
  });
});

test.each([
  ["is only slow", onLarge({ seconds: 5 }), onLarge(HANG)],
  ["crashes", onLarge({ ending: "crash" }), onLarge(HANG)],
  ["is interpreted", right, onLarge({ ending: "memory" }), { runtime: "interpreted" }],
  [
    "is quick, and the patch is only slow on another board",
    right,
    ({ rows, cols }) => rows === 1000 && (cols === 1 ? HANG : { seconds: 4 }),
  ],
])(
  "a patch that exceeds a limit on large boards is not excused if the original %s",
  async (_name, original, patched, traits) => {
    expect(await checked(original, patched, { traits })).toMatchObject({ complete: false, breaks: true });
  },
);

test("the original's overflow excuses one on the same line, wherever that has moved, and no other", async () => {
  const overflowing = (line, text) => ({
    text,
    usual: right,
    sanitized: onLarge({ ...SANITIZERS_SEE, detail: `a.c:${line}: overflow` }),
  });
  const original = overflowing(1, "a[-1];\nb[9];");
  const patches = [2, 3].map((line) => checked(original, overflowing(line, "added;\na[-1];\nb[9];")));
  expect((await Promise.all(patches)).map(({ complete }) => complete)).toEqual([true, false]);
});

test("under --no-large, a patch need not mend what the original already gets wrong on large boards", async () => {
  const program = { usual: onLarge({ ending: "crash" }), sanitized: onLarge(SANITIZERS_SEE) };
  expect(await checked(program, program)).toMatchObject({ complete: true, left: undefined });
});

test("a finding of the sanitizers is mended only if they no longer report it", async () => {
  const finding = { ...FINDING, kind: "undefined-behaviour" };
  const original = { usual: right, sanitized: ({ kind }) => kind === 7 && SANITIZERS_SEE };
  const elsewhere = { usual: right, sanitized: ({ rows }) => rows === 5 && SANITIZERS_SEE };
  expect(await checked(original, original, { finding, sanitize: true })).toMatchObject({ complete: false });
  expect(await checked(original, elsewhere, { finding, sanitize: true })).toMatchObject({
    complete: false,
    failure: { mode: "sanitized" },
  });
});

test("a failure that comes by chance is tried often enough to come again", async () => {
  let runs = 0;
  const rarely = ({ kind }) => ({ wrong: kind === 7 && ++runs === 40 });
  const finding = { ...FINDING, unstable: { failed: 2, runs: 50 } };
  expect(await checked(faulty, rarely, { finding })).toMatchObject({
    left: expect.stringContaining("does not pass that input"),
  });
});
