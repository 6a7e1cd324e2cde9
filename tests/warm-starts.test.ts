// Runs that start warm must each start clean, and must never decide a verdict.
import { describe, expect, test } from "vitest";
import { folder, lacks, report } from "./support/cli.ts";

const SPEC = "time: 1 s\nn  1 <= n <= 40\nsample input:\n1\nsample output:\n2\n";
const inC = (more, top = "") => `#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
${top}
int main(void) { int n; scanf("%d", &n); ${more}; printf("%d\\n", n + 1); }
`;
/** Only a fork server is told to bind its symbols at once. */
const IS_WARM = 'getenv("LD_BIND_NOW") != 0';

async function check(name, source, reference = inC("")) {
  const cwd = folder({ "problem.linkdiff": SPEC, "reference.c": reference, [name]: source });
  return (await report(["check", name, "--against", "reference.c"], { cwd })).results[0];
}

describe.skipIf(process.platform !== "linux" || lacks("gcc", "python3", "javac"))("with warm starts", () => {
  test.each([
    ["a.c", inC("static int runs; n += runs++")],
    [
      "a.py",
      "import math, sys\nmath.runs = getattr(math, 'runs', 0) + 1\nif __name__ == '__main__': print(int(input()) + math.runs)\n",
    ],
    [
      "Main.java",
      "public class Main { static int runs; public static void main(String[] a) { new Thread(() -> System.out.println(new java.util.Scanner(System.in).nextInt() + ++runs)).start(); } }",
    ],
  ])("%s passes, although it changes its own state", async (name, source) => {
    expect(await check(name, source)).toMatchObject({ verdict: "AC" });
  });

  test.each([
    ["is wrong", `if (n > 30 && ${IS_WARM}) n = 0`],
    ["crashes", `if (n > 30 && ${IS_WARM}) abort()`],
    ["hangs", `if (n == 31) while (${IS_WARM}) continue`],
    ["finds the file of an earlier run", 'if (access("seen", F_OK) == 0) n = 0; fclose(fopen("seen", "w"))'],
  ])("a program that %s only when warm is not blamed", async (_what, more) => {
    expect(await check("a.c", inC(more))).toMatchObject({ verdict: "AC" });
  });

  test("a server that has yet to be built gets a core, even if there is only one", async () => {
    const source = "public class Main { public static void main(String[] a) { System.out.println(3); } }";
    const cwd = folder({ "problem.linkdiff": SPEC, "reference.c": inC(""), "Main.java": source });
    const { results } = await report(["check", "Main.java", "--jobs", "1"], { cwd, env: { LINKDIFF_CACHE: folder() } });
    expect(results[0].verdict).toBe("WA");
  });

  test("a program whose reference is wrong only when warm is not blamed", async () => {
    expect((await check("a.c", inC(""), inC(`if (n > 30 && ${IS_WARM}) n = 0`))).findings).toEqual([]);
  });

  test("most runs are warm, and the samples are run plainly too", async () => {
    const [rare, always] = await Promise.all(
      [`n == 31 && !(${IS_WARM})`, `!(${IS_WARM})`].map((when) => check("a.c", inC(`if (${when}) n = 0`))),
    );
    expect([rare.verdict, always.findings[0].input]).toEqual(["AC", "1\n"]);
  });
});
