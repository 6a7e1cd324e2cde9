import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { ZOO } from "../solvers/zoo/registry.ts";
import { folder, lacks, linkdiff, POST_EXAMPLE, report, SAMPLE_ANSWERS, SAMPLE_TEXT } from "./support/cli.ts";
import { failsWhen, RIGHT } from "./support/programs.ts";
import { zip } from "./support/zip.ts";

test("both wrong blog searches pass the judge's sample, and the cases on offer close every gap", async () => {
  const cwd = folder({ "data/sample.in": SAMPLE_TEXT, "data/sample.out": SAMPLE_ANSWERS });
  const { letThrough, additions, exitCode } = await report(["audit", "data", "--no-large", "--save", "data/more"], {
    cwd,
  });
  expect(letThrough.map(({ solver }) => solver)).toEqual(expect.arrayContaining(["blog1-mark-late", "blog2-wrong"]));
  expect([exitCode, additions.length < 10]).toEqual([1, true]);
  expect(await report(["audit", "data", "--no-large"], { cwd })).toMatchObject({
    letThrough: [],
    invalid: [],
    wrongAnswers: [],
    exitCode: 0,
  });
});

test("audit names invalid inputs and wrong answers, and takes given solvers", async () => {
  const cwd = folder({
    "a.in": POST_EXAMPLE,
    "a.ans": "NO\n",
    "b.in": "1 2\n1 1\n1\n1 1 9 9\n0 0\n",
    "c.in": SAMPLE_TEXT,
  });
  expect(
    await report(["audit", ".", "blog2-wrong", "reference", "ignores-corners", "kinds-in-a-byte", "--no-large"], {
      cwd,
    }),
  ).toMatchObject({
    invalid: [{ file: "b.in", problems: [expect.stringContaining("line 4")] }],
    wrongAnswers: [
      { file: "a.ans", problem: 'answer 1 is "NO" and should be YES' },
      { file: "c.in", problem: "it has no .ans or .out file" },
    ],
    caught: expect.arrayContaining(["blog2-wrong"]),
    notFaulty: ["reference"],
    letThrough: expect.arrayContaining([expect.objectContaining({ solver: "kinds-in-a-byte" })]),
  });
});

test("nothing passes our own export, which overwrites only when told to", async () => {
  const cwd = folder();
  expect((await linkdiff(["export", "out", "--format", "oj"], { cwd })).exitCode).toBe(0);
  expect(await report(["audit", "out", "--no-large"], { cwd })).toMatchObject({
    caught: expect.arrayContaining(ZOO.filter(({ family }) => family !== "slow").map(({ name }) => name)),
    letThrough: [],
    notFaulty: [],
    notRun: [],
    invalid: [],
    wrongAnswers: [],
    exitCode: 0,
  });
  // Timeouts are slow to wait for, and the suite's own tests show that a case catches every slow fault.
  const slow = await report(["audit", "out", "unpruned-depth-first", "--time-limit", "1"], { cwd });
  expect(slow).toMatchObject({ caught: ["unpruned-depth-first"], exitCode: 0 });

  const edited = join(
    cwd,
    "out/test",
    readdirSync(join(cwd, "out/test")).find((name) => name.endsWith(".out")),
  );
  writeFileSync(edited, "mine");
  expect(await linkdiff(["export", "out", "--format", "oj"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(readFileSync(edited, "utf8")).toBe("mine");
  await linkdiff(["export", "out", "--format", "oj", "--force"], { cwd });
  expect(readFileSync(edited, "utf8")).not.toBe("mine");
});

test.each([
  ["icpc", "links", "links/data/secret/", 1],
  ["icpc", "links.zip", "links.zip/data/secret/", 1],
  ["oj", "oj.zip", "oj.zip/test/", 0],
  ["flat", "flat", "flat/", 0],
  ["flat", "flat.zip", "flat.zip/", 0],
])("the %s layout in %s comes back whole", async (format, target, prefix, samples) => {
  const cwd = folder();
  const { stdout } = await linkdiff(["export", target, "--format", format, "--no-large"], { cwd });
  const tests = Number(/Wrote (\d+)/.exec(stdout)[1]) + samples;
  expect(statSync(join(cwd, target)).isFile()).toBe(target.endsWith(".zip"));
  expect(await report(["audit", target, "blog2-wrong", "--no-large"], { cwd })).toMatchObject({
    tests,
    invalid: [],
    wrongAnswers: [],
    catches: [{ file: expect.stringMatching(`^${prefix}\\d+[-a-z]*\\.in$`), solvers: ["blog2-wrong"] }],
  });
  const { files, exitCode } = await report(["validate", target], { cwd });
  expect([files.length, exitCode]).toEqual([tests, 0]);
});

test("audit and validate name a bad test by its place in a zip, and --save goes on from the zip's own names", async () => {
  const files = { "INPUT1.TXT": SAMPLE_TEXT, "OUTPUT1.TXT": SAMPLE_ANSWERS, "INPUT2.TXT": "1 1\nx\n" };
  const cwd = folder({ "t.zip": await zip({ ...files, "invalid_input/1.in": "x" }) });
  expect(await report(["audit", "t.zip", "blog2-wrong", "--no-large", "--save", "more"], { cwd })).toMatchObject({
    tests: 2,
    invalid: [{ file: "t.zip/INPUT2.TXT" }],
    additions: [{ file: "more/INPUT3.TXT" }],
  });
  expect(readdirSync(join(cwd, "more"))).toEqual(["INPUT3.TXT", "OUTPUT3.TXT"]);
  expect(await linkdiff(["validate", "t.zip"], { cwd })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("t.zip/INPUT2.TXT:2:"),
  });
});

test.skipIf(lacks("g++"))("an ICPC package under other rules agrees with its own validator and solution", async () => {
  const cwd = join(folder(), "links");
  await linkdiff(["export", cwd, "--turns", "3", "--border", "--no-large"]);
  expect(readdirSync(cwd).sort()).toEqual([
    "data",
    "domjudge-problem.ini",
    "input_validators",
    "problem.html",
    "problem.yaml",
    "problem_en.md",
    "problem_statement",
    "problem_zh.md",
    "submissions",
    "testdata",
  ]);
  expect(readFileSync(join(cwd, "problem_statement/problem.en.tex"), "utf8")).toContain(
    "at most 3 times and may run around the board",
  );
  for (const name of ["problem_zh.md", "problem.html"])
    expect(readFileSync(join(cwd, name), "utf8")).toContain("最多转 3 次弯，可以从棋盘外面绕过");
  await execa("g++", ["input_validators/validate.cpp", "-o", "validate"], { cwd });
  await execa("g++", ["submissions/accepted/reference.cpp", "-o", "solve"], { cwd });
  const inputs = readdirSync(join(cwd, "data"), { recursive: true }).filter((name) => name.endsWith(".in"));
  expect(inputs.length).toBeGreaterThan(30);
  const run = (name, input) => execa(join(cwd, name), { input, reject: false, stripFinalNewline: false });
  for (const name of inputs) {
    const [input, answers] = [name, name.replace(/in$/, "ans")].map((file) =>
      readFileSync(join(cwd, "data", file), "utf8"),
    );
    expect([name, (await run("validate", input)).exitCode, (await run("solve", input)).stdout]).toEqual([
      name,
      42,
      answers,
    ]);
  }
  const twice = (cell) => `1 2\n1 0\n1\n${cell} ${cell}\n0 0\n`;
  for (const broken of [
    SAMPLE_TEXT.slice(0, -4),
    SAMPLE_TEXT.replace("\n4\n", "\n50\n"),
    `${SAMPLE_TEXT}\n`,
    twice("1 1"),
  ])
    expect((await run("validate", broken)).exitCode).toBe(43);
  expect((await run("validate", twice("1 2"))).exitCode).toBe(42);
});

test("the tests that Hydro is given keep within its 60 s, and let no fault through", async () => {
  const [cwd, chosen] = [folder(), folder()];
  await linkdiff(["export", "."], { cwd });
  const config = readFileSync(join(cwd, "testdata/config.yaml"), "utf8");
  const tests = [...config.matchAll(/input: (\S+), output: (\S+)/g)];
  const ms = Number(/time: (\d+)ms/.exec(config)[1]);
  expect([ms >= 3000, tests.length * ms <= 60_000]).toEqual([true, true]);
  const placeOf = (name) => ["testdata", "data/secret"].map((place) => join(cwd, place, name)).find(existsSync);
  for (const [at, [, input, output]] of tests.entries()) {
    copyFileSync(placeOf(input), join(chosen, `${at}.in`));
    copyFileSync(placeOf(output), join(chosen, `${at}.out`));
  }
  const audited = await report(["audit", chosen, "--no-large"]);
  expect(audited).toMatchObject({ invalid: [], wrongAnswers: [], letThrough: [], notRun: [], exitCode: 0 });
});

describe.skipIf(lacks("gcc", "bwrap"))("audit of a package", () => {
  const PACKAGE = {
    "data/1.in": SAMPLE_TEXT,
    "data/1.ans": SAMPLE_ANSWERS,
    "submissions/accepted/right.c": RIGHT,
    "submissions/accepted/wrong.c": failsWhen("1"),
    "submissions/wrong_answer/known.c": failsWhen("n == 3"),
  };

  test("fails for a wrong program in accepted, and for no other that is caught", async () => {
    const args = ["audit", "data", "submissions", "--no-large"];
    expect(await report(args, { cwd: folder(PACKAGE) })).toMatchObject({
      wronglyAccepted: [{ solver: "submissions/accepted/wrong.c", file: "data/1.in" }],
      exitCode: 1,
    });
    expect((await report([...args, "--exclude", "wrong.c"], { cwd: folder(PACKAGE) })).exitCode).toBe(0);
  });

  test("runs its accepted programs unasked, from a zip too, but only in a sandbox", async () => {
    const cwd = folder({ "p.zip": await zip(PACKAGE) });
    const audited = (env) => report(["audit", "p.zip", "--no-large"], { cwd, env });
    const [confined, bare] = await Promise.all([audited({}), audited({ PATH: "" })]);
    expect(confined).toMatchObject({
      wronglyAccepted: [{ solver: "p.zip/submissions/accepted/wrong.c", file: "p.zip/data/1.in" }],
      notFaulty: expect.arrayContaining(["p.zip/submissions/accepted/right.c"]),
    });
    expect(bare.notRun.map(({ reason }) => reason)).toEqual(new Array(2).fill(expect.stringContaining("no sandbox")));
  });

  test("for another problem blames no program", async () => {
    const cwd = folder({
      ...{ "data/1.in": "1 2\n", "data/1.ans": "3\n", "data/2.in": "1 1 5 1 1 1 1 1\n", "data/2.ans": "12\n" },
      "accepted/sum.c":
        '#include <stdio.h>\nint main(void) { int a, b; scanf("%d%d", &a, &b); printf("%d\\n", a + b); }',
    });
    expect(await report(["audit", "data", "accepted", "--no-large"], { cwd })).toMatchObject({
      ...{ caught: [], letThrough: [], wronglyAccepted: [], additions: [], exitCode: 1 },
      notes: expect.arrayContaining([expect.stringContaining("another problem")]),
    });
  });
});
