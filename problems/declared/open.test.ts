import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { withScratch } from "../../harness/store/scratch.ts";
import { worded } from "../../words/phrase.ts";
import { zh } from "../../words/zh/catalogue.ts";
import { withDeclared } from "./open.ts";

function open(files, opening = {}) {
  return withScratch((folder) => {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return withDeclared(folder, { given: {}, ...opening }, async ({ problem }) => problem);
  });
}

const PACKAGE = {
  "problem.yaml": "validation: custom\nlimits: { time_limit: 3, memory: 512 }\n",
  "data/sample/1.in": "3\n",
  "data/sample/1.ans": "6\n",
};
const STATEMENT = "\\section*{Input}\nOne integer $n$ ($1 \\le n \\le 100$).\n\\section*{Output}\nPrint twice $n$.\n";

test.each([
  ["problem_statement/problem.en.tex", { isWhole: true, auditsTests: true }],
  ["statement.md", {}],
])("a package keeps the limits and the checker that %s does not mention", async (statement, opening) => {
  const problem = await open({ ...PACKAGE, [statement]: STATEMENT }, opening);
  expect([problem.limits("native"), problem.needsChecker]).toEqual([{ cpuSeconds: 3, memoryMb: 512 }, true]);
});

test("a mistake in a package is told in Chinese too", async () => {
  const error = await open({ "problem.yaml": "limits:\n  memory: lots\n" }).catch((thrown) => thrown);
  expect(worded(error.text, zh)).toMatch(/^无法读取 .*problem\.yaml：limits\.memory 处应为 number，实际是 "lots"$/);
});
