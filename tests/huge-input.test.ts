import { truncateSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { describe, expect, test } from "vitest";
import { fixture, folder, linkdiff, POST_EXAMPLE, QUICK, report } from "./support/cli.ts";

const heap = (mb) => ({ NODE_OPTIONS: `--max-old-space-size=${mb}` });
const board = (queries) => `1 2\n1 1\n${queries}\n${"1 1 1 2\n".repeat(queries)}`;
const fullBoard = (queries) => `1000 999\n${`${"0 ".repeat(998)}0\n`.repeat(1000)}${board(queries).slice(8)}`;

function endless(text) {
  return new Readable({
    read() {
      this.push(text.repeat(1 << 16));
    },
  });
}

/** A folder in which `name` has this size, and takes no room on the disk. */
function withSparse(name, mb, files = {}) {
  const cwd = folder({ ...files, [name]: "" });
  truncateSync(join(cwd, name), mb * 2 ** 20);
  return cwd;
}

describe("within a heap that could not hold the input", () => {
  const env = heap(32);

  test("solve answers one long line", async () => {
    const { stdout } = await linkdiff(["solve"], { env, input: fullBoard(1).replaceAll("\n", " ").repeat(5) });
    expect(stdout).toBe("NO\n".repeat(5));
  });

  test("solve answers very many queries on one board", async () => {
    const { stdout } = await linkdiff(["solve"], { env, input: board(600_000) });
    expect([stdout.length, stdout.replaceAll("YES\n", "")]).toEqual([4 * 600_000, ""]);
  });

  test("validate counts very many different departures", async () => {
    const input = Array.from({ length: 300_000 }, (_, at) => `title ${at}\n`).join("") + POST_EXAMPLE;
    expect((await linkdiff(["validate", "-"], { env, input })).stdout).toMatch(/:1001: .*on 298,999 more lines\)\n$/);
  });

  test.each(["1", " ", "\0"])("an endless run of %j is refused", async (character) => {
    const { stderr, exitCode } = await linkdiff(["solve"], { env, input: endless(character) });
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/standard input:1: .* limit of 100,000 characters/)]);
  });

  test("audit counts the answers of a long file", async () => {
    const cwd = folder({ "a.in": POST_EXAMPLE, "a.ans": "YES ".repeat(3_000_000) });
    const { wrongAnswers } = await report(["audit", ".", "reference", ...QUICK], { cwd, env: heap(64) });
    expect(wrongAnswers).toEqual([{ file: "a.ans", problem: "it has 3,000,000 answers for 1 query" }]);
  });

  test("merge names the first of very many wrong values", async () => {
    const cwd = folder({ "a.json": `{"format":1,"results":[${"{},".repeat(100_000)}{}]}` });
    expect((await linkdiff(["merge", "a.json"], { cwd, env })).stderr).toMatch(
      /^linkdiff: a.json is not a valid report/,
    );
  });
});

describe("a file that must be held whole is refused", () => {
  test.each([
    ["shrink reference big", 128],
    ["solve --solver blog2-wrong big", 128],
    ["merge big", 512],
    ["regress reference --baseline big", 512],
  ])("by %s, above %i MB", async (command, mb) => {
    const { stderr, exitCode } = await linkdiff(command.split(" "), { cwd: withSparse("big", mb + 1) });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(`big: it is over the limit of ${mb} MB`)]);
  });

  test("in an audit and in the corpus, which go on without it", async () => {
    const cwd = withSparse("big.in", 129);
    const { invalid, notes } = await report(["audit", ".", "reference", "--no-large", "--corpus", "."], { cwd });
    const refusal = expect.stringContaining("big.in: it is over the limit of 128 MB");
    expect(invalid).toEqual([{ file: "big.in", problems: [refusal] }]);
    expect(notes).toContainEqual(refusal);
  });

  test("when the copies of its board would be too large", async () => {
    const { stderr } = await linkdiff(["shrink", "reference", "-"], { input: fullBoard(49 * 68) });
    expect(stderr).toContain("standard input is over the limit of 67,108,864 cells");
  });

  test("when an input in a report has too many queries", async () => {
    const { exitCode: _, ...whole } = await report(["merge", fixture("formats/v1/report.json")]);
    whole.results.find(({ findings }) => findings.length > 0).findings[0].input = board(2_000_000);
    const cwd = folder({ "a.json": JSON.stringify(whole) });
    const { stderr } = await linkdiff(["merge", "a.json"], { cwd, env: heap(128) });
    expect(stderr).toMatch(/a.json, an input of .* is over the limit of 2,000,000 boards and queries/);
  });

  test("when its JSON has too many values", async () => {
    const cwd = folder({ "a.json": "[".repeat(30_000_001) });
    const { stderr } = await linkdiff(["merge", "a.json"], { cwd, env: heap(256) });
    expect(stderr).toContain("a.json: it is over the limit of 30,000,000 values");
  });
});
