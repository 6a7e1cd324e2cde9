// Every sentence of a finding must be true of the run.
import { describe, expect, test } from "vitest";
import { folder, lacks, linkdiff, QUICK, report, SAMPLE_TEXT } from "./support/cli.ts";
import { answering, LINK } from "./support/programs.ts";

const inC = (body) => `#include <stdio.h>\nint main(void) {\n${body}\n}\n`;
const SUM = inC('int a, b;\nwhile (scanf("%d%d", &a, &b) == 2)\nprintf("%d\\n", a + b);');
const EVEN = inC('int t, n;\nscanf("%d", &t);\nwhile (t-- && scanf("%d", &n))\nputs(n % 2 ? "NO" : "YES");');
const LENGTHS = "n = int(input())\nprint(sum(len(input()) for _ in range(n)))\n";

async function firstFinding(name, text, command = "check", ...more) {
  const { results } = await report([command, name, ...more, ...QUICK], {
    cwd: folder({ [name]: text, "sample.in": SAMPLE_TEXT }),
  });
  return { ...results[0].findings[0], findings: results[0].findings.length, mend: results[0].mend };
}

describe.skipIf(lacks("gcc", "python3"))("a program", () => {
  test.each([
    ["prints numbers", "a.c", SUM],
    ["prints YES and NO", "a.c", EVEN],
    ["crashes on our input", "a.py", LENGTHS],
  ])("for another problem that %s is told so first, with no cause and no line", async (_name, file, text) => {
    expect(await firstFinding(file, text, "fix")).toMatchObject({
      message: expect.stringMatching(/^It may be a program for another problem/),
      diagnosis: null,
      findings: 1,
      mend: { suspects: [], patches: [] },
    });
  });

  test.each([
    ["answers in other words", answering('puts(linked(r1, c1, r2, c2) ? "1" : "0")')],
    ["leaves out its line ends", answering('printf(linked(r1, c1, r2, c2) ? "YES" : "NO")')],
    ["crashes on the sample", answering("if (n == 3) __builtin_trap(); SAY")],
    ["crashes at the edge of a board", answering("if (r2 == n || c2 == m || c1 == 1) __builtin_trap(); SAY")],
  ])("for this problem that %s is not taken for another's", async (_name, text) => {
    const { message, unrecognised } = await firstFinding("a.c", text, "shrink", "sample.in");
    expect([message, unrecognised]).toEqual([expect.stringMatching(/^It (?:prints|crashes)/), undefined]);
  });

  test("that reads a named file is told that it never read standard input", async () => {
    const { hint } = await firstFinding("a.c", inC('return fopen("link.in", "r") != NULL;'));
    expect(hint).toContain("It never read standard input");
  });

  test("that stops after one board is not said to answer a second", async () => {
    const body = 'EACH_QUERY(if (n == 2 && m == 2) puts("NO"); else SAY; if (!q) return 0)';
    const cwd = folder({
      "a.c": `#include <stdio.h>\n${LINK}\nint main(void) { ${body} }`,
      "a.in": "2 2\n1 1\n1 1\n1\n1 1 1 2\n",
    });
    const { stdout } = await linkdiff(["shrink", "a.c", "a.in", "--verbose", ...QUICK], { cwd });
    expect(stdout).toMatch(/It says NO.*Probes/s);
    expect(stdout).not.toMatch(/second/);
  });
});

test("under --rows and --cols, what was tried names no size", async () => {
  const { results } = await report(["check", "reference", "--rows", "11", "--cols", "6", "--no-corpus"]);
  expect([results[0].tried.length > 8, results[0].tried.filter(({ what }) => /\d/.test(what))]).toEqual([true, []]);
});
