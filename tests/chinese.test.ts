// With --lang zh, nothing that linkdiff itself says is English.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, lacks, linkdiff, QUICK } from "./support/cli.ts";

/** Three words in a row are a sentence. What is left out first is names: commands, options and code. */
function englishIn(text) {
  const prose = text.replace(/linkdiff [ -~]*|--?[\w-]+|<[A-Z].*?>/g, "·");
  return prose.match(/\b[A-Za-z]?[a-z]+(?:,? [a-z]+\b){2,}/g) ?? [];
}

const SPEC = "n  1 <= n <= 9\n\nsample input:\n1\nsample output:\n1\n";
const FILES = {
  "bad.in": "2 2\r\n1 x\r\n",
  "loose.in": "1 2\n 1\t1\n1\n1 1 1 2\n",
  "notes.html": "mine",
  "good.linkdiff": SPEC,
  "unbounded.linkdiff": "n  1 <= n\n",
  "typo.linkdiff": "n  1 <= n <= m\n",
  "ten.in": "10\n",
  "page.txt": "没有样例",
  "tests/1.in": "1 2\n1 1\n1\n9 9 9 9\n0 0\n",
};

test.each([
  "--help",
  ...[
    "check",
    "fix",
    "shrink",
    "prove",
    "regress",
    "grade",
    "solve",
    "spec",
    "validate",
    "generate",
    "export",
    "audit",
  ].map((command) => `${command} --help`),
  "chek",
  "check",
  "check --sed 1",
  "check --seed",
  "check --seed x",
  "check --sandbox maybe",
  "prove reference",
  "fix",
  "fix reference",
  "list all",
  "check absent.cpp",
  "check reference --html notes.html",
  "check reference --checker a.cpp",
  "check reference --problem absent",
  "check reference --problem page.txt",
  "check reference --problem good.linkdiff --turns 3",
  "generate --problem unbounded.linkdiff",
  "generate --problem typo.linkdiff",
  "generate --rows 1 --cols 1",
  "shrink reference bad.in",
  "shrink reference ten.in --problem good.linkdiff",
  "solve absent.in",
  "solve loose.in --explain",
  "validate bad.in loose.in",
  "validate ten.in --problem good.linkdiff",
  "spec page.txt",
  "merge absent.json",
  "regress reference --baseline absent.json",
  "audit tests --no-large",
  "export out --format flat --no-large",
  "grade absent --sandbox off",
  "check blog2-wrong keeps-marks --no-large --verbose",
])("%s speaks Chinese", async (command) => {
  const { stdout, stderr } = await linkdiff([...command.split(" "), "--lang", "zh"], { cwd: folder(FILES) });
  expect(stdout + stderr).toMatch(/\p{sc=Han}/u);
  expect(englishIn(stdout + stderr)).toEqual([]);
});

test("the same test finds English without the option", async () => {
  expect(englishIn((await linkdiff(["check", "--seed", "x"])).stderr)).not.toEqual([]);
});

test("an error follows the locale", async () => {
  expect((await linkdiff(["fix"], { env: { LC_ALL: "zh_CN.UTF-8" } })).stderr).toBe("linkdiff: 缺少参数 SOURCE\n");
});

test.skipIf(lacks("python3"))("the pages of a class have no English, and the sheet keeps its verdicts", async () => {
  const cwd = folder({ "class/甲/报告.docx": "", "class/乙.py": 'print("NO")' });
  await linkdiff(["grade", "class", ...QUICK, "--sandbox", "off", "--out", ".", "--lang", "zh"], { cwd });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const pages = ["index.html", "students/甲.html", "students/乙.html"].map(read).join("");
  const text = pages.replace(/<(style|script).*?<\/\1>|<[^>]*>/gs, "\n");
  expect([englishIn(text), text.match(/MISSING|未提交/)[0], text.includes("MISSING")]).toEqual([[], "未提交", false]);
  expect(read("grades.csv")).toContain(",MISSING,");
});
