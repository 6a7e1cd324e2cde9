import { expect, test } from "vitest";
import { lianliankan } from "../../problems/lianliankan/problem.ts";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { sketch } from "../../problems/lianliankan/puzzle/sketch.ts";
import { GROUPS } from "../../problems/lianliankan/test-data/groups.ts";
import { suiteFor } from "../../problems/lianliankan/test-data/suite.ts";
import { boardView } from "../../problems/lianliankan/view/view.ts";
import { renderCsv } from "../../reports/csv.ts";
import { renderStudent } from "../../reports/html/student.ts";
import { renderJunit } from "../../reports/junit.ts";
import { PLAIN_STYLE } from "../../reports/terminal/layout.ts";
import { renderSummary } from "../../reports/terminal/summary.ts";
import { followedBy, HANG, scripted, sessionWith } from "../../tests/support/scripted.ts";
import { en } from "../../words/en/catalogue.ts";
import { Interrupted } from "../model/solver.ts";
import { check } from "./check.ts";
import { grade, StudentSubmission } from "./grade.ts";
import { merge } from "./merge.ts";
import { regress } from "./regress.ts";

const SUITE = { tests: suiteFor(HDU_RULES, false), groups: GROUPS };
const isLarge = ({ rows, cols }) => rows * cols > 10_000;

async function resultOf(script, settings, traits, options = followedBy()) {
  const [session, submission] = [sessionWith(settings), scripted(script, traits)];
  const { results } = await check(session, [submission], options).finally(() => session.close());
  return { ...results[0], runs: submission.runs };
}

test.each([
  ["hangs", HANG, {}, "INCOMPLETE"],
  ["runs out of memory", { ending: "memory" }, {}, "INCOMPLETE"],
  ["hangs", HANG, { timeLimit: 5 }, "TLE"],
  ["is within 40 s", { seconds: 0.6 }, {}, "AC"],
])("an interpreted program that %s on every large board, with %j and %j, is %s", async (_, what, limits, verdict) => {
  const script = (query) => isLarge(query) && what;
  expect((await resultOf(script, { large: true, ...limits }, { runtime: "interpreted" })).verdict).toBe(verdict);
});

test("a limit that is not held against a program is waited out once", async () => {
  const work = [101, 102, 103].map((rows) => ({
    type: "boards",
    generator: "random",
    seed: "",
    first: 0,
    boards: 1,
    shape: { rows, cols: 100 },
  }));
  const plan = followedBy({ title: "large", work });
  const { runs } = await resultOf((query) => isLarge(query) && HANG, {}, { runtime: "interpreted" }, plan);
  expect(runs.filter(({ seconds }) => seconds === 40)).toHaveLength(1);
});

test("a program whose stage was cut short is not AC", async () => {
  const work = new Array(99).fill(
    SUITE.tests[0].input.map((puzzle) => ({
      ...puzzle,
      board: { ...puzzle.board, cells: puzzle.board.cells.map(() => 4242) },
    })),
  );
  const plan = followedBy({ title: "slow", work });
  expect(await resultOf(({ kind }) => ({ seconds: kind === 4242 ? 5 : 0 }), {}, {}, plan)).toMatchObject({
    verdict: "INCOMPLETE",
    findings: [],
  });
});

test("a hang on a board that the hunt for slowness only passes through is found", async () => {
  expect((await resultOf(({ rows }) => rows === 63 && HANG, { large: true })).verdict).toBe("TLE");
});

test("shards of release 2 that left inputs unchecked do not merge into an AC", async () => {
  const shards = [];
  for (const index of [1, 2]) {
    const report = await check(sessionWith({ shard: { index, count: 2 } }), [scripted(() => {})], followedBy());
    shards.push({ path: "", report });
  }
  expect(merge(lianliankan(), shards).results[0].verdict).toBe("AC");
  shards[1].report.results[0].unchecked = 1;
  expect(merge(lianliankan(), shards).results[0].verdict).toBe("INCOMPLETE");
});

test("every format gives the verdict of the likeliest finding", async () => {
  const submission = scripted(({ kind, rows }) => (kind > 9 ? { ending: "crash" } : { wrong: rows === 3 }));
  const report = await regress(sessionWith(), [submission], SUITE);
  expect([report.results[0].verdict, ...report.results[0].findings.map(({ verdict }) => verdict)]).toEqual([
    "WA",
    "WA",
    "RE",
  ]);
  expect(renderSummary(report, PLAIN_STYLE, boardView)).toMatch(/scripted +WA/);
  expect(renderCsv(report, en)).toContain("scripted,WA");
  expect(renderJunit(report, en, boardView)).toMatch(/<failure message="WA: .*type="WA"/);
});

function handedIn(submission) {
  return Object.assign(
    new StudentSubmission({ name: "li", files: [], builds: [], troubles: [], lost: [] }, sessionWith()),
    {
      open: submission.open,
    },
  );
}

test.each([
  ["always", () => HANG, 0],
  ["on boards of over 20 cells", ({ rows, cols }) => rows * cols > 20 && HANG, 62.6],
])(
  "a student who hangs %s costs at most ten limits, and no group is wholly unchecked",
  async (_name, script, score) => {
    const submission = scripted(script);
    const [result] = (await grade(sessionWith(), [handedIn(submission)], SUITE)).results;
    expect([result.verdict, result.grade.score]).toEqual(["TLE", score]);
    expect(result.grade.groups.map(({ status }) => status)).not.toContain("unchecked");
    expect(submission.runs.reduce((sum, { seconds }) => sum + seconds, 0)).toBeLessThan(10 * 20);
  },
);

test("a student who is interrupted after a finding is INCOMPLETE on the row, the page and the sheet", async () => {
  const submission = scripted(({ rows }) => {
    if (rows === 256) throw new Interrupted();
    return { wrong: rows === 2 };
  });
  const report = await grade(sessionWith(), [handedIn(submission)], SUITE);
  const [result] = report.results;
  expect([result.findings[0].verdict, result.grade.score]).toEqual(["WA", null]);
  expect(renderSummary(report, PLAIN_STYLE, boardView)).toMatch(/li +INCOMPLETE +interrupted/);
  expect(renderStudent(result, report, en, boardView, () => "")).toContain("INCOMPLETE</span> interrupted");
  expect(renderCsv(report, en)).toMatch(/li,,INCOMPLETE,,.*interrupted/);
});

test("regress still finds a wrong answer in a group that has timed out", async () => {
  const cases = [1, 2, 3, 4].map((kind) => ({
    id: `${kind}`,
    name: "",
    input: [sketch(`${kind} ${kind}`, "1 1 1 2")],
  }));
  const submission = scripted(({ kind }) => (kind < 4 ? HANG : { wrong: true }));
  const [{ failedCases, uncheckedCases }] = (await regress(sessionWith(), [submission], { tests: cases })).results;
  expect([failedCases, uncheckedCases]).toEqual([{ 1: "TLE", 2: "TLE", 4: "WA" }, ["3"]]);
});
