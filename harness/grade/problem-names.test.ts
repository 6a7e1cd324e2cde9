import { expect, test } from "vitest";
import { folder } from "../../tests/support/cli.ts";
import { ProblemNames } from "./problem-names.ts";
import { readClass } from "./roster.ts";

const NAMES = new ProblemNames(["A", "B", "hdu-1728", "hdu-1175", "lab3"]);

test.each([
  ["a", "A", true],
  ["Ａ", "A", true],
  ["problemB", "B", true],
  ["B (1)", "B", true],
  ["B题", "B", true],
  ["1728", "hdu-1728", true],
  ["HDU1175_new", "hdu-1175", true],
  ["lab03", "lab3", true],
  ["a_star", "A", false],
  ["main", undefined, undefined],
  ["hdu", undefined, undefined],
  ["a+b", undefined, undefined],
])("the name %s points to %s", (name, problem, isSure) => {
  expect(NAMES.match(name)).toEqual(problem && { problem, isSure });
});

test.each([
  [["li_A.c", "li_B (1).c", "1728-wang.c"], { li: 2, wang: 1 }],
  [["A/li.c", "B/li.py", "B/wang/main.c"], { li: 2, wang: 1 }],
  [["li/A.c", "li/B.c"], { li: 2 }],
  [["class-a.zip.c", "li.c", "wang.c"], { "class-a.zip": 1, li: 1, wang: 1 }],
])("in a course, the files %j are those of %j", async (files, expected) => {
  const root = folder(Object.fromEntries(files.map((name) => [name, ""])));
  const students = await readClass(root, folder(), [], [], NAMES);
  expect(Object.fromEntries(students.map(({ name, files }) => [name, files.length]))).toEqual(expected);
});
