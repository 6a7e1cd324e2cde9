import { existsSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { namesIn } from "../harness/store/folder.ts";
import { fixture, folder, linkdiff, MAIN, POST_EXAMPLE, report } from "./support/cli.ts";

const RENDER = ["merge", fixture("formats/v1/report.json")];
/** A blocked read hears no other signal. */
const NO_HANG = { timeout: 30_000, killSignal: "SIGKILL" };

function withLinks(files, links) {
  const root = folder(files);
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  return root;
}

describe("a report is written through", () => {
  test.each([
    ["--junit", "pipe", "</testsuites>"],
    ["--csv", "pipe", "solver,verdict"],
    ["--html", "link", "</html>"],
  ])("by %s %s, to a FIFO", async (option, name, text) => {
    const cwd = withLinks({}, { link: "pipe" });
    await execa("mkfifo", ["pipe"], { cwd });
    const [{ stdout }] = await Promise.all([
      execa("cat", ["pipe"], { cwd, ...NO_HANG }),
      linkdiff([...RENDER, option, name], { cwd, ...NO_HANG }),
    ]);
    expect([stdout, statSync(join(cwd, name)).isFIFO()]).toEqual([expect.stringContaining(text), true]);
  });

  test("to a FIFO that nobody reads, and signals still end the wait", async () => {
    const cwd = folder();
    await execa("mkfifo", ["pipe"], { cwd });
    const files = ["--junit", "before.xml", "--csv", "pipe"];
    const child = linkdiff(["shrink", "reference", "-", "--no-corpus", ...files], {
      cwd,
      input: POST_EXAMPLE,
      ...NO_HANG,
    });
    // Not execa's own kill, which follows a signal with SIGKILL.
    const signals = setInterval(() => existsSync(join(cwd, "before.xml")) && process.kill(child.pid, "SIGTERM"), 200);
    child.on("exit", () => clearInterval(signals));
    expect((await child).exitCode).toBe(130);
  });

  // Linux gives these numbers to a device that is always full. Only a privileged user can make one.
  const cwd = folder();
  const makeDevice = "mknod full c 1 7 && : > full";
  const hasDevice = process.platform === "linux" && !execaSync("sh", ["-c", makeDevice], { cwd, reject: false }).failed;

  test.runIf(hasDevice)("to a device, whose error is told", async () => {
    const { stderr, exitCode } = await linkdiff([...RENDER, "--csv", "full"], { cwd });
    expect([exitCode, stderr]).toEqual([2, "linkdiff: cannot write full: the disk is full\n"]);
    expect(statSync(join(cwd, "full")).isCharacterDevice()).toBe(true);
  });

  test("to the file that standard output goes to, which keeps both texts", async () => {
    const cwd = withLinks({}, { link: "out" });
    await execa("sh", ["-c", '"$@" --csv link > out', "sh", process.execPath, MAIN, ...RENDER], { cwd, reject: false });
    expect(readFileSync(join(cwd, "out"), "utf8")).toMatch(/solver,verdict.*Solver +Verdict/s);
  });
});

describe("a folder of tests", () => {
  test("is listed through its links, with each folder under its first name", () => {
    const root = withLinks(
      { "t/a/deep/1.in": "", "t/sub/2.in": "", "t/.3.in": "", "out/4.in": "", "out2/5.in": "" },
      {
        "t/later": "a/deep",
        "t/earlier": "sub",
        "t/outside": "../out",
        "out/on": "../out2",
        "t/file.in": "../out/4.in",
        "t/broken.in": "none",
      },
    );
    expect(namesIn(join(root, "t")).filter((name) => name.endsWith(".in"))).toEqual([
      ".3.in",
      "a/deep/1.in",
      "broken.in",
      "earlier/2.in",
      "file.in",
      "outside/4.in",
      "outside/on/5.in",
    ]);
  });

  test("with loops and FIFOs hangs neither audit nor the corpus", async () => {
    const inputs = { "a.in": POST_EXAMPLE, "b.in": POST_EXAMPLE, "sub/c.in": POST_EXAMPLE };
    const cwd = withLinks(inputs, { one: ".", two: ".", "sub/up": "..", self: "self" });
    await execa("mkfifo", ["a.ans", "b.json", "x.in"], { cwd });
    const { tests, invalid, notes } = await report(["audit", ".", "reference", "--no-large", "--corpus", "."], {
      cwd,
      ...NO_HANG,
    });
    const refusal = (name) => expect.stringContaining(`${name}: it is not a plain file`);
    expect([tests, invalid.flatMap(({ problems }) => problems)]).toEqual([4, ["a.ans", "x.in"].map(refusal)]);
    expect(notes).toEqual(expect.arrayContaining(["a.ans", "b.json", "x.in"].map(refusal)));
  });
});
