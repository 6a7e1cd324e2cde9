import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { folder, lacks, linkdiff, report } from "./support/cli.ts";
import { largest, SPEC, testFiles } from "./support/lab.ts";

const VALIDATOR = "INT(1, 30, n) NEWLINE REP(n, SPACE) INT(-1000, 1000) END NEWLINE\n";
const TESTS = { 1: ["3\n1 5 2\n", "5\n"], 2: ["2\n9 -3\n", "9\n"], 3: ["4\n-2 0 7 8\n", "8\n"] };
const short = (path) => path.replace(/.*\//, "");

describe.skipIf(lacks("gcc", "bwrap"))("the audit of a package", () => {
  test("holds each test to the validator and each program to its folder, and kills a survivor", async () => {
    const cwd = folder({
      "p/problem.yaml": "name: Largest\nlimits:\n  time_limit: 2\n",
      "p/input_validators/format.ctd": VALIDATOR,
      ...testFiles("p/data/secret", { ...TESTS, 4: ["1\n1001\n", "1001\n"], 5: ["2\n3 4\n", "3\n"] }, "ans"),
      "p/submissions/accepted/right.c": largest(),
      "p/submissions/accepted/wrong.c": largest({ after: "if (n == 4) best++;" }),
      "p/submissions/wrong_answer/survivor.c": largest({ start: 0 }),
      "p/submissions/wrong_answer/caught.c": largest({ start: 6 }),
      "p/submissions/wrong_answer/crashes.c": largest({ after: "if (n == 2) return 3;" }),
    });
    const audited = await report(["audit", "p", "--save", "more"], { cwd });
    const { invalid, wrongAnswers, wronglyAccepted, mislabelled, letThrough, caught, notFaulty, additions } = audited;
    expect([invalid, wrongAnswers].map((list) => list.map(({ file }) => short(file)))).toEqual([["4.in"], ["5.in"]]);
    expect([wronglyAccepted, mislabelled, letThrough].map((list) => list.map(({ solver }) => short(solver)))).toEqual([
      ["wrong.c"],
      ["crashes.c"],
      ["survivor.c"],
    ]);
    expect([caught.map(short), notFaulty.map(short), audited.exitCode]).toEqual([
      ["caught.c", "crashes.c"],
      ["right.c"],
      1,
    ]);
    expect(additions).toMatchObject([{ input: "1\n-1\n", output: "-1\n", file: "more/6.in" }]);
    expect(readFileSync(join(cwd, "more/6.ans"), "utf8")).toBe("-1\n");
  });

  test("with no wrong program makes some, lists the bounds, and saves tests that leave no gap", async () => {
    const cwd = folder({ "p/problem.linkdiff": SPEC, "p/reference.c": largest(), ...testFiles("p/tests", TESTS) });
    const before = await report(["audit", "p", "--save", "more"], { cwd });
    expect(before.letThrough.map(({ solver }) => solver)).toContain("p/reference.c:3");
    expect(before.unreached.map((bound) => bound.split(",")[0])).toEqual([
      "n = 1",
      "n = 30",
      "a[i] = -1000",
      "a[i] = 1000",
    ]);
    cpSync(join(cwd, "more"), join(cwd, "p/tests"), { recursive: true });
    const after = await report(["audit", "p"], { cwd });
    expect(after).toMatchObject({ exitCode: 0, letThrough: [], unreached: [], invalid: [], wrongAnswers: [] });
  });

  test("takes inputs from the problem's generator", async () => {
    const cwd = folder({
      "p/problem.linkdiff": SPEC,
      "p/reference.c": largest(),
      "p/wrong.c": `#include <stdio.h>
int main(void) {
  int n, a, best = -1000, hash = 0;
  for (scanf("%d", &n); n-- && scanf("%d", &a); hash = (hash * 2003LL + a) % 1000000007) if (a > best) best = a;
  printf("%d\\n", best + (hash == (137 * 2003 + 641) * 2003 + 389));
}
`,
      "p/generator.c": '#include <stdio.h>\nint main(void) { puts("3\\n137 641 389"); return 0; }\n',
      ...testFiles("p/tests", TESTS),
    });
    const { additions } = await report(["audit", "p"], { cwd });
    expect(additions.filter(({ catches }) => catches.length > 0)).toMatchObject([{ input: "3\n137 641 389\n" }]);
  });

  test("blames neither of two accepted programs that differ, and offers nothing from a guess", async () => {
    const files = {
      "p/problem.yaml": "",
      ...testFiles("p/data/secret", TESTS, "ans"),
      "p/submissions/accepted/a.c": largest(),
      "p/submissions/accepted/b.c": largest({ start: 0 }),
      "p/submissions/wrong_answer/c.c": largest({ start: -1 }),
    };
    const validated = await report(["audit", "p"], {
      cwd: folder({ ...files, "p/input_validators/v.ctd": VALIDATOR }),
    });
    expect(validated).toMatchObject({ wronglyAccepted: [], additions: [], disputes: [{ input: "1\n-1\n" }] });
    const generator = '#include <stdio.h>\nint main(void) { puts("1\\n4"); return 0; }\n';
    const statement =
      "Input\nAn integer n (1 <= n <= 30), and then n integers a (-9 <= a <= 9).\nOutput\nThe largest.\n";
    const guessed = await report(["audit", "p"], {
      cwd: folder({ ...files, "p/generator.c": generator, "p/statement.txt": statement }),
    });
    expect(guessed).toMatchObject({ disputes: [], additions: [], letThrough: [], mislabelled: [{ verdict: "AC" }] });
  });
});

test.skipIf(lacks("g++", "bwrap"))(
  "an exported package holds a checker by the ICPC's convention, and passes an audit",
  async () => {
    const checker = `#include <stdio.h>
int main(int count, char **files) {
  int got, wanted;
  if (count < 4 || fscanf(fopen(files[3], "r"), "%d", &wanted) < 1) return 3;
  return fscanf(fopen(files[2], "r"), "%d", &got) < 1 || got != wanted;
}
`;
    const cwd = folder({
      "p/problem.linkdiff": SPEC,
      "p/reference.c": largest(),
      "p/checker.c": checker,
      "p/wrong.c": largest({ start: 0 }),
    });
    expect((await linkdiff(["export", "largest", "--problem", "p"], { cwd })).exitCode).toBe(0);
    expect(readdirSync(join(cwd, "largest/data/sample"))).toEqual(["1.ans", "1.in"]);
    await execa("gcc", ["largest/output_validators/checker/checker.c", "-o", "checker"], { cwd });
    const command = "./checker largest/data/sample/1.in largest/data/sample/1.ans .";
    const rule = async (output) =>
      (await execa("sh", ["-c", `echo ${output} | ${command}`], { cwd, reject: false })).exitCode;
    expect([await rule("05"), await rule("6")]).toEqual([42, 43]);
    const audited = await report(["audit", "largest", "p/wrong.c"], { cwd });
    expect(audited).toMatchObject({ exitCode: 0, caught: ["p/wrong.c"], invalid: [], notRun: [] });
    expect((await linkdiff(["export", "p", "--problem", "p", "--force"], { cwd })).stderr).toContain(
      "holds the problem itself",
    );
  },
);
