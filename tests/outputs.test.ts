// What is written, and what is never lost.
import { cpSync, existsSync, linkSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Interrupted } from "../harness/model/solver.ts";
import { writeFolder } from "../harness/store/write-folder.ts";
import { fixture, folder, linkdiff, POST_EXAMPLE, QUICK, snapshot } from "./support/cli.ts";
import { zip } from "./support/zip.ts";

const RENDER = ["merge", fixture("formats/v1/report.json")];

test.each([
  ["regress --csv a.cpp b.cpp", "a.cpp is not a grade sheet"],
  ["check b.cpp --html mine.html", "mine.html is not a page"],
  ["regress b.cpp --junit mine.xml", "mine.xml is not a JUnit report"],
  ["--csv a.cpp", "a.cpp is not a grade sheet"],
  ["fix a.cpp --output b.cpp", "b.cpp is not a mended copy"],
  ["fix a.cpp --output twin.cpp", "twin.cpp is an input"],
  ["check empty.cpp --csv ./empty.cpp", "empty.cpp is an input"],
  ["check a.cpp --against empty.cpp --html empty.cpp", "empty.cpp is an input"],
  ["check a.cpp --html out --csv out", "out is already where a page goes"],
  ["regress a.cpp --update-baseline --csv linkdiff-baseline.json", "already where a grade sheet goes"],
  ["grade class --out site --sandbox off", "index.html is not a page"],
  ["grade class --out marks --sandbox off", "li.html is not a page"],
  ["export corpus --corpus corpus --format flat --force", "lies in the corpus"],
])("%s is refused, and changes nothing", async (words, message) => {
  const cwd = folder({
    ...{ "a.cpp": "int main() {}", "b.cpp": "int main() { }", "empty.cpp": "", "class/li.cpp": "" },
    ...{ "mine.html": "<!doctype html>", "mine.xml": "<?xml?>", "site/index.html": "<p>", "corpus/1.in": POST_EXAMPLE },
    "marks/students/li.html": "<p>",
  });
  linkSync(join(cwd, "a.cpp"), join(cwd, "twin.cpp"));
  const before = snapshot(cwd);
  const { exitCode, stderr } = await linkdiff(words.split(" "), { cwd });
  expect([exitCode, stderr, snapshot(cwd)]).toEqual([2, expect.stringContaining(message), before]);
});

test("a report replaces an earlier one of its own sort, and of no other", async () => {
  const cwd = folder();
  const files = ["--html", "h", "--junit", "j", "--csv", "c"];
  await linkdiff([...RENDER, ...files], { cwd });
  expect((await linkdiff(["regress", "oracle", ...QUICK, ...files], { cwd })).exitCode).toBe(0);
  expect(Object.values(snapshot(cwd))).toEqual(new Array(3).fill(expect.stringContaining("oracle")));
  expect((await linkdiff([...RENDER, "--csv", "h"], { cwd })).stderr).toContain("h is not a grade sheet");
});

describe("a folder", () => {
  const BEFORE = { "a.txt": "old", "stale.txt": "old", "sub/mine.txt": "mine" };
  const text = (path) => [path, () => "new"];

  test("gets its new files and loses its stale ones together", async () => {
    const root = folder(BEFORE);
    await writeFolder(root, ["a.txt", "sub/b.txt"].map(text), ["stale.txt"]);
    expect(snapshot(root)).toEqual({ "a.txt": "new", sub: null, "sub/b.txt": "new", "sub/mine.txt": "mine" });
  });

  test.each([
    ["a file cannot be made", ["b.txt", () => Promise.reject(new Error("no room"))], "no room"],
    ["a file cannot be moved into place", text("link/b.txt"), "b.txt cannot be replaced"],
    ["a folder is in a file's place", text("sub"), "sub is a folder"],
  ])("is left as it was if %s", async (_name, last, message) => {
    const root = folder(BEFORE);
    const before = snapshot(root);
    symlinkSync("nowhere", join(root, "link"));
    await expect(writeFolder(root, [text("a.txt"), last], ["stale.txt"])).rejects.toThrow(message);
    rmSync(join(root, "link"));
    expect(snapshot(root)).toEqual(before);
  });

  test.each([".", "new"])("%s is left as it was by an interruption", async (name) => {
    const [root, interruption] = [folder(BEFORE), new AbortController()];
    const before = snapshot(root);
    const files = [text("a.txt"), ["b.txt", () => interruption.abort() ?? "new"]];
    await expect(writeFolder(join(root, name), files, [], interruption.signal)).rejects.toThrow(Interrupted);
    expect(snapshot(root)).toEqual(before);
  });
});

describe("export --force over a longer export", () => {
  const pairOf = (kind) => `1 2\n${kind} ${kind}\n1\n1 1 1 2\n0 0\n`;
  const CORPUS = {
    "corpus/a.in": pairOf(4001),
    "corpus/b.in": pairOf(4002),
    "corpus/c.in": "1 3\n7 8 7\n1\n1 1 1 3\n",
  };
  const exporter = (cwd, format) => (target, words, env) =>
    linkdiff(["export", target, "--format", format, "--no-large", ...words.split(" ")], { cwd, env });

  test.each([
    ["flat", "99", {}],
    ["icpc", "data/secret/099-corpus-of-mine", { LINKDIFF_CACHE: folder() }],
  ])("leaves just a new %s export, and the user's own files", async (format, own, elsewhere) => {
    const cwd = folder(CORPUS);
    const run = exporter(cwd, format);
    await Promise.all([run("out", "--corpus corpus --border", elsewhere), run("fresh", "--no-corpus")]);
    const mine = { "notes.txt": "mine", [`${own}.in`]: pairOf(5), [`${own}.ans`]: "YES\n" };
    for (const [path, text] of Object.entries(mine)) writeFileSync(join(cwd, "out", path), text);
    expect((await run("out", "--no-corpus --force")).exitCode).toBe(0);
    expect(snapshot(join(cwd, "out"))).toEqual({ ...snapshot(join(cwd, "fresh")), ...mine });
  });

  test("keeps a further test that the user has changed", async () => {
    const cwd = folder(CORPUS);
    await exporter(cwd, "oj")("out", "--corpus corpus");
    const corpusTests = () => readdirSync(join(cwd, "out/test")).filter((name) => name.includes("corpus"));
    const [input, answers] = corpusTests();
    writeFileSync(join(cwd, "out/test", input), pairOf(5));
    await exporter(cwd, "oj")("out", "--no-corpus --force");
    expect(corpusTests()).toEqual([input, answers]);
  });

  test("is refused if a test that may be the user's would stay with wrong answers", async () => {
    const cwd = folder({ "out/99.in": CORPUS["corpus/c.in"], "out/99.out": "YES\n" });
    const { exitCode, stderr } = await exporter(cwd, "flat")("out", "--force");
    expect([exitCode, readdirSync(join(cwd, "out"))]).toEqual([2, ["99.in", "99.out"]]);
    expect(stderr).toMatch(/99\.out would stay .*should be NO/);
  });
});

describe("a second grade", () => {
  const GRADE = ["grade", "class", "--no-large", "--sandbox", "off", "--out", "out", "--junit", "out/r.xml"];
  const CLASS = { "class/a & b.txt": "", "class/li.txt": "", "class/wu.txt": "" };

  test("removes the page of a student who has gone, but not of one who is left out, and no file of the teacher's", async () => {
    const cwd = folder(CLASS);
    await linkdiff(GRADE, { cwd });
    const pages = join(cwd, "out/students");
    cpSync(join(pages, "a & b.html"), join(pages, "week 1.html"));
    writeFileSync(join(pages, "notes.html"), "<title>notes</title>");
    rmSync(join(cwd, "class/a & b.txt"));
    await linkdiff([...GRADE, "--exclude", "wu.*"], { cwd });
    expect(readdirSync(pages)).toEqual(["li.html", "notes.html", "week 1.html", "wu.html"]);
  });

  test("is refused if the teacher has saved a workbook of their own in its place", async () => {
    const workbook = await zip({ "[Content_Types].xml": "", "xl/workbook.xml": "", "docProps/app.xml": "" });
    const cwd = folder({ ...CLASS, "out/grades.xlsx": workbook });
    const { exitCode, stderr } = await linkdiff(GRADE, { cwd });
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringContaining("grades.xlsx is not a workbook as linkdiff wrote it"),
    ]);
  });

  test("in a shard keeps the whole sheet, and the pages of the other shards", async () => {
    const cwd = folder(CLASS);
    await linkdiff(GRADE, { cwd });
    const before = snapshot(join(cwd, "out"));
    await linkdiff([...GRADE.slice(0, -2), "--shard", "1/2"], { cwd });
    expect(snapshot(join(cwd, "out"))).toEqual(before);
  });

  test("that is interrupted keeps the finished marks", async () => {
    const cwd = folder(CLASS);
    await linkdiff(GRADE, { cwd });
    const before = snapshot(join(cwd, "out"));
    writeFileSync(
      join(cwd, "class/li.js"),
      `require("fs").writeFileSync(${JSON.stringify(join(cwd, "began"))}, ""); for (;;);`,
    );
    const running = linkdiff(GRADE, { cwd });
    await expect.poll(() => existsSync(join(cwd, "began")), { timeout: 120_000 }).toBe(true);
    running.kill("SIGINT");
    const { exitCode, stdout } = await running;
    expect([exitCode, snapshot(join(cwd, "out"))]).toEqual([130, before]);
    expect(stdout).toMatch(/li +INCOMPLETE[\s\S]*so out is left as the last one wrote it/);
  });
});
