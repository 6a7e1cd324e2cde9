import { chmodSync, existsSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fixture, folder, LEAST_INPUT, lacks, limitFor, linkdiff, QUICK, report, SAMPLE_TEXT } from "./support/cli.ts";
import { LINK, RIGHT } from "./support/programs.ts";

describe.skipIf(lacks("gcc", "bwrap"))("the sandbox", () => {
  test("hides our file, our server and our environment, which are all in reach without it", async () => {
    const server = createServer((socket) => socket.destroy());
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => void server.close());
    const home = folder({ "private.txt": "private" });
    const source = `const fs = require("fs");
      const can = (act) => { try { act(); return true; } catch { return false; } };
      const seen = { read: can(() => fs.readFileSync(${JSON.stringify(join(home, "private.txt"))})), write: can(() => fs.writeFileSync(${JSON.stringify(join(home, "left.txt"))}, "")),
        env: "MARKER" in process.env, scratch: fs.readdirSync(".").length === 0 && can(() => fs.writeFileSync("note", "")) };
      const end = (connected) => { console.log(JSON.stringify({ ...seen, connected })); process.exit(); };
      require("net").connect(${server.address().port}, "127.0.0.1").on("connect", () => end(true)).on("error", () => end(false));`;
    const cwd = folder({ "look.js": source });
    const look = async (mode) =>
      JSON.parse(
        (
          await linkdiff(["solve", "--solver", "look.js", "--sandbox", mode], {
            cwd,
            input: SAMPLE_TEXT,
            env: { MARKER: "1" },
          })
        ).stdout,
      );
    expect(await look("required")).toEqual({ read: false, write: false, env: false, scratch: true, connected: false });
    expect(existsSync(join(home, "left.txt"))).toBe(false);
    expect(await look("off")).toEqual({ read: true, write: true, env: false, scratch: true, connected: true });
  });

  test("keeps the compiler from quoting our files", async () => {
    const cwd = folder({ "private.txt": "the_private_words", "other/answer.c": "the_private_words" });
    for (const path of [join(cwd, "private.txt"), "../private.txt", "../other/answer.c"]) {
      const source = folder({ "a.c": `#include "${path.replace("..", `../${cwd.split("/").at(-1)}`)}"\n` });
      const { results } = await report(["check", join(source, "a.c"), ...QUICK]);
      expect(results[0].findings).toMatchObject([{ verdict: "CE", detail: expect.stringContaining("No such file") }]);
    }
  });
});

test("when bubblewrap fails, its reason is given", async () => {
  const refusal = "bwrap: setting up uid map: Permission denied";
  const cwd = folder({ "a.js": "", bwrap: `#!/bin/sh\necho "${refusal}" >&2; exit 1` });
  chmodSync(join(cwd, "bwrap"), 0o755);
  const env = { PATH: `${cwd}:${process.env.PATH}` };
  const { stderr, exitCode } = await linkdiff(["check", "a.js", "--sandbox", "required"], { cwd, env });
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(new RegExp(`${refusal}.*programs\\.md`))]);
});

// As on a Mac.
describe.skipIf(lacks("gcc", "bwrap"))("with no /proc", () => {
  const through = ["bwrap", "--dev-bind", "/", "/", "--tmpfs", "/proc", process.execPath];

  test.each([
    ["is right", RIGHT, "AC", undefined],
    ["sleeps", "#include <unistd.h>\nint main(void) { sleep(99); }", "TLE", "waiting"],
    ["spins", "int main(void) { for (volatile int spin = 0;;) spin++; }", "TLE", "does not finish"],
    [
      "hogs memory",
      readFileSync(fixture("submissions/verdicts/hog.c"), "utf8").replace('#include "../link.h"', LINK),
      "MLE",
      "64 MB",
    ],
  ])("a program that %s gets its verdict", async (_, source, verdict, words) => {
    const args = [
      "shrink",
      "a.c",
      "-",
      "--no-corpus",
      "--sandbox",
      "off",
      "--memory-limit",
      "64",
      ...limitFor(verdict, 0.2),
    ];
    const input = verdict === "TLE" ? LEAST_INPUT : SAMPLE_TEXT;
    const [result] = (await report(args, { cwd: folder({ "a.c": source }), through, input })).results;
    expect([result.verdict, ...result.findings.map(({ message, detail }) => `${message} ${detail}`)]).toEqual([
      verdict,
      ...(words ? [expect.stringContaining(words)] : []),
    ]);
  });
});

/** The live processes that run a program out of this cache. */
function runningFrom(cache) {
  return readdirSync("/proc").filter((entry) => {
    try {
      return (
        readlinkSync(`/proc/${entry}/exe`).startsWith(cache) &&
        readFileSync(`/proc/${entry}/comm`, "utf8") === "program\n"
      );
    } catch {
      return false;
    }
  });
}

// The grandchild leaves the process group, and both give up by themselves should the test fail.
const LINGERS = "#include <unistd.h>\nint main(void) { if (fork() == 0) setsid(); alarm(120); for (;;) pause(); }";

describe.skipIf(lacks("gcc", "bwrap")).each(["auto", "off"])("with --sandbox %s, nothing lives on", (mode) => {
  const start = (...args) => {
    const cwd = folder({ "lingers.c": LINGERS, "tmp/.keep": "" });
    const cache = join(cwd, "cache");
    const run = linkdiff(["check", ...args, "lingers.c", ...QUICK, "--sandbox", mode, "--json", "--jobs", "1"], {
      cwd,
      env: { LINKDIFF_CACHE: cache, TMPDIR: join(cwd, "tmp") },
    });
    const until = (holds) =>
      vi.waitFor(() => expect(holds(runningFrom(cache).length, readdirSync(join(cwd, "tmp")).length)).toBe(true), {
        timeout: 60_000,
        interval: 20,
      });
    return {
      run,
      started: () => until((count) => count >= 2),
      tidy: () => until((count, files) => count === 0 && files === 1),
    };
  };

  test("after a timeout", async () => {
    const { run, started, tidy } = start("--time-limit", "0.05");
    await started();
    expect(JSON.parse((await run).stdout).results[0].verdict).toBe("TLE");
    await tidy();
  });

  test("after Ctrl-C, which prints what was found and exits 130", async () => {
    const { run, started, tidy } = start("ignores-kinds");
    await started();
    run.kill("SIGINT");
    const { stdout, exitCode } = await run;
    expect([exitCode, JSON.parse(stdout).results.map(({ verdict }) => verdict)]).toEqual([130, ["WA", "INCOMPLETE"]]);
    await tidy();
  });

  test("after the harness is killed", async () => {
    const { run, started, tidy } = start();
    await started();
    run.kill("SIGKILL");
    expect((await run).signal).toBe("SIGKILL");
    await tidy();
  });
});
