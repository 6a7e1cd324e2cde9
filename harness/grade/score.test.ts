import { expect, test } from "vitest";
import { HDU_RULES } from "../../problems/lianliankan/puzzle/rules.ts";
import { GROUPS } from "../../problems/lianliankan/test-data/groups.ts";
import { suiteFor } from "../../problems/lianliankan/test-data/suite.ts";
import { sessionWith } from "../../tests/support/scripted.ts";
import { grade, StudentSubmission } from "../commands/grade.ts";
import { Scorer, scaledGroups } from "./score.ts";

const SUITE = { tests: suiteFor(HDU_RULES, false), groups: GROUPS };

function scoreOf(rule, failedCases, uncheckedCases = []) {
  const tests = ["a", "b", "c", "d"].map((id) => ({ id, group: "only" }));
  const scorer = new Scorer(undefined, {
    tests: [...tests, { id: "mine" }],
    groups: [{ name: "only", points: 40, rule }],
  });
  const { score, groups } = scorer.scoreOf({ failedCases, uncheckedCases }, new Map());
  return [score, groups[0]?.unchecked, groups[0]?.status];
}

test.each([
  ["tests", {}, [], [40, 0, "passed"]],
  ["tests", { mine: "WA" }, [], [40, 0, "passed"]],
  ["tests", { a: "WA" }, ["b"], [20, 10, "failed"]],
  ["tests", {}, ["b"], [30, 10, "unchecked"]],
  ["all", { a: "WA" }, ["b"], [0, 0, "failed"]],
  ["all", {}, ["b"], [0, 40, "unchecked"]],
  ["all", undefined, [], [null, undefined, undefined]],
])("by the rule %s, with %j failed and %j unchecked", (rule, failed, unchecked, expected) => {
  expect(scoreOf(rule, failed, unchecked)).toEqual(expected);
});

test("a group that has only one answer earns nothing for a program that gives no other", () => {
  const problem = { size: () => ({ queries: 1 }), tokens: (answer) => [String(answer)] };
  const tests = ["NO", "YES"].map((word) => ({ id: word, group: word, answer: Buffer.from(word) }));
  const scorer = new Scorer(problem, {
    tests,
    groups: tests.map(({ id }) => ({ name: id, points: 50, rule: "share" })),
  });
  expect([{}, { YES: "WA" }].map((failedCases) => scorer.scoreOf({ failedCases }, new Map()).score)).toEqual([100, 0]);
});

test("a group with no tests gives its points to the others, and the total stays", () => {
  expect(scaledGroups(SUITE).map(({ points }) => points)).toEqual([16.7, 33.3, 11.1, 11.1, 0, 27.8]);
});

test("the score follows how much of the puzzle a program solves", async () => {
  const session = sessionWith();
  const builtIn = (name) => session.problem.builtIns(session).find((one) => one.name === name).open;
  const always = (word) => async () => ({
    notes: [],
    solver: {
      runtime: "native",
      run: async ({ queries }) => ({
        ending: "finished",
        cpuSeconds: 0,
        output: Buffer.from(`${word}\n`.repeat(queries)),
      }),
    },
  });
  const programs = {
    slip: builtIn("blog1-mark-late"),
    characters: builtIn("reads-one-character"),
    straight: builtIn("one-turn-too-few"),
    no: always("NO"),
    yes: always("YES"),
  };
  const handed = Object.entries(programs).map(([name, open]) =>
    Object.assign(new StudentSubmission({ name, files: [], builds: [], troubles: [], lost: [] }, session), { open }),
  );
  const [slip, characters, straight, no, yes] = (await grade(session, handed, SUITE)).results.map(
    ({ grade }) => grade.score,
  );
  expect(slip).toBeGreaterThan(80);
  expect(slip).toBeLessThan(100);
  expect(Math.max(characters, straight)).toBeLessThan(slip - 10);
  expect([no, yes]).toEqual([0, 0]);
});
