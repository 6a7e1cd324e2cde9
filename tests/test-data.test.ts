import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { folder, lacks, linkdiff, POST_EXAMPLE, report, SAMPLE_ANSWERS, SAMPLE_TEXT } from "./support/cli.ts";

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
  expect(await report(["audit", "out"], { cwd })).toMatchObject({
    letThrough: [],
    notFaulty: [],
    notRun: [],
    invalid: [],
    wrongAnswers: [],
    exitCode: 0,
  });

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

test.skipIf(lacks("g++"))("an ICPC package under other rules agrees with its own validator and solution", async () => {
  const cwd = join(folder(), "links");
  await linkdiff(["export", cwd, "--turns", "3", "--border", "--no-large"]);
  expect(readdirSync(cwd).sort()).toEqual([
    "data",
    "input_validators",
    "problem.yaml",
    "problem_statement",
    "submissions",
  ]);
  expect(readFileSync(join(cwd, "problem_statement/problem.en.tex"), "utf8")).toContain(
    "at most 3 times and may run around the board",
  );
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
  for (const broken of [SAMPLE_TEXT.slice(0, -4), SAMPLE_TEXT.replace("\n4\n", "\n50\n"), `${SAMPLE_TEXT}\n`])
    expect((await run("validate", broken)).exitCode).toBe(43);
});
