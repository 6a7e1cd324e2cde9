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
