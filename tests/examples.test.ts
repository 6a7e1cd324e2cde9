import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, lacks, linkdiff, QUICK, ROOT, report } from "./support/cli.ts";

test.skipIf(lacks("g++"))("the contestant's program drops ties", async () => {
  const { results } = await report(["check", join(ROOT, "examples/contestant/solution.cpp"), ...QUICK]);
  expect(results[0].findings).toMatchObject([{ diagnosis: { fault: "drops-ties" }, minimality: { level: "proved" } }]);
});

test.skipIf(lacks("g++", "python3", "bwrap"))("the class's workflow passes against its baseline", async () => {
  const cwd = folder();
  cpSync(join(ROOT, "examples/class"), cwd, { recursive: true });
  const [, command] = /run: linkdiff (.*)/.exec(readFileSync(join(cwd, ".github/workflows/grade.yml"), "utf8"));
  const { stdout, exitCode } = await linkdiff(command.split(" "), { cwd });
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining("Unchanged (4)")]);
  expect(stdout).not.toContain("never checked");
});

test.each(["route.ts", "browser.js"])("check points %s, which reads no input, to the library", async (name) => {
  const { results, exitCode } = await report(["check", join(ROOT, "examples/recipes", name), ...QUICK]);
  expect([exitCode, results[0].verdict, results[0].reason]).toEqual([
    2,
    "SKIPPED",
    expect.stringContaining("assertLink"),
  ]);
});

test("the command keeps to --ask, --rows and --cols, and repeats them", async () => {
  const options = ["--ask", "pairs", "--rows", "10-12", "--cols", "16"];
  const { results, rules } = await report(["check", "ignores-kinds", "keeps-marks", ...options, ...QUICK]);
  expect(rules).toMatchObject({ ask: "pairs", rows: [10, 12], cols: [16, 16] });
  expect(results).toMatchObject([
    { verdict: "AC" },
    {
      findings: [{ input: expect.stringMatching(/^10 16\n/), diagnosis: { fault: "keeps-marks" } }],
      repeat: expect.stringContaining(options.join(" ")),
    },
  ]);
});

test.each([
  ["check reference --rows 5-2", "a range such as 2-12"],
  ["check reference --rows 200 --cols 200 --no-large", "which --no-large skips"],
  ["prove reference --max-cells 8 --rows 9", "leave no board within --max-cells"],
])("%s is refused", async (command, message) => {
  expect(await linkdiff(command.split(" "))).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});

test.skipIf(lacks("python3", "javac")).each([
  [
    "driver.py",
    "game.py",
    (text) => `print("Welcome")\n${text.replace("    rows, cols =", '    print("YES", start)\n$&')}`,
  ],
  [
    "Driver.java",
    "Game.java",
    (text) => text.replace("return reaches(grid, r1", 'System.out.println("YES " + r1); $&'),
  ],
])("%s keeps the game's own prints out of the answers", async (driver, game, chatty) => {
  const [driverText, gameText] = [driver, game].map((name) =>
    readFileSync(join(ROOT, "examples/drivers", name), "utf8"),
  );
  const cwd = folder({ [driver]: driverText, [game]: chatty(gameText), "a.in": "1 3\n1 0 1\n1\n1 1 1 3\n0 0\n" });
  expect(chatty(gameText)).toContain('("YES');
  expect(await linkdiff(["solve", "a.in", "--solver", driver], { cwd })).toMatchObject({ stdout: "YES\n" });
});

test("a reference with no --problem is told which problem that means", async () => {
  const { notes } = await report(["prove", "blog2-correct", "--max-cells", "3", "--against", "reference"]);
  expect(notes).toContainEqual(expect.stringContaining("No --problem was given"));
});
