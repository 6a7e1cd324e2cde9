import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { MAIN, ROOT } from "./support/cli.ts";

/** An old Node also lacks what the bundle starts with. */
function posingAs(version, script, isOld) {
  const pose = `Object.defineProperty(process.versions, "node", { value: "${version}" }); if (${isOld}) delete process.getBuiltinModule;`;
  return execa(process.execPath, ["--import", `data:text/javascript,${pose}`, script, "--version"], { reject: false });
}

const NEEDS = "Node 20.19 or a later 20.x, 22.12 or a later 22.x, or 24.0 or later";

test.each(["18.20.5", "20.18.1", "21.7.3", "22.2.0", "22.11.0", "23.11.0"])(
  "Node %s gets one sentence",
  async (version) => {
    for (const script of [MAIN, join(ROOT, "scripts/start.js"), join(ROOT, "scripts/set-up.js")])
      expect(await posingAs(version, script, true)).toMatchObject({
        exitCode: 2,
        stdout: "",
        stderr: `linkdiff: this is Node ${version}, but linkdiff needs ${NEEDS}.`,
      });
  },
);

test.each(["20.19.0", "22.12.0", "24.0.0", "25.1.0"])("Node %s runs the command", async (version) => {
  expect(await posingAs(version, MAIN, false)).toMatchObject({ exitCode: 0, stderr: "" });
});

test("the README names the same versions", () => {
  expect(readFileSync(join(ROOT, "README.md"), "utf8").replaceAll("\n", " ")).toContain(NEEDS);
});
