import { expect, test } from "vitest";
import { filledBoard, puzzleOf } from "../../problems/lianliankan/puzzle/board.ts";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { readInput } from "../../problems/lianliankan/puzzle/text/read.ts";
import { searchForSlowness } from "../../problems/lianliankan/search/slowness.ts";
import { size } from "../../tests/support/cli.ts";
import { followedBy, HANG, scripted, sessionWith, TO_FIRST_FINDING } from "../../tests/support/scripted.ts";
import { inEnglish } from "../../words/phrase.ts";
import { check } from "../commands/check.ts";
import { regress } from "../commands/regress.ts";
import { shrinkInput } from "../commands/shrink.ts";
import { Judge } from "../judge/judge.ts";
import { survey } from "../judge/survey.ts";
import { batchOf } from "../model/batch.ts";
import { Search } from "./search.ts";
import { Trial } from "./trial.ts";

async function hunted(script, settings = {}, deadline = undefined) {
  const session = sessionWith({ large: true, timeLimit: 20, ...settings });
  const trial = new Trial(
    new Judge(scripted(script).solver, session),
    { name: "solver" },
    { effort: "thorough", worsens: true },
  );
  await searchForSlowness(new Search(trial, deadline));
  await session.close();
  const { growth, unchecked } = trial.tally;
  return { verdicts: trial.faults.findings().map(({ verdict }) => verdict), growth: inEnglish(growth), unchecked };
}

test("a fault on 3 cells is reported before any board that hangs the program is run", async () => {
  const submission = scripted(({ rows, cols }) => (rows * cols > 20 ? HANG : { wrong: cols === 3 }));
  const seen = [];
  const finding = (_solver, found) =>
    void seen.push([size(found).cells, submission.runs.some(({ ending }) => ending === "timeout")]);
  await check(sessionWith(), [submission], { finding });
  expect(seen).toEqual([
    [3, false],
    [expect.any(Number), true],
  ]);
});

test("regress does not call a board minimal that it shrank only once", async () => {
  const input = readInput("4 5\n1 1 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n1\n1 1 1 2\n");
  const submission = scripted(({ rows, cols }) => ({ wrong: rows >= 4 && cols >= 5 }));
  const { results } = await regress(sessionWith(), [submission], {
    tests: [{ id: "a", name: "a", large: false, input }],
  });
  expect(results[0].findings).toMatchObject([{ minimality: { level: "partial" } }]);
});

test.each([
  ["cubic", ({ rows, cols }) => 2e-9 * rows * rows * cols, [["TLE"], "about n³"]],
  ["quadratic", ({ rows, cols }) => 2e-7 * rows * cols, [[], "about n²"]],
  ["linear, but too slow", ({ rows }) => 1e-3 * rows, [["TLE"], "too steep to measure"]],
])("the growth of a program that is %s", async (_name, cost, expected) => {
  const { verdicts, growth } = await hunted((query) => ({ seconds: cost(query) }));
  expect([verdicts, growth]).toEqual(expected);
});

test.each([1, 3])(
  "a program that is fast only on tiny boards gets the run that wraps stamps, in %i shards",
  async (count) => {
    const submission = scripted(({ rows, cols }) => ({ seconds: rows * cols > 20 ? 1e-3 : 0 }));
    for (let index = 1; index <= count; index++)
      await check(sessionWith({ shard: count > 1 ? { index, count } : undefined }), [submission]);
    expect(submission.runs.filter(({ input }) => input.length > 65_536)).toHaveLength(1);
  },
);

test("the long runs go on while the slowest input is confirmed", async () => {
  const submission = scripted(({ rows }) => ({ seconds: rows === 1000 ? 0.5 : 0 }));
  const { run } = submission.solver;
  let longRunStarts = () => {};
  const longRun = new Promise((resolve) => {
    longRunStarts = resolve;
  });
  submission.solver.run = async (batch, limits) => {
    if (batch.cases > 1000) longRunStarts();
    // Without the overlap, this waits for ever.
    if (batch.queries === 49 && batch.input()[0].board.rows === 1000) await longRun;
    return run(batch, limits);
  };
  const plan = followedBy({ title: "long", work: [{ type: "sweep", name: "many-boards" }], late: true });
  const [{ verdict, tried }] = (await check(sessionWith({ large: true }), [submission], plan)).results;
  expect([verdict, tried.at(-1)]).toEqual(["TLE", { what: "long", queries: 5000 }]);
});

test("a hunt for slowness that --duration cuts off counts as unchecked", async () => {
  expect(await hunted(() => {}, {}, 0)).toMatchObject({ verdicts: [], unchecked: 1 });
});

test("a failure on the way to full size is a finding, although full size passes", async () => {
  expect((await hunted(({ rows }) => rows === 63 && { ending: "memory" })).verdicts).toEqual(["MLE"]);
});

test("with --rows, slowness is tried at the largest size that is allowed", async () => {
  const rules = { ...HDU_RULES, rows: [1, 500] };
  expect((await hunted(({ rows }) => rows === 500 && HANG, { rules })).verdicts).toEqual(["TLE"]);
});

test("a slow board in the corpus does not hide a hang on a small one", async () => {
  const corpus = [readInput(`1000 20\n${"1 ".repeat(20_000)}\n1\n1 1 1 2\n`)];
  const submission = scripted(({ rows, cols }) => (rows === 1000 || (rows === 2 && cols === 2)) && HANG);
  const { results } = await check(sessionWith(), [submission], { corpus });
  expect(results[0].findings.map((found) => [found.verdict, size(found).cells])).toEqual([["TLE", 4]]);
});

test("a search that takes 4 s for a query on a small board gets its TLE within the limit and 30 s more", async () => {
  const submission = scripted(({ rows, cols }) => ({ seconds: rows === 12 && cols === 12 ? 4 : 0 }));
  const input = readInput(`12 12\n${"1 ".repeat(144)}\n1\n1 1 1 2\n`);
  const plan = followedBy({ title: "slow", work: [input] });
  const { results } = await check(sessionWith(), [submission], plan);
  expect(results[0].findings.map(({ verdict }) => verdict)).toEqual(["TLE"]);
  expect(submission.runs.reduce((sum, { seconds }) => sum + seconds, 0)).toBeLessThan(50);
});

test("an exponential search gets its TLE on a small board, within the limit and 30 s more", async () => {
  const submission = scripted(({ rows, cols }) => ({ seconds: 1e-8 * 1.5 ** (rows * cols) }));
  const [{ findings }] = (await check(sessionWith(), [submission])).results;
  expect(findings.map(({ verdict, facts }) => [verdict, facts])).toEqual([["TLE", []]]);
  expect(size(findings[0]).cells).toBeLessThan(50);
  expect(submission.runs.reduce((sum, { seconds }) => sum + seconds, 0)).toBeLessThan(50);
});

test("shrink does not make a failure of an input that is only slow", async () => {
  const input = readInput(`6 6\n${"1 ".repeat(36)}\n1\n1 1 1 2\n`);
  const submission = scripted(() => ({ seconds: 4 }));
  expect((await shrinkInput(sessionWith(), submission, input, "-")).results).toMatchObject([{ verdict: "AC" }]);
});

test("probes that hang cost a diagnosis a few short timeouts, and the small ones are still asked", async () => {
  const submission = scripted(({ rows }) => (rows === 9 ? HANG : { wrong: rows === 2 }));
  const [large, small] = [9, 2].map((rows) => puzzleOf(filledBoard(rows, 9, 1), [[0, 1]]));
  const judge = new Judge(submission.solver, sessionWith({ jobs: 1 }));
  const { wrong } = await survey(judge, new Array(500).fill([large, small]).flat(), true);
  expect([wrong.length > 400, (await survey(judge, [large, small], false)).wrong]).toEqual([true, [small]]);
  expect(submission.runs.filter(({ ending }) => ending === "timeout").length).toBe(4);
});

test("--duration goes on past the planned inputs", async () => {
  const interruption = new AbortController();
  const queriesWith = async (settings, progress) => {
    const session = sessionWith(settings, interruption.signal);
    return (await check(session, [scripted(() => {})], { ...followedBy(), progress })).results[0].queries;
  };
  const planned = await queriesWith({});
  const progress = (_solver, _title, queries) => queries > planned && interruption.abort();
  expect(await queriesWith({ duration: 200 }, progress)).toBeGreaterThan(planned);
});

test("a TLE on the slowest input is kept when a long --duration is interrupted", async () => {
  const interruption = new AbortController();
  const submission = scripted(({ rows }) => ({ seconds: rows === 1000 ? 0.5 : 0 }));
  const session = sessionWith({ large: true, duration: 200 }, interruption.signal);
  const progress = (_solver, _title, queries) => queries > 100_000 && interruption.abort();
  const { results } = await check(session, [submission], { ...followedBy(), progress });
  expect(results[0].findings.map(({ verdict }) => verdict)).toEqual(["TLE"]);
});

test("the time of the slowest input does not cut short a stage that runs beside it", async () => {
  const submission = scripted(({ rows }) => ({ seconds: rows === 1000 ? 1.4 : 0 }));
  const work = new Array(20).fill(readInput("1 2\n1 1\n1\n1 1 1 2\n"));
  const plan = followedBy({ title: "long", work, late: true });
  const [{ verdict, tried }] = (await check(sessionWith({ large: true, timeLimit: 100 }), [submission], plan)).results;
  expect([verdict, tried.find(({ what }) => what === "long").queries]).toEqual(["AC", 20]);
});

test("--duration wastes no run on a program that was far quicker on the stage before", async () => {
  const interruption = new AbortController();
  const submission = scripted(({ cols }) => ({ seconds: cols > 3 ? 6e-5 : 0 }));
  const plan = followedBy({ title: "easy", work: [{ type: "sweep", name: "many-queries" }] });
  const progress = (_solver, _title, queries) => queries > 160_000 && interruption.abort();
  await check(sessionWith({ duration: 200 }, interruption.signal), [submission], { ...plan, progress });
  expect(new Set(submission.runs.map(({ ending }) => ending))).toEqual(new Set(["finished"]));
});

test("the cores that a long run leaves idle get spare inputs, and a fault on one of those is reported", async () => {
  const submission = scripted(({ cols }) => ({ wrong: cols === 3 }));
  const session = sessionWith();
  const row = (cols) => () => batchOf(session.problem, [puzzleOf(filledBoard(1, cols, 1), [[0, 1]])]);
  const trial = new Trial(new Judge(submission.solver, session), submission, { effort: "brief" });
  const search = new Search(trial);
  let resolve = () => {};
  const hasSpared = new Promise((spared) => {
    resolve = spared;
  });
  search.spare = { title: "spare", work: [row(2), row(2), () => resolve() ?? row(3)()].values() };
  await search.run({ title: "long", late: true, work: [() => hasSpared.then(row(4))] });
  await session.close();
  expect(trial.tally.tried.list().map(({ what }) => what)).toEqual(["spare", "long"]);
  expect(trial.faults.findings().map((finding) => size(finding).cells)).toEqual([3]);
});

test("a shrink that runs ahead on more cores ends on the same board, and a hang gets the whole limit once", async () => {
  const hangs = async (jobs) => {
    const submission = scripted(({ rows, cols }) => rows > 2 && cols > 3 && HANG, { call() {} });
    const { results } = await check(sessionWith({ jobs }), [submission], TO_FIRST_FINDING);
    const waited = submission.runs.filter(({ ending }) => ending === "timeout").map(({ limit }) => limit);
    return [results[0].findings[0].input, waited.filter((limit) => limit > 1)];
  };
  const [alone, ahead] = [await hangs(1), await hangs(4)];
  expect(alone).toEqual([expect.stringMatching(/^3 4\n/), [20]]);
  expect(ahead).toEqual(alone);
});
