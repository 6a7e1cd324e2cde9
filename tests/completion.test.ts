import { chmodSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { folder, lacks, linkdiff, MAIN } from "./support/cli.ts";

test.each([
  ["linkdiff c", ["check", "completion"]],
  ["linkdiff --lang zh  gr", ["grade"]],
  ["linkdiff check my.cpp --sa", ["--sanitize", "--same-cell", "--sandbox"]],
  ["linkdiff fix check --out", ["--output"]],
  ["linkdiff export --format ", ["icpc", "oj", "flat"]],
  ["linkdiff check --problem ", []],
  ["linkdiff check ", []],
  ["linkdiff completion p", ["powershell"]],
])("%j is completed with %j", async (line, words) => {
  const { stdout } = await linkdiff([], { env: { LINKDIFF_COMPLETE: line } });
  expect(stdout.split("\n").slice(0, -1)).toEqual(words);
});

test("a stray variable cannot turn a check into a pass", async () => {
  const args = ["prove", "blog2-wrong", "--max-cells", "8"];
  expect(await linkdiff(args, { env: { LINKDIFF_COMPLETE: "linkdiff c" } })).toMatchObject({ exitCode: 1 });
});

describe.skipIf(lacks("bash", "zsh", "fish"))("the script for", () => {
  const LINE = "linkdiff check --sandbox re";
  test.each([
    [
      "bash",
      `eval "$(linkdiff completion bash)"; COMP_LINE="${LINE} x" COMP_POINT=${LINE.length} _linkdiff; echo $COMPREPLY`,
    ],
    [
      "zsh",
      `compdef() {}; compadd() { echo $found }; eval "$(linkdiff completion zsh)"; words=(${LINE}) CURRENT=4 PREFIX=re; _linkdiff`,
    ],
    ["fish", `linkdiff completion fish | source; complete -C "${LINE}"`],
  ])("%s asks linkdiff", async (shell, script) => {
    const bin = folder({ linkdiff: `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n` });
    chmodSync(join(bin, "linkdiff"), 0o755);
    const { stdout } = await execa(shell, ["-c", script], { env: { PATH: `${bin}:${process.env.PATH}`, HOME: bin } });
    expect(stdout).toBe("required");
  });
});
