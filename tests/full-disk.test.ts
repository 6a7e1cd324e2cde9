// A limit on the size of a file cuts a write short, just as a full disk does.
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MACHINE } from "../harness/store/draft.ts";
import { fixture, folder, linkdiff, QUICK, snapshot } from "./support/cli.ts";

const cramped = (line = 'exec "$@"') => ["bash", "-c", `ulimit -f 2; ${line}`, "bash", process.execPath];
const REGRESS = ["regress", "reference", ...QUICK];
const RENDER = ["merge", fixture("formats/v1/report.json")];

test.each([
  [[...RENDER, "--html", "out.html"]],
  [[...REGRESS, "--update-baseline"]],
  [["export", "out", "--no-large", "--force"]],
])("%j keeps what was there if the disk has room for only a part", async (args) => {
  const cwd = folder();
  await linkdiff(args, { cwd });
  const before = snapshot(cwd);
  const { exitCode, stderr } = await linkdiff(args, { cwd, through: cramped() });
  expect([exitCode, stderr, snapshot(cwd)]).toEqual([2, expect.stringMatching(/cannot write .*ulimit -f/), before]);
});

test.each([
  [["list", "--json"], "cannot write the output"],
  [[...RENDER, "--html", "/dev/stdout"], "cannot write"],
])("%j does not take a part of its output for the whole", async (args, message) => {
  const { exitCode, stderr } = await linkdiff(args, { through: cramped('exec "$@" > out') });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test("a report that is replaced keeps its link and its permissions, and leaves no draft", async () => {
  const cwd = folder({ "real.csv": "", [`.linkdiff-draft-${MACHINE}-${2 ** 30}-killed/new`]: "" });
  chmodSync(join(cwd, "real.csv"), 0o600);
  symlinkSync("real.csv", join(cwd, "link.csv"));
  await linkdiff([...RENDER, "--csv", "link.csv"], { cwd });
  expect(readFileSync(join(cwd, "real.csv"), "utf8")).toContain("blog2-wrong,WA");
  expect([statSync(join(cwd, "real.csv")).mode & 0o777, readdirSync(cwd)]).toEqual([0o600, ["link.csv", "real.csv"]]);
});
