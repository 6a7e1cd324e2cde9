import { existsSync, mkdirSync, readdirSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder } from "../../../tests/support/cli.ts";
import { Cache } from "./cache.ts";

const key = (letter) => letter.repeat(20);

function emptyCache() {
  const root = folder();
  vi.stubEnv("LINKDIFF_CACHE", root);
  onTestFinished(() => vi.unstubAllEnvs());
  const age = (name, hours) => {
    const time = new Date(Date.now() - hours * 3_600_000);
    utimesSync(join(root, name), time, time);
  };
  const plant = (name, megabytes, hours) => {
    mkdirSync(join(root, name));
    writeFileSync(join(root, name, "program"), "");
    truncateSync(join(root, name, "program"), megabytes * 2 ** 20);
    age(name, hours);
  };
  return { root, age, plant };
}

const build = (name) => new Cache().folder(name, async (draft) => writeFileSync(join(draft, "program"), name));

test("a new build pushes out those that were used longest ago, and nothing that is not ours", async () => {
  const { root, plant } = emptyCache();
  for (const [at, letter] of [..."abcd"].entries()) plant(key(letter), 200, 2 + at);
  plant("homework", 600, 99);
  plant("unfinished-thesis-draft", 1, 99);
  await build(key("e"));
  expect(readdirSync(root).sort()).toEqual([key("a"), key("b"), key("e"), "homework", "unfinished-thesis-draft"]);
});

test("a build that is used again counts as new, and none from the last hour goes", async () => {
  const { root, age, plant } = emptyCache();
  for (const letter of "ab") await build(key(letter));
  for (const letter of "ab") age(key(letter), 99);
  plant(key("c"), 600, 0.5);
  await build(key("a"));
  await build(key("d"));
  expect(readdirSync(root).sort()).toEqual([..."acd"].map(key));
});

test("the launcher and the fork server of an old version are pushed out like any build", async () => {
  const { root, plant } = emptyCache();
  for (const name of ["launcher", "fork-server"]) plant(`${name}-${key("a")}`, 600, 99);
  await build(key("b"));
  expect(readdirSync(root)).toEqual([key("b")]);
});

test("a draft goes once no run can be working on it", async () => {
  const { root, plant } = emptyCache();
  plant("unfinished-killed", 1, 2);
  plant("unfinished-active", 1, 0);
  await build(key("a"));
  expect(["killed", "active"].map((name) => existsSync(join(root, `unfinished-${name}`)))).toEqual([false, true]);
});
