import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { folder, ROOT, SAMPLE_TEXT, size } from "../tests/support/cli.ts";
import { answersOf, checked } from "../tests/support/solving.ts";
import * as library from "./index.ts";
import { pack } from "./plain.ts";

const { assertLink, checkLink, findPath, puzzleArbitrary, readInput, writeInput } = library;

const withBorder = (grid, from, to) => findPath(grid, from, to, { border: true }) !== null;
const blog2Wrong = (grid, from, to) => answersOf("blog2-wrong", [pack({ grid, queries: [{ from, to }] })])[0] === "YES";

test("the exports are these and no more", () => {
  expect(Object.keys(library).sort()).toEqual([
    "assertLink",
    "checkLink",
    "findPath",
    "puzzleArbitrary",
    "readInput",
    "writeInput",
  ]);
});

test("importing the package prints nothing and starts nothing", async () => {
  const script =
    'const before = process.eventNames().length; await import("linkdiff"); await new Promise(setImmediate); console.log(process.eventNames().length - before, process.getActiveResourcesInfo().filter((name) => /Timeout|Process|Message/.test(name)).length);';
  expect(
    await execa(process.execPath, ["--input-type=module", "-e", script], { cwd: ROOT, env: { FORCE_COLOR: "0" } }),
  ).toMatchObject({ stdout: "0 0", stderr: "" });
});

describe("a game's function", () => {
  test("passes under border, async or not, and without it is told that it follows the border rule", async () => {
    expect(await assertLink(async (...args) => withBorder(...args), { border: true })).toBeUndefined();
    await expect(assertLink(withBorder)).rejects.toThrow(
      /\[1\][\s\S]*follows\s+the\s+border\s+rule[\s\S]*withBorder\(\[\[1/,
    );
  });

  test("that forgets a side of the border gets a minimal case", async () => {
    const noTop = (grid, from, to) => {
      const wall = Array(grid[0].length + 2).fill(-1 >>> 1);
      const padded = [wall, ...grid.map((row) => [0, ...row, 0]), wall.map(() => 0)];
      return findPath(padded, { row: from.row + 1, col: from.col + 1 }, { row: to.row + 1, col: to.col + 1 }) !== null;
    };
    const { findings } = await checkLink(noTop, { border: true, maxTile: 99 });
    expect(findings.map((found) => [size(found).cells, found.minimality.level, found.diagnosis.fault])).toEqual([
      [6, "proved", "partial-border"],
    ]);
  });

  test("gets the same findings as the command gives", async () => {
    expect((await checkLink(blog2Wrong)).findings).toEqual((await checked("blog2-wrong")).findings);
  });

  test.each([
    ["threw", /TypeError: .* at library\.test\.ts:\d+/, (grid, from) => grid[from.row - 1].length < 0],
    ["threw", /'no'/, () => Promise.reject("no")],
    ["changed-grid", /grid\[0\]\[0\] was 0 and is now 9/, (grid) => grid[0].fill(9).length < 0],
    ["not-boolean", /it returned null/, (grid, from, to) => findPath(grid, from, to)],
  ])("that misbehaves is a finding in its own words: %s", async (kind, detail, link) => {
    const [finding] = (await checkLink(link)).findings;
    expect([finding.kind, finding.detail, size(finding).cells]).toEqual([kind, expect.stringMatching(detail), 2]);
  });

  test("in a module is stopped when it never returns", async () => {
    const home = folder({ "game.mjs": "export function link() { for (;;); }" });
    const module = pathToFileURL(join(home, "game.mjs"));
    expect((await checkLink({ module, export: "link" }, { timeLimit: 0.2 })).findings).toMatchObject([
      { verdict: "TLE" },
    ]);
    await expect(checkLink({ module })).rejects.toThrow('its export "default" is not a function (it exports: link)');
    await expect(checkLink({ module: join(home, "none.mjs") })).rejects.toThrow("cannot load");
  });
});

test("a module that Node cannot load as it is, is bundled, and a throw keeps its line", async () => {
  const home = folder({
    "kinds.ts": "export enum Kind { Empty }",
    "game.ts":
      'import { Kind } from "./kinds";\n\nexport default (grid: Kind[][]) => {\n  return grid[Kind.Empty - 1].length > 0;\n};',
    "broken.ts": "export const link: = 1;",
  });
  const check = (name) => checkLink({ module: join(home, name) }, { ask: "pairs", rows: 1, cols: 2, maxTile: 1 });
  expect((await check("game.ts")).findings).toMatchObject([{ detail: expect.stringMatching(/ at game\.ts:4$/) }]);
  await expect(check("broken.ts")).rejects.toThrow("broken.ts:1:19");
});

test("findPath gives corners, outside the grid too, and refuses bad arguments by name", () => {
  const [from, to] = [
    { row: 0, col: 0 },
    { row: 0, col: 2 },
  ];
  expect(findPath([[1, 2, 1]], from, to)).toBeNull();
  expect(findPath([[1, 2, 1]], from, to, { border: true })).toEqual([
    from,
    { row: -1, col: 0 },
    { row: -1, col: 2 },
    to,
  ]);
  expect(() => findPath([[1, 2, 1], [0]], from, to)).toThrow("grid[1] has 1 cells");
  expect(() => findPath([[1, 1.5, 1]], from, to)).toThrow("grid[0][1] must be a whole number");
  expect(() => findPath([[1, 1]], from, to)).toThrow("to.col must be");
});

test("the reader and the writer undo each other", () => {
  expect(writeInput(readInput(SAMPLE_TEXT))).toBe(SAMPLE_TEXT);
  expect(() => writeInput([{ grid: [[1, 1]], queries: [] }])).toThrow("0 queries");
});

test("the arbitraries shrink a real fault to near its minimum, and mostly to the minimum", () => {
  const agrees = ({ grid, queries }) =>
    queries.every(({ from, to }) => blog2Wrong(grid, from, to) === (findPath(grid, from, to) !== null));
  const cells = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => {
    const [{ grid, queries }] = fc.check(fc.property(puzzleArbitrary(), agrees), { seed }).counterexample;
    expect(queries.length).toBe(1);
    return grid.flat().length;
  });
  expect(Math.max(...cells)).toBeLessThanOrEqual(12);
  expect(cells.filter((count) => count === 8).length).toBeGreaterThan(5);
});
