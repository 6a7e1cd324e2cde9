// The installed package under Wine, with Windows's Node and a GCC about as old as that of Dev-C++.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import {
  fixture,
  folder,
  LEAST_INPUT,
  lacks,
  limitFor,
  linkdiff,
  QUICK,
  ROOT,
  SAMPLE_ANSWERS,
  SAMPLE_TEXT,
  sidesUpTo,
  size,
  testTool,
} from "./support/cli.ts";
import { failsWhen, LINK, RIGHT } from "./support/programs.ts";
import { withSlips } from "./support/slips.ts";
import { startWindows } from "./support/wine.ts";

const submission = (path) => readFileSync(fixture("submissions", path), "utf8").replace('#include "../link.h"', LINK);
// Wine loses the status of a real overflow.
const OVERFLOWS = "#include <windows.h>\nint main(void) { RaiseException(EXCEPTION_STACK_OVERFLOW, 0, 0, NULL); }";
// Both give up by themselves should the test fail.
const LINGERS = `#include <process.h>
#include <windows.h>
int main(int count, char **words) {
  wchar_t self[999];
  GetModuleFileNameW(NULL, self, 999);
  if (count == 1) _wspawnl(P_DETACH, self, L"program.exe", L"child", NULL);
  Sleep(120000);
}`;

const windows = lacks("wine", "gcc") || !existsSync(testTool("windows")) ? undefined : await startWindows();

describe.skipIf(!windows)("on Windows", () => {
  afterAll(() => windows.stop());
  const noneLeft = () => vi.waitFor(() => expect(windows.running()).toEqual([]), { timeout: 30_000, interval: 100 });
  afterEach(noneLeft);

  async function report(args, options) {
    const { stdout, stderr, exitCode } = await windows.linkdiff([...args, "--json"], options);
    if (!stdout) throw new Error(`no report: ${stderr}`);
    return { ...JSON.parse(stdout), exitCode };
  }

  const onInput = async (input, name, text, ...more) => {
    const cwd = folder({ [name]: text, "given.in": input });
    return (await report(["shrink", name, "given.in", "--no-corpus", ...more], { cwd })).results[0];
  };

  test("a wrong program gets its minimum, from a path with a space and Chinese", async () => {
    const cwd = folder({ "我的 代码/连连看.cpp": readFileSync(join(ROOT, "examples/contestant/solution.cpp")) });
    const { results, exitCode } = await report(["check", "我的 代码\\连连看.cpp", ...QUICK], { cwd });
    expect([
      exitCode,
      ...results[0].findings.map((found) => [found.verdict, found.diagnosis.fault, size(found).cells]),
    ]).toEqual([1, ["WA", "drops-ties", 8]]);
  });

  test.each([
    // Wine reports almost no CPU time, so this TLE comes from the limit on waiting.
    ["hang.c", submission("verdicts/hang.c").replace("n >= 5 && m >= 2", "1"), "TLE", ""],
    ["hog.c", submission("verdicts/hog.c"), "MLE", "more than 64 MB"],
    ["crash.c", submission("verdicts/crash.c"), "RE", "0xC0000005"],
    ["overflow.c", OVERFLOWS, "RE", "0xC00000FD"],
    ["ce.cpp", submission("verdicts/ce.cpp"), "CE", "ce.cpp:1:21: error"],
  ])("%s gets its verdict", async (name, text, verdict, words) => {
    const { findings } = await onInput(
      verdict === "TLE" ? LEAST_INPUT : SAMPLE_TEXT,
      name,
      text,
      ...limitFor(verdict, 0.5),
      "--memory-limit",
      "64",
    );
    expect(findings.map((found) => [found.verdict, `${found.message} ${found.detail}`])).toEqual([
      [verdict, expect.stringContaining(words)],
    ]);
  });

  test.each(["innocent/recurses-deep.c", "dialects/visual-studio.cpp"])(
    "%s is right, and its CRLF earns no note",
    async (path) => {
      const { verdict, reason, notes } = await onInput(SAMPLE_TEXT, path, submission(path));
      expect([reason ?? verdict, ...notes.filter((note) => note.includes("strict judge"))]).toEqual(["AC"]);
    },
  );

  test("an .exe, a command and TypeScript all run", async () => {
    const cwd = folder({
      "a.c": RIGHT,
      "sample.in": SAMPLE_TEXT,
      "a.ts": `const text: string = ${JSON.stringify(SAMPLE_ANSWERS)}; process.stdout.write(text);`,
    });
    await windows.gcc(["a.c", "-o", "a b.exe"], cwd);
    for (const args of [
      ["--solver", "a b.exe"],
      ["--run", '"./a b" && exit 0'],
      ["--solver", "a.ts"],
    ])
      expect(await windows.linkdiff(["solve", "sample.in", ...args], { cwd })).toMatchObject({
        stdout: SAMPLE_ANSWERS,
      });
  });

  test("fix mends a program", async () => {
    const slip = ["x != ex && y != ey", "(x != ex || y != ey)"];
    const cwd = folder({ "a.cpp": withSlips("search.cpp", slip).replaceAll("\n", "\r\n") });
    const { results } = await report(["fix", "a.cpp", ...QUICK, ...sidesUpTo(9), "--output", "b.cpp"], { cwd });
    expect(results[0].mend.patches[0]).toMatchObject({ complete: true });
    expect(readFileSync(join(cwd, "b.cpp"), "utf8")).toContain("(x != ex && y != ey)");
  });

  test("a statement in GBK and a friend's program give the smallest input, its line and a patch", async () => {
    const example = (name) =>
      readFileSync(join(ROOT, "examples/problems/anagrams", name), "utf8").replaceAll("\n", "\r\n");
    const cwd = folder({
      "第 1 题/题面.md": iconv.encode(`# 字母重排\r\n${example("statement.md")}`, "gbk"),
      "第 1 题/标程.cpp": example("reference.cpp"),
      "my.cpp": example("wrong.cpp"),
    });
    const problem = ["--problem", "第 1 题\\题面.md", "--against", "第 1 题\\标程.cpp"];
    const [{ findings, mend }] = (await report(["fix", "my.cpp", ...problem, ...QUICK], { cwd })).results;
    expect([findings[0].input, mend.suspects[0].line]).toEqual(["1\na\n1\na\n", 12]);
    expect(mend.patches[0]).toMatchObject({ complete: true, diff: expect.stringContaining("seen.clear()") });
  });

  test("a problem's folder with a checker blames its wrong program, and not its reference", async () => {
    const cwd = folder();
    cpSync(join(ROOT, "examples/problems/task-order"), join(cwd, "lab"), { recursive: true });
    const { results } = await report(
      ["regress", "lab\\wrong.cpp", "lab\\reference.cpp", "--problem", "lab", ...QUICK],
      { cwd },
    );
    expect(results.map(({ verdict }) => verdict)).toEqual(["WA", "AC"]);
  });

  test("grade marks a class, and finds no change from a baseline made on Linux", async () => {
    const cwd = folder({ "class/张三/src/main.c": RIGHT, "class/李 四.c": failsWhen("n == 256") });
    const args = ["grade", "class", "--no-large", "--sandbox", "off", "--baseline", "b.json"];
    await linkdiff([...args, "--update-baseline", "--out", "on-linux"], { cwd });
    const { results, changes, exitCode } = await report([...args, "--out", "成绩"], { cwd });
    expect([exitCode, ...results.map(({ verdict }) => verdict)]).toEqual([0, "AC", "WA"]);
    expect(changes.map(({ status }) => status)).toEqual(["unchanged", "unchanged"]);
    const sheet = (name) => readFileSync(join(cwd, name, "grades.csv"), "utf8");
    expect(sheet("成绩")).toEqual(sheet("on-linux").replaceAll(",new,", ",unchanged,"));
  });

  test.each(["SIGINT", "SIGKILL"])("after %s, neither a program nor its child lives on", async (signal) => {
    const run = windows.linkdiff(["check", "a.c", ...QUICK, "--jobs", "1"], { cwd: folder({ "a.c": LINGERS }) });
    await vi.waitFor(() => expect(windows.running().join()).toContain("child"), { timeout: 30_000, interval: 100 });
    run.kill(signal);
    await run;
    await noneLeft();
  });
});
