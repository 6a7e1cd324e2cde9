import { describe, expect, test } from "vitest";
import { mapKinds } from "../../problems/lianliankan/puzzle/board.ts";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { readInput } from "../../problems/lianliankan/puzzle/text/read.ts";
import { compareSolvers } from "../../problems/lianliankan/search/compare.ts";
import { findBuiltIn } from "../../solvers/registry.ts";
import { onChangedBoard } from "../../solvers/zoo/changes.ts";
import { ZOO } from "../../solvers/zoo/registry.ts";
import { size } from "../../tests/support/cli.ts";
import { TO_FIRST_FINDING } from "../../tests/support/scripted.ts";
import { answersOf, checked, runOf } from "../../tests/support/solving.ts";
import { check } from "./check.ts";

const toFirstFinding = (session, submissions) => check(session, submissions, TO_FIRST_FINDING);

/** Cells, queries and the highest kind, for the faults that no proof reaches. */
const THRESHOLDS = {
  "reads-one-character": [2, 1, 10],
  "kinds-in-a-byte": [2, 1, 256],
  "kinds-in-a-short": [2, 1, 65_536],
  "kinds-as-floats": [2, 1, 2 ** 24 + 1],
  "restores-goal-from-a-byte": [2, 2, 128],
  "indexes-by-kind": [2, 1, 1010],
  "removes-linked-pair": [2, 2, 1],
  "keeps-found-flag": [3, 2, 1],
  "first-board-only": [4, 2, 0],
  "stamp-in-a-byte": [12, 256, 1],
  "small-table": [101, 1, 0],
  "overruns-last-row": [1000, 1, 1],
  "coordinates-in-a-byte": [256, 1, 1],
  "short-reach": [502, 1, 1],
};

describe.each(ZOO.filter(({ family }) => family !== "slow"))("$name", ({ name, family }) => {
  test("is found once, really fails, is minimal and is diagnosed as itself", async () => {
    const { findings } = await checked(name, { large: family === "size" }, family === "size" ? toFirstFinding : check);
    expect(findings.map(({ diagnosis }) => diagnosis?.fault)).toEqual([name]);
    const [finding] = findings;
    const input = readInput(finding.input);
    expect(finding.expected).toEqual(answersOf("oracle", input));
    expect(runOf(name, input).ending === "crash" || answersOf(name, input).join() !== finding.expected.join()).toBe(
      true,
    );
    const { cells, queries, highestKind } = size(finding);
    if (THRESHOLDS[name]) expect([cells, queries, highestKind]).toEqual(THRESHOLDS[name]);
    expect(finding.minimality.level).toBe(["search", "ends", "output"].includes(family) ? "proved" : "local");
  });
});

test("a search that is right but cubic gets a TLE on one large board, with its growth", async () => {
  const { findings, performance } = await checked("unpruned-depth-first", { large: true, timeLimit: 2 });
  expect(findings).toMatchObject([
    { verdict: "TLE", minimality: { level: "partial" }, message: expect.stringContaining("not a wrong answer") },
  ]);
  expect([readInput(findings[0].input).length, performance.growth]).toEqual([1, "about n³"]);
});

test("a right solver gets no finding, and its AC says what was tried", async () => {
  const { verdict, queries, tried } = await checked("reference", { large: true });
  expect(verdict).toBe("AC");
  expect(tried.reduce((sum, stage) => sum + stage.queries, 0)).toBe(queries);
  expect(tried.map(({ what }) => what)).toContainEqual(expect.stringContaining("up to 1000×999"));
});

test("three faults in one solver give three findings, smallest first", async () => {
  const start = (setup) => {
    const search = findBuiltIn("blog2-wrong").start(setup);
    const table = findBuiltIn("small-table").start(setup);
    return (board) => table(board) && search(mapKinds(board, (kind) => kind & 0xff));
  };
  const { findings } = await checked({ name: "three", start });
  expect(findings.map((finding) => [finding.signature, size(finding).cells])).toEqual([
    ["values", 2],
    ["false-no", 8],
    ["size", 101],
  ]);
});

test("a rare fault waits until an ordinary one is mended, unless there is a duration to spend", async () => {
  const start = (setup) => {
    const [search, rare] = ["blog2-wrong", "reference"].map((name) => findBuiltIn(name).start(setup));
    return (board) => (board.cols === 777 ? rare(mapKinds(board, () => 0)) : search(board));
  };
  const brief = await checked({ name: "two", start });
  expect(brief.findings.map(({ signature }) => signature)).toEqual(["false-no"]);
  expect(brief.notes).toEqual([expect.stringContaining("rare faults were not looked for")]);
  const isSized = ({ signature }) => signature === "size";
  const toSize = (session, submissions) => check(session, submissions, { trial: { stopsAt: isSized } });
  const long = await checked({ name: "two", start }, { duration: 250 }, toSize);
  expect([long.findings.map((finding) => size(finding).cells), long.notes]).toEqual([[8, 777], []]);
});

test("a fault that the zoo lacks gets facts and no name", async () => {
  const start = (setup) =>
    onChangedBoard(setup, (board) =>
      board.cols === 5 ? { ...board, cells: board.cells.with(2, board.cells[2] || 7) } : board,
    );
  const [finding] = (await checked({ name: "novel", start })).findings;
  expect(finding).toMatchObject({
    diagnosis: null,
    facts: expect.arrayContaining(["When the board's rows are made its columns, it passes."]),
  });
});

test("the diagnosis gives the direction order, and the cell where a worse route came first", async () => {
  const [{ diagnosis, trace }] = (await checked("blog2-wrong")).findings;
  expect(diagnosis.summary).toMatch(/marks a cell on first visit \(order R D U L\b.*\)\. .* 5,000 of 5,000 queries/);
  expect(trace.collision.rival.at(-1)).toEqual(trace.collision.cell);
  expect(trace.steps[trace.wrongStep]).toMatchObject({ ...trace.collision.cell, taken: false });
});

test.each([
  [{ turns: 4 }, "with --turns 2|without --turns"],
  [{ border: true }, "without --border"],
  [{ turns: 0, border: true }, "without --turns and without --border"],
])("under %j, a solver that keeps the judge's rules is told which option to change", async (change, advice) => {
  const rules = { ...HDU_RULES, ...change };
  expect((await checked("reference", { rules }, compareSolvers)).verdict).toBe("AC");
  const { findings } = await checked("blog1-min-turns", { rules }, compareSolvers);
  expect(findings.map(({ diagnosis }) => diagnosis.summary)).toEqual([expect.stringMatching(advice)]);
});

test("--same-cell puts a tile and itself under test", async () => {
  const judged = (sameCell) => checked("blog1-min-turns", { rules: { ...HDU_RULES, sameCell } }, compareSolvers);
  expect((await judged("yes")).verdict).toBe("AC");
  expect((await judged("no")).findings.map(({ input }) => input)).toEqual(["1 1\n1\n1\n1 1 1 1\n0 0\n"]);
});
