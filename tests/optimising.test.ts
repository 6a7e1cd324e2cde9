// A missing return changes neither a program's limits nor how the rest of it is built.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fixture, folder, lacks, linkdiff } from "./support/cli.ts";

const solve = (source, args = [], name = "a.cpp") =>
  linkdiff(["solve", "--solver", name, ...args], { cwd: folder({ [name]: source }), input: "1 2\n1 1\n1\n1 1 1 2\n" });

/** Only an optimiser sees that the variable is a constant. */
const TELLS = 'int one = 1; puts(__builtin_constant_p(one) ? "optimised" : "not")';

describe.skipIf(lacks("g++"))("a C++ program", () => {
  test.each([
    ["a dead function", `int unused() {}\nint main() { ${TELLS}; }`],
    [
      "a function whose value nobody uses",
      `int run(int n) { if (n) run(n - 1); else { ${TELLS}; } }\nint main() { run(2); }`,
    ],
    [
      "another function whose value is used",
      `int f(int n) { if (n) return 0; }\nint main() { ${TELLS}; return f(1); }`,
    ],
    ["a clash with our options", `int ONLINE_JUDGE;\nint run() { ${TELLS}; }\nint main() { run(); }`],
  ])("stays optimised with %s", async (_, source) => {
    expect(await solve(`#include <stdio.h>\n${source}`)).toMatchObject({ stdout: "optimised\n", exitCode: 0 });
  });

  test("gets the time limit that was given, with a dead function too", async () => {
    const source = "#include <ctime>\nint unused() {}\nint main() { while (clock() < CLOCKS_PER_SEC / 2) {} }";
    expect((await solve(source, ["--time-limit", "0.2"])).stderr).toContain("timeout");
  });

  test("may rely on the value that a function last computed", async () => {
    const source = readFileSync(fixture("submissions/relies-on-last-value.cpp"));
    expect((await solve(source)).stdout).toBe("14 1 0 7 22 -5\n");
  });

  test("and so may one in C", async () => {
    const source = 'twice(int n) { return 2 * n; }\nf(int n) { twice(n); }\nmain() { printf("%d", f(4)); }';
    expect((await solve(source, [], "a.c")).stdout).toBe("8");
  });
});
