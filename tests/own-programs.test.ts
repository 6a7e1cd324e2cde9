// A user's own generator, validator and checker, and packages that hold them.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, lacks, linkdiff, report } from "./support/cli.ts";

const c = (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main(int count, char **words) { ${body} }\n`;
/** The problem: print the place of any greatest item. */
const finding = (test) =>
  c(
    `int n, x, best = -1, at = 0; scanf("%d", &n); for (int i = 1; i <= n; i++) { scanf("%d", &x); if (${test}) best = x, at = i; } printf("%d\\n", at);`,
  );
/** Its promise: no item is 1. */
const validator = (yes, no) =>
  c(
    `int n, x; scanf("%d", &n); while (n--) if (scanf("%d", &x) != 1 || x < 0 || x == 1) return fputs("bad item", stderr), ${no}; return ${yes};`,
  );
const checker = (output, answer, yes, no) =>
  c(`if (count < 4) return 9; FILE *in = fopen(words[1], "r"), *out = ${output}, *ans = fopen(words[${answer}], "r");
  int n, a[1000], got = 0, wanted = 0; fscanf(in, "%d", &n); for (int i = 1; i <= n; i++) fscanf(in, "%d", a + i);
  fscanf(out, "%d", &got); fscanf(ans, "%d", &wanted);
  return got >= 1 && got <= n && a[got] == a[wanted] ? ${yes} : (fputs("not a greatest", stderr), ${no});`);

const PROGRAMS = {
  "first.c": finding("x > best"),
  "last.c": finding("x >= best"),
  "wrong.c": finding("x > best && i != 3"),
};
const GENERATOR = c(
  `srand(atoi(words[1])); puts("40"); for (int i = 0; i < 40; i++) printf("%d%c", 2 + rand() % 50, i < 39 ? ' ' : '\\n');`,
);
const TESTLIB = { validator: validator(0, 3), checker: checker('fopen(words[2], "r")', 3, 0, 1) };
const SPEC = "n  1 <= n <= 5\na[n]  0 <= a[i] <= 3\nsample input:\n2\n2 3\nsample output:\n2\n";
const tests = (at, answer = ".ans", input = ".in") => ({
  [`${at}01${input}`]: "2\n5 7\n",
  [`${at}01${answer}`]: "2\n",
  [`${at}02${input}`]: "6\n4 0 90 8 8 30\n",
  [`${at}02${answer}`]: "3\n",
  [`${at}03${input}`]: "3\n6 6 2\n",
  [`${at}03${answer}`]: "1\n",
});

const PACKAGES = {
  ICPC: {
    "p/problem.yaml": "name: Greatest\nvalidation: custom\nlimits:\n  memory: 64\n",
    "p/input_validators/valid.c": validator(42, 43),
    "p/output_validators/check/check.c": checker("stdin", 2, 42, 43),
    "p/submissions/accepted/first.c": PROGRAMS["first.c"],
    "p/data/invalid_input/1.in": "nonsense\n",
    ...tests("p/data/secret/"),
  },
  Polygon: {
    "p/problem.xml": `<problem short-name="Greatest"><judging><testset name="tests"><time-limit>1000</time-limit>
      <input-path-pattern>tests/%02d</input-path-pattern></testset></judging><assets>
      <checker type="testlib"><source path="files/check.c"/></checker>
      <validators><validator><source path="files/valid.c"/></validator></validators><solutions>
      <solution tag="wrong-answer"><source path="solutions/wrong.c"/></solution>
      <solution tag="main"><source path="solutions/first.c"/></solution></solutions></assets></problem>`,
    "p/files/check.c": TESTLIB.checker,
    "p/files/valid.c": TESTLIB.validator,
    "p/solutions/first.c": PROGRAMS["first.c"],
    "p/solutions/wrong.c": PROGRAMS["wrong.c"],
    ...tests("p/tests/", ".a", ""),
  },
};

describe.skipIf(lacks("gcc"))("with programs of the user's own", () => {
  test.each(Object.entries(PACKAGES))(
    "an %s package judges with its checker, and shrinks within its validator",
    async (_name, files) => {
      const { results, problem } = await report(["check", "last.c", "wrong.c", "--problem", "p"], {
        cwd: folder({ ...PROGRAMS, ...files }),
      });
      expect(problem).toMatchObject({ name: "Greatest", guessed: true });
      expect(results).toMatchObject([
        { verdict: "AC" },
        { findings: [{ input: "3\n0 0 2\n", assumed: [], message: expect.stringContaining("not a greatest") }] },
      ]);
    },
  );

  test("a validator has the last word on what a spec allows", async () => {
    const cwd = folder({
      ...PROGRAMS,
      "problem.linkdiff": SPEC,
      "validator.c": TESTLIB.validator,
      "odd.c": finding("x > best || x == 1"),
    });
    const { results, notes } = await report(["check", "odd.c", "--against", "first.c"], { cwd });
    expect([results[0].verdict, notes.join()]).toEqual(["AC", expect.stringContaining("It says: bad item")]);
    const input = "2\n2 1\n";
    expect((await linkdiff(["validate", "-"], { cwd, input })).stdout).toContain(
      "validator.c refuses this input: bad item",
    );
    expect((await linkdiff(["shrink", "odd.c", "-"], { cwd, input })).stderr).toContain("refuses standard input");
  });

  test("a generator's failure is shrunk by the samples' shape, and is only a guess until a validator has seen it", async () => {
    const cwd = folder({
      ...PROGRAMS,
      "generator.c": GENERATOR,
      "valid.c": TESTLIB.validator,
      "p/1.in": "2\n5 7\n",
      "p/1.out": "2\n",
      "p/2.in": "4\n9 0 3 3\n",
      "p/2.out": "1\n",
    });
    const args = ["check", "wrong.c", "--problem", "p", "--against", "first.c", "--generator", "generator.c"];
    expect((await linkdiff(args, { cwd })).stdout).toMatch(
      /^WA\? {2}wrong\.c.*Assumed.*\n3\n0 0 1\n.*wrong\.c +WA\?/ms,
    );
    expect(existsSync(join(cwd, ".linkdiff/corpus"))).toBe(false);
    const [sure] = (await report([...args, "--validator", "valid.c"], { cwd })).results[0].findings;
    expect(sure).toMatchObject({ input: "3\n0 0 2\n", assumed: [], file: expect.any(String) });
    expect((await linkdiff(["generate", "--problem", "p", "--generator", "generator.c"], { cwd })).stdout).toMatch(
      /^40\n/,
    );
  });

  test("a failure on one of the problem's own tests stays certain, and samples alone pass nobody", async () => {
    const cwd = folder({ ...PROGRAMS, ...tests("p/"), "p/reference.c": PROGRAMS["first.c"] });
    const [wrong, right] = (await report(["check", "wrong.c", "first.c", "--problem", "p"], { cwd })).results;
    expect(wrong.findings.map(({ input, assumed }) => [input, assumed.length])).toEqual([
      ["3\n0 0 1\n", 2],
      ["6\n4 0 90 8 8 30\n", 0],
    ]);
    expect(right.verdict).toBe("INCOMPLETE");
  });

  test("a generator that breaks the spec blames nobody", async () => {
    const cwd = folder({ ...PROGRAMS, "problem.linkdiff": "n  n = 1\na[n]  a[i] = 1", "generator.c": GENERATOR });
    const [result] = (await report(["check", "first.c", "--against", "last.c"], { cwd })).results;
    expect(result).toMatchObject({
      verdict: "INCOMPLETE",
      warnings: expect.arrayContaining([expect.stringContaining("n is 40, which breaks")]),
    });
  });

  test("a generator that ignores its seed passes nobody", async () => {
    const cwd = folder({
      ...PROGRAMS,
      ...tests("p/"),
      "check.c": TESTLIB.checker,
      "p/generator.c": c('puts("1\\n5");'),
    });
    const [result] = (
      await report(["check", "first.c", "--problem", "p", "--against", "last.c", "--checker", "check.c"], { cwd })
    ).results;
    expect(result).toMatchObject({
      verdict: "INCOMPLETE",
      inputs: 4,
      warnings: [expect.stringContaining("same input for different seeds")],
    });
  });

  test.skipIf(lacks("python3"))("a checker's exception is no wrong answer", async () => {
    const check = "import sys\nif open(sys.argv[2]).read() != open(sys.argv[3]).read():\n    print(math.pi)\n";
    const cwd = folder({ ...PROGRAMS, ...tests("p/"), "p/checker.py": check });
    const { results, notes } = await report(["check", "last.c", "--problem", "p"], { cwd });
    expect([results[0].findings, notes.join()]).toEqual([[], expect.stringContaining("NameError")]);
  });

  test("a brute force that goes wrong without a sign blames nobody, and the sanitizers go on without it", async () => {
    const printing = (value) => c(`int n; scanf("%d", &n); printf("%lld\\n", (long long) (${value}));`);
    const cwd = folder({
      "problem.linkdiff": "n  40 <= n <= 10^6\nsample input:\n40\nsample output:\n1600\n",
      "brute.c": printing("n * n"),
      "right.c": printing("1LL * n * n"),
    });
    const against = await report(["shrink", "right.c", "-", "--against", "brute.c"], { cwd, input: "999999\n" });
    expect([against.results[0].verdict, against.notes.join()]).toEqual([
      "INCOMPLETE",
      expect.stringContaining("integer overflow"),
    ]);
    const [alone] = (await report(["shrink", "brute.c", "-"], { cwd, input: "999999\n" })).results[0].findings;
    expect(alone).toMatchObject({ verdict: "RE", input: "46341\n", place: { file: "brute.c", line: 3 } });
  });

  test.each([
    [{ "p/Problem.YAML": "type: interactive\n" }, "is for an interactive problem"],
    [{ "p/problem.yaml": "limits: [\n" }, "cannot read p/problem.yaml"],
    [{ "p/problem.yaml": "limits:\n  memory: lots\n" }, "limits.memory"],
    [{ "p/problem.xml": "<problem><judging>" }, "is cut short"],
    [{ "p/problem.xml": "<problem><interactor/></problem>" }, "is for an interactive problem"],
    [{ "p/notes.txt": "" }, "holds no problem.linkdiff, no statement and no tests"],
    [{ ...tests("p/"), "p/validator.c": c("return 1;") }, "cannot be the validator, as it refuses p/01.in"],
    [{ ...tests("p/"), "p/generator.c": c("return 5;") }, "fails with the seed 1175: exit status 5"],
  ])("%j is refused", async (files, words) => {
    const { stderr, exitCode } = await linkdiff(["check", "first.c", "--problem", "p"], {
      cwd: folder({ ...PROGRAMS, ...files }),
    });
    expect([exitCode, stderr.replaceAll("\\", "/")]).toEqual([2, expect.stringContaining(words)]);
  });
});
