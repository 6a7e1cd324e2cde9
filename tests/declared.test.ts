// The commands on a problem that is only a spec.

import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fixture, folder, lacks, linkdiff, program, ROOT, report, size, snapshot } from "./support/cli.ts";

const example = (...path) => join(ROOT, "examples/problems", ...path);
const SPEC = "name: Sum\nn  1 <= n <= 4\na[1..n]  -9 <= a[i] <= 9\nsample input:\n2\n3 4\nsample output:\n7\n";
const summing = (term) =>
  `#include <stdio.h>\nint main() { int n, x, s = 0; scanf("%d", &n); while (n--) scanf("%d", &x), s += ${term}; printf("%d\\n", s); }\n`;
const FILES = { "sum.linkdiff": SPEC, "right.c": summing("x"), "wrong.c": summing("x < 0 ? 0 : x") };
const SUM = ["--problem", "sum.linkdiff", "--against", "right.c"];
const SMALLEST = "1\n-1\n";

describe.skipIf(lacks("gcc", "g++"))("on a declared problem", () => {
  test.each([
    ["blog2-wrong", 10],
    ["blog1-mark-late", 30],
  ])("HDU 1175 as a plain spec breaks the search of %s on at most %i cells", async (name, cells) => {
    const { results, problem } = await report(["check", program(name), "--problem", example("hdu-1175")]);
    const [finding] = results[0].findings;
    expect(problem).toMatchObject({ id: "hdu-1175", guessed: false, spec: expect.stringContaining("repeat until") });
    expect(finding).toMatchObject({ verdict: "WA", expected: ["YES"], actual: ["NO"], assumed: [] });
    expect([size(finding).cells <= cells, size(finding).highestKind]).toEqual([true, 1]);
  });

  test.each([
    ["hdu-1728", /\n {2}k = 1 {2}x1 = .*\[\.\]/],
    ["poj-1101", /Pair 1: impossible\.\n +\^{11}\n/],
    ["cf-793b", /g {2}1 {2}2.*S/s],
    ["task-order", /checker\.cpp refuses its output.* → /s],
    ["anagrams", /s = "a".*right on each of these cases alone/s],
    ["nearest-fence", /px = 0\.\d\d/],
  ])("the wrong program of the example %s is found, and its input is drawn", async (name, shown) => {
    const { stdout } = await linkdiff(["check", "wrong.cpp", "--no-corpus"], { cwd: example(name) });
    expect(stdout).toMatch(/^WA {2}wrong\.cpp/m);
    expect(stdout).toMatch(shown);
  });

  test("every format shows the finding, and the corpus keeps it for this problem alone", async () => {
    const cwd = folder({ ...FILES, "other.linkdiff": SPEC.replace("Sum", "<b>Other") });
    const files = ["--html", "r.html", "--junit", "r.xml", "--csv", "r.csv"];
    const { stdout, exitCode } = await linkdiff(["check", "wrong.c", ...SUM, ...files], { cwd });
    const read = (path) => readFileSync(join(cwd, path), "utf8");
    expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/^wrong\.c fails, .* 1 \/ -1\n.*^WA /ms)]);
    for (const text of [stdout, read("r.html"), read("r.xml")])
      expect(text).toMatch(/where right\.c prints.*-1.*1\n-1\n/s);
    expect(read("r.csv")).toContain("wrong.c,WA");
    const saved = /Saved as +(\S+)/.exec(stdout)[1];
    expect([read(saved), read(saved.replace(/in$/, "ans"))]).toEqual([SMALLEST, "-1\n"]);

    const fromCorpus = async (...args) => {
      const { cases, notes } = await report(["regress", "--no-large", ...args], { cwd });
      return [cases.filter(({ name }) => name.startsWith("corpus/")).length, notes.length];
    };
    writeFileSync(join(cwd, saved), "3\n-1 -2 -3\n");
    expect(await fromCorpus("right.c", ...SUM)).toEqual([1, 1]);
    expect(await fromCorpus("right.c", ...SUM.with(1, "other.linkdiff"), "--html", "r.html")).toEqual([0, 1]);
    expect(await fromCorpus("reference")).toEqual([0, 1]);
    expect(read("r.html")).not.toContain("<b>Other");
  });

  test("a baseline shows a regression, and serves no other problem", async () => {
    const cwd = folder({ ...FILES, "my.c": FILES["right.c"] });
    const regress = (...args) => linkdiff(["regress", ...args, "--baseline", "b.json"], { cwd });
    expect((await regress("my.c", ...SUM, "--update-baseline")).exitCode).toBe(0);
    writeFileSync(join(cwd, "my.c"), FILES["wrong.c"]);
    expect(await regress("my.c", ...SUM, "--html", "r.html")).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining("1 regression"),
    });
    expect(readFileSync(join(cwd, "r.html"), "utf8")).toContain("It fails on this input.");
    const before = snapshot(cwd);
    expect((await regress("reference", "--update-baseline")).stderr).toContain('a baseline for the problem "sum"');
    expect(snapshot(cwd)).toEqual(before);
  });

  test("what format 1 stored opens whole: spec, corpus, baseline and report", async () => {
    const cwd = folder();
    cpSync(fixture("formats/v1-declared"), cwd, { recursive: true });
    const { cases, changes } = await report(
      ["regress", "wrong.c", "--corpus", "corpus", "--baseline", "baseline.json"],
      { cwd },
    );
    expect([cases.filter(({ name }) => name.startsWith("corpus/")).length, changes]).toMatchObject([
      1,
      [{ status: "unchanged", broken: [] }],
    ]);
    const { phrases: _phrases, ...stored } = JSON.parse(readFileSync(join(cwd, "report.json"), "utf8"));
    expect(await report(["merge", "report.json"], { cwd })).toMatchObject(stored);
  });

  test("shards merge into the whole, in either language", async () => {
    const cwd = folder(FILES);
    for (const index of [1, 2]) {
      const { stdout } = await linkdiff(["check", "wrong.c", ...SUM, "--shard", `${index}/2`, "--json"], { cwd });
      writeFileSync(join(cwd, `${index}.json`), stdout);
    }
    const { stdout, exitCode } = await linkdiff(["merge", "1.json", "2.json", "--lang", "zh"], { cwd });
    expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/^WA.*而 right\.c 输出的是 "-1".*\n1\n-1\n/s)]);
  });

  test("a folder gives the reference and the tests, and its spec is used where it lies", async () => {
    const cwd = folder({
      "problem.linkdiff": SPEC,
      "reference.c": summing("x"),
      "wrong.c": FILES["wrong.c"],
      "t/1.in": "3\n5 -8 1\n",
      "t/1.ans": "-2\n",
    });
    const shrunk = await report(["shrink", "wrong.c", "t/1.in"], { cwd });
    expect([shrunk.results[0].findings[0].input, shrunk.notes]).toEqual([
      SMALLEST,
      [expect.stringContaining("in this folder")],
    ]);
    const { stdout: input } = await linkdiff(["generate", "--seed", "4"], { cwd });
    expect((await linkdiff(["validate", "-"], { cwd, input })).exitCode).toBe(0);
    const [, ...values] = input.trim().split(/\s+/).map(Number);
    expect((await linkdiff(["solve"], { cwd, input })).stdout).toBe(`${values.reduce((a, b) => a + b)}\n`);
    expect(
      (await linkdiff(["check", "reference.c", "--problem", ".", "--against", "wrong.c"], { cwd })).stderr,
    ).toMatch(/wrong\.c cannot be the reference, as it fails t.1\.in/);
  });

  test.each([
    [["check", "reference", "--checker", "right.c"], "--checker is for a problem of your own"],
    [["check", "right.c", ...SUM.with(3, "off.c")], 'fails the sample on line 5 of sum.linkdiff. It prints "9" where'],
    [["check", "right.c", ...SUM, "--turns", "3"], "--turns is for HDU 1175 alone"],
    [["check", "reference", ...SUM], "cannot read reference"],
    [["check", "right.c", ...SUM.with(1, "bad.linkdiff")], "bad.linkdiff:6: a[2] is 44, which breaks -9 <= a[i] <= 9"],
    [["check", "wrong.c", ...SUM, "--checker", "lax.c"], "accepts an output that is nonsense"],
    [["check", "right.c", ...SUM, "--html", "sum.linkdiff"], "is an input of this command"],
    [["shrink", "wrong.c", "off.c", ...SUM], 'off.c:1: n should be a whole number, but is "#include"'],
    [["prove", "wrong.c", "--max-cells", "2", ...SUM], "prove works only on HDU 1175"],
  ])("%j is refused", async (args, words) => {
    const others = {
      "lax.c": "int main() {}",
      "off.c": summing("x + 1"),
      "bad.linkdiff": SPEC.replace("3 4", "3 44"),
    };
    const { stderr, exitCode } = await linkdiff(args, { cwd: folder({ ...FILES, ...others }) });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
  });

  test.skipIf(lacks("bwrap"))("a program cannot read the problem's answers", async () => {
    const cwd = folder(FILES);
    const peek = `x + !fopen("${join(cwd, "sum.linkdiff")}", "r")`;
    writeFileSync(join(cwd, "peeks.c"), summing(peek));
    expect((await report(["check", "peeks.c", ...SUM, "--sandbox", "required"], { cwd })).results[0].verdict).toBe(
      "WA",
    );
  });

  test("--watch runs again when the spec is saved", async () => {
    const cwd = folder({ ...FILES, "sum.linkdiff": "n  1 <= n" });
    const watcher = linkdiff(["check", "wrong.c", ...SUM, "--watch"], { cwd });
    const until = async (stream, words) => {
      for (let text = ""; !text.includes(words); ) text += await once(stream, "data");
    };
    await until(watcher.stderr, "Watching");
    writeFileSync(join(cwd, "sum.linkdiff"), SPEC);
    await until(watcher.stdout, SMALLEST);
    watcher.kill("SIGINT");
    expect(await watcher).toMatchObject({
      exitCode: 130,
      stderr: expect.stringContaining("sum.linkdiff:1:1: expected an upper bound"),
    });
  });
});
