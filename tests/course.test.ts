import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, lacks, linkdiff, report } from "./support/cli.ts";
import { largest, SPEC, sum, testFiles } from "./support/lab.ts";

const SECRET = "4\n613 -487 929 -751\n";
const LARGEST = {
  "labs/largest/problem.linkdiff": SPEC,
  "labs/largest/reference.c": largest(),
  ...testFiles("labs/largest/tests", {
    "01": [SECRET, "929\n"],
    "02": ["2\n-7 -9\n", "-7\n"],
    "03-counterexample": ["1\n8\n", "8\n"],
  }),
};
const SUM = testFiles("labs/B", { 1: ["1 2\n", "3\n"], 2: ["40 2\n", "42\n"] });
const read = (...path) => readFileSync(join(...path), "utf8");
const scoresIn = ({ students }) => Object.fromEntries(students.map(({ student, score }) => [student, score]));

describe.skipIf(lacks("gcc", "bwrap"))("a class on a problem of the teacher's", () => {
  test("is marked on own and made tests, and no page gives away a hidden test or the reference", async () => {
    const cwd = folder({
      ...LARGEST,
      "class/right.c": largest(),
      "class/zero.c": largest({ start: 0 }),
      // It fails only on a hidden test, and then tells what that holds.
      "class/spy.c": largest({ after: "if (hash == 17821924) return 1;" })
        .replace("int n,", "int n, hash = 0,")
        .replace("if (a > best)", 'hash = hash % 20000000 * 31 + a; fprintf(stderr, "%d ", a); if (a > best)'),
      "class/constant.c": '#include <stdio.h>\nint main(void) { puts("1000"); return 0; }\n',
    });
    writeFileSync(join(cwd, "class/reader.c"), `#include "${join(cwd, "labs/largest/reference.c")}"\n`);
    const marked = await report(["grade", "class", "--problem", "labs/largest"], { cwd });
    const { right, zero, spy, constant, reader } = scoresIn(marked);
    expect([right, spy, reader]).toEqual([100, 80.4, 0]);
    expect([zero > 60 && zero < spy, constant < 5]).toEqual([true, true]);
    const [finding] = marked.results.find(({ solver }) => solver === "zero").findings;
    expect(finding.input).toBe("1\n-1\n");

    const page = (name) => read(cwd, `linkdiff-grades/students/${name}.html`);
    expect(page("zero")).toContain("<pre>1\n-1\n</pre>");
    expect(page("zero")).toContain("Its tests count equally");
    for (const name of ["zero", "spy", "constant"])
      expect(page(name)).not.toMatch(/613 -487 929|-7 -9|01\.in|reference\.c/);
    expect(page("reader")).not.toContain("best");
    await linkdiff(["grade", "class", "--problem", "labs/largest", "--show-tests", "--exclude", "[cr]*"], { cwd });
    expect(page("spy")).toContain(SECRET);
  });

  test("gets the teacher's groups and points, and a slip in them is named", async () => {
    const points = 'groups:\n  first: { points: 4, tests: [01, "0[2]"], all: true }\n  tests: 6\n';
    const cwd = folder({ ...LARGEST, "labs/largest/points.yaml": points, "class/zero.c": largest({ start: 0 }) });
    const args = ["grade", "class", "--problem", "labs/largest"];
    expect(scoresIn(await report(args, { cwd }))).toEqual({ zero: 6 });
    expect(read(cwd, "linkdiff-grades/grades.csv")).toMatch(
      /score,first,tests,unchecked_points.*\nzero,zero.c,WA,6,0,6,/s,
    );
    expect(read(cwd, "linkdiff-grades/students/zero.html")).toContain("Score: 6 of 10");
    for (const [text, cause] of [
      ["groups:\n  test: 5\n", 'the group "test", which this problem does not have'],
      ["groups:\n  a: { points: 5, tests: x* }\n", "no test matches x*"],
      ["groups:\n  tests: many\n", "at groups.tests.points, expected"],
      ["format: 2\n", "of format version 2"],
    ]) {
      writeFileSync(join(cwd, "mine.yaml"), text);
      expect((await linkdiff([...args, "--points", "mine.yaml"], { cwd })).stderr).toContain(cause);
    }
  });

  test("keeps its marks if the guessed cases of the teacher's tests are no cases to the reference", async () => {
    const program = (step) =>
      `#include <stdio.h>\nint main(void) { int t, a, all = 0; scanf("%d", &t); while (t--) { scanf("%d", &a); all += a; printf("%d\\n", ${step}); } return 0; }\n`;
    const statement =
      "Input\nThe first line has the number of test cases t (1 <= t <= 9). Each test case is one integer a (1 <= a <= 9).\nOutput\nThe sum so far.\nSample Input\n1\n4\nSample Output\n4\n";
    const cwd = folder({
      ...{ "lab/statement.txt": statement, "lab/reference.c": program("all"), "class/li.c": program("a") },
      ...testFiles("lab/tests", { 1: ["3\n1\n2\n3\n", "1\n3\n6\n"], 2: ["1\n7\n", "7\n"] }),
      "lab/old/scratch.in": "1\n2\n",
    });
    const { students } = await report(["grade", "class", "--problem", "lab"], { cwd });
    expect(students).toMatchObject([{ score: 50, verdict: "WA" }]);
  });

  test("is not marked on a guess", async () => {
    const statement =
      "Input\nTwo integers a and b (1 <= a, b <= 9).\nOutput\nTheir sum.\nSample Input\n1 2\nSample Output\n3\n";
    const cwd = folder({ "lab/statement.txt": statement, "lab/reference.c": sum(), "class/li.c": sum("*") });
    const { exitCode, stderr } = await linkdiff(["grade", "class", "--problem", "lab"], { cwd });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("None is made from a guessed spec")]);
  });
});

describe.skipIf(lacks("gcc", "bwrap"))("a course", () => {
  test("matches files to problems by name, by the samples and by elimination, and otherwise gives no score", async () => {
    const cwd = folder({
      ...LARGEST,
      ...SUM,
      ...{ "class/named/largest.c": largest(), "class/named/problemB/main.c": sum() },
      ...{ "class/unnamed/one.c": sum(), "class/unnamed/two.c": largest() },
      ...{ "class/last/b.c": sum(), "class/last/work.c": sum("-") },
      ...{ "class/unclear/x.c": sum("-"), "class/unclear/y.c": sum("*") },
      "class/half/B.c": sum(),
      ...{ "class/within/B/one.c": sum(), "class/within/B/two.c": largest() },
    });
    const { students, exitCode } = await report(["grade", "class", "--problem", "labs"], { cwd });
    const cells = students.map(({ student, problems }) => [
      student,
      ...problems.map((one) => `${one.verdict} ${one.program}`),
    ]);
    expect([exitCode, ...cells]).toEqual([
      1,
      ["half", "AC half/B.c", "MISSING null"],
      ["last", "AC last/b.c", "WA last/work.c"],
      ["named", "AC named/problemB/main.c", "AC named/largest.c"],
      ["unclear", "INCOMPLETE null", "INCOMPLETE null"],
      ["unnamed", "AC unnamed/one.c", "AC unnamed/two.c"],
      ["within", "AC within/B/one.c", "AC within/B/two.c"],
    ]);
    const rows = read(cwd, "linkdiff-grades/grades.csv").split("\r\n");
    expect([rows[0], rows[3], rows[4]]).toEqual([
      "\ufeffstudent,B,largest,total,unchecked_points,result,format",
      "named,100,100,200,0,,1",
      expect.stringMatching(/^unclear,,,0,200,/),
    ]);
    const ids = [...read(cwd, "linkdiff-grades/students/last.html").matchAll(/ id="([^"]*)"/g)].map(([, id]) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect((await linkdiff(["check", "class/half/B.c", "--problem", "labs"], { cwd })).stderr).toContain(
      "is a course of 2",
    );
  });
});
