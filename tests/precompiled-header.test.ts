import { chmodSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findTool } from "../harness/run/process/tools.ts";
import { folder, lacks, linkdiff, program, QUICK } from "./support/cli.ts";

const INCLUDE = "#include <bits/stdc++.h>\n";
const printing = (value) => `int32_t main() { std::cout << ${value}; }\n`;

test.skipIf(lacks("g++"))(
  "a class shares one parse of <bits/stdc++.h>, which changes no program's meaning",
  async () => {
    // With -H the compiler lists each header that it reads, and marks a precompiled one with "!".
    const cwd = folder({ "g++": `#!/bin/sh\nexec ${findTool("g++")} -H "$@" 2>"$(dirname "$0")/read"\n` });
    chmodSync(join(cwd, "g++"), 0o755);
    const options = { cwd, env: { CXX: join(cwd, "g++"), LINKDIFF_CACHE: join(cwd, "cache") } };
    const run = async (source) => {
      writeFileSync(join(cwd, "a.cpp"), source);
      const args = ["solve", "--solver", "a.cpp", "--sandbox", "off"];
      const { stdout } = await linkdiff(args, { ...options, input: "1 2\n1 1\n1\n1 1 1 2\n" });
      return [stdout.trim(), /^! .*\.gch$/m.test(readFileSync(join(cwd, "read"), "utf8"))];
    };
    const headers = () => readdirSync(join(cwd, "cache"), { recursive: true }).filter((name) => name.endsWith(".gch"));

    const right = readFileSync(program("reference"), "utf8");
    const students = folder(Object.fromEntries([1, 2, 3].map((at) => [`${at}.cpp`, `${INCLUDE}${right}int a${at};`])));
    await linkdiff(["regress", students, ...QUICK, "--sandbox", "off"], options);
    expect(headers()).toHaveLength(1);

    expect(await run(INCLUDE + INCLUDE + printing("sizeof(int)"))).toEqual(["4", true]);
    expect(await run(`#define NDEBUG\n${INCLUDE}${printing("(assert(false), 5)")}`)).toEqual(["5", false]);
    truncateSync(join(cwd, "cache", headers()[0]), 1000);
    expect(await run(INCLUDE + printing(6))).toEqual(["6", true]);
  },
);
