// `fix` on a problem that is only a spec and a reference.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { useBrowser } from "./support/browser.ts";
import { folder, lacks, linkdiff, report } from "./support/cli.ts";

const SPEC = "name: Sum\nn  1 <= n <= 300\na[1..n]  -10^9 <= a[i] <= 10^9\nsample input:\n2\n3 4\nsample output:\n7\n";
const RIGHT = `#include <stdio.h>
int a[305];
int main(void) {
\tint n, i;
\tlong long sum = 0;
\tscanf("%d", &n);
\tfor (i = 0; i < n; i++) scanf("%d", &a[i]);
\tfor (i = 0; i < n; i++) sum += a[i];
\tprintf("%lld\\n", sum);
\treturn 0;
}
`;
const FILES = { "problem.linkdiff": SPEC, "reference.c": RIGHT };
const NARROW = RIGHT.replace("long long", "int").replace("%lld", "%d");

async function fixed(name, text, ...more) {
  const cwd = folder({ ...FILES, [name]: text });
  const { suspects, patches } = (await report(["fix", name, ...more], { cwd })).results[0].mend;
  const copy = patches[0] && readFileSync(join(cwd, patches[0].copy), "utf8");
  return { lines: suspects.map(({ line }) => line), complete: patches[0]?.complete, copy };
}

describe.skipIf(lacks("gcc", "git", "chromium"))("fix with a spec", () => {
  const openFile = useBrowser();

  test("the patch is shown before its check, is saved beside the page, and can be copied or piped", async () => {
    const cwd = folder({ ...FILES, "求 和.c": NARROW });
    const { stdout } = await linkdiff(["fix", "求 和.c", "--html", "out/page.html"], { cwd });
    expect(stdout).toMatch(/^求 和\.c:5\n.*checked on\s+fresh inputs.*^A patch that mends it.*^--- a\/求 和\.c\t$/ms);
    const [, file, copy] = /Saved as +(out.*\.patch)\n +(.*)/.exec(stdout);
    const { page } = await openFile(join(cwd, "out/page.html"));
    await page.getByRole("button", { name: "Copy the patch" }).click();
    await page.getByText("Copied.").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(readFileSync(join(cwd, file), "utf8"));
    await execa("git", ["apply"], { cwd, input: stdout });
    expect([copy, "求 和.c"].map((path) => readFileSync(join(cwd, path), "utf8"))).toEqual([RIGHT, RIGHT]);

    writeFileSync(join(cwd, "求 和.c"), NARROW);
    writeFileSync(join(cwd, copy), "my own work");
    await linkdiff(["fix", "求 和.c", "--html", "out/page.html"], { cwd });
    expect(readFileSync(join(cwd, copy), "utf8")).toBe("my own work");
  });

  test("an array gets the size that the spec allows, and not just what the failure needs", async () => {
    expect(await fixed("a.c", RIGHT.replace("int a[305];", "").replace("int n, i;", "int n, i, a[15];"))).toMatchObject(
      {
        lines: [4, 7],
        complete: true,
        copy: expect.stringContaining("a[305]"),
      },
    );
  });

  test("an edit that only puts a branch out of use gives way to one that mends it", async () => {
    const branched = (sign) =>
      RIGHT.replace("sum += a[i];", `{\n\t\tif (a[i] > 0) sum += a[i];\n\t\telse sum ${sign}= a[i];\n\t}`);
    expect(await fixed("a.c", branched("-"))).toMatchObject({ complete: true, copy: branched("+") });
  });

  test("a program that lacks the whole idea has no line named", async () => {
    const cwd = folder({
      ...FILES,
      "a.c": '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", n); }\n',
    });
    const { stdout } = await linkdiff(["fix", "a.c"], { cwd });
    expect([stdout, /a\.c:\d/.test(stdout)]).toEqual([
      expect.stringMatching(/no evidence\s+against\s+any\s+line/),
      false,
    ]);
  });

  test("a crash beyond a brute force's reach is mended, but the patch is not called complete", async () => {
    const brute = RIGHT.replace("\tfor", "\tif (n > 20) for (volatile int i = 0; ; ) i++;\n\tfor");
    const cwd = folder({
      ...FILES,
      "reference.c": brute,
      "a.c": RIGHT.replace("\tfor", "\tif (n > 50) return 1;\n\tfor"),
    });
    const { mend } = (await report(["fix", "a.c", "--time-limit", "0.3", "--output", "b.c"], { cwd })).results[0];
    expect([mend.suspects[0].line, mend.patches[0]]).toEqual([
      7,
      expect.objectContaining({ complete: false, unchecked: true }),
    ]);
    expect(existsSync(join(cwd, "b.c"))).toBe(false);
  });

  test("with no reference, it is refused", async () => {
    const { exitCode, stderr } = await linkdiff(["fix", "a.c"], {
      cwd: folder({ "problem.linkdiff": SPEC, "a.c": NARROW }),
    });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("--against")]);
  });

  test.skipIf(lacks("python3"))("a Python loop that never ends is mended", async () => {
    const right =
      "n = int(input())\na = list(map(int, input().split()))\ni = total = 0\nwhile i < n:\n    total += a[i]\n    i += 1\nprint(total)\n";
    // It hangs on every input, and each is waited for, so the problem has few.
    const few = folder({
      ...FILES,
      "problem.linkdiff": SPEC.replace("300", "2").replace("-10^9 <= a[i] <= 10^9", "3 <= a[i] <= 4"),
    });
    const mended = await fixed("a.py", right.replace("i += 1", "i += 0"), "--problem", few, "--time-limit", "2");
    expect(mended).toEqual({ lines: [6], complete: true, copy: right });
  });

  test.skipIf(lacks("javac"))("a Java sum is widened", async () => {
    const right = `public class Main {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    long sum = 0;
    for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
    System.out.println(sum);
  }
}
`;
    expect(await fixed("Main.java", right.replace("long", "int"), "--no-large")).toEqual({
      lines: [4],
      complete: true,
      copy: right,
    });
  });
});
