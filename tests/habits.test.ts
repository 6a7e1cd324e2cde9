// Right programs that build where they were written, and so must not be CE here.
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { isPython2 } from "../harness/run/languages/python-version.ts";
import { folder, lacks, linkdiff, testTool } from "./support/cli.ts";

/** What the first of the files prints, or why it does not run. */
async function printed(files, { args = [], env = {}, cwd = folder(files) } = {}) {
  const words = ["solve", "--solver", Object.keys(files)[0], ...args];
  const { stdout, stderr } = await linkdiff(words, { cwd, env, input: "1 2\n1 1\n1\n1 1 1 2\n" });
  return (stdout || stderr).trim();
}

const MAIN = 'int main() { puts("YES"); }\n';

describe.skipIf(lacks("gcc", "g++", "python3"))("a program from Windows", () => {
  test.each([
    [
      "backslashes and capitals",
      { "a.c": `#include <Stdio.H>\n#include <sys\\types.h>\n#include "SYS\\\\time.h"\n${MAIN}` },
    ],
    [
      "a header of its own in two spellings",
      {
        "a.c": `#include "inc\\board.h"\n#include "Inc/Board.h"\n#include "inc/BOARD.H"\n${MAIN}`,
        "Inc/Board.h": '#pragma once\n#include "cell.h"\nstruct board { struct cell first; };\n',
        "Inc/Cell.h": "struct cell { int kind; };\n",
      },
    ],
    ["a header named like a standard one", { "a.c": `#include "stdio.h"\n${MAIN}`, "Stdio.h": "#error\n" }],
    [
      "Sleep and its kin",
      {
        "a.cpp":
          '#include <Windows.h>\n#include <cstdio>\nint main() { DWORD t = GetTickCount(); Sleep(99999); puts("YES"); }',
      },
    ],
    ["Sleep in C", { "a.c": '#include <windows.h>\nint main() { Sleep(99999); puts("YES"); }' }],
    [
      "old streams",
      { "a.cpp": '#include <iostream.h>\n#include <iomanip.h>\nint main() { cout << setw(3) << "YES"; }' },
    ],
    ["a final Ctrl-Z", { "a.c": `${MAIN}\x1a` }],
    ["a final Ctrl-Z in Python", { "a.py": 'print("YES")\r\n\x1a\r\n' }],
  ])("may have %s", async (_, files) => {
    expect(await printed(files)).toBe("YES");
  });

  test("is told of a missing header in its own spelling", async () => {
    expect(await printed({ "a.c": `#include "Gone.h"\n${MAIN}` })).toContain("Gone.h: No such file");
  });
});

describe.skipIf(lacks("gcc"))("headers are found", () => {
  const files = (include) => ({
    "src/a.c": `#include <stdio.h>\n${include}\nint main(void) { puts(WORD); }`,
    "kit/say/all": '#include "word.h"\n',
    "kit/say/word.h": '#define WORD "YES"\n',
  });

  test.each([
    ["-isystem kit", "#include <say/all>"],
    ["-idirafter kit", "#include <say/all>"],
    ["-iquote kit", '#include "say/all"'],
    ["-include kit/say/all -include stdlib.h", ""],
  ])("with %s", async (flags, include) => {
    expect(await printed(files(include), { args: [`--cflags=${flags}`] })).toBe("YES");
  });

  test.each(["CPATH", "C_INCLUDE_PATH"])("with %s", async (name) => {
    expect(await printed(files("#include <say/all>"), { env: { [name]: `gone${delimiter}kit` } })).toBe("YES");
  });

  test.skipIf(lacks("g++"))("but not copied from the C library's own folder", async () => {
    const env = { CPATH: folder({ "stdio.h": "#error a copy of the system's header" }) };
    expect(await printed({ "a.cpp": `#include <stdio.h>\n${MAIN}` }, { env })).toBe("YES");
  });
});

describe.skipIf(lacks("javac"))("Java finds", () => {
  const main = {
    "Main.java": "class Main { public static void main(String[] a) { System.out.println(Kit.Say.word()); } }",
  };
  const say = (word) => `package Kit; public class Say { public static String word() { return "${word}"; } }`;

  test("a package with a capital", async () => {
    expect(await printed({ ...main, "Kit/Say.java": say("YES") })).toBe("YES");
  });

  test("a class path, as it is now", async () => {
    const cwd = folder({ ...main, "from/Say.java": say("YES"), "jars/.keep": "" });
    await execa("javac", ["-d", "classes", "from/Say.java"], { cwd });
    await execa("jar", ["cf", "jars/kit.jar", "-C", "classes", "."], { cwd });
    expect(await printed(main, { cwd, env: { CLASSPATH: `.${delimiter}jars/*` } })).toBe("YES");
    writeFileSync(join(cwd, "from/Say.java"), say("NO"));
    await execa("javac", ["-d", "classes", "from/Say.java"], { cwd });
    expect(await printed(main, { cwd, args: ["--javac-flags=-cp classes"] })).toBe("NO");
  });
});

describe.skipIf(lacks("python3"))("Python 2", () => {
  const old = { "a.py": '# 连连看\nraw_input()\nprint "YES" * (3 / 2)' };
  const shims = () => {
    const home = folder();
    for (const name of ["python2", "python2.7"])
      writeFileSync(join(home, name), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
    return home;
  };

  test.skipIf(!existsSync(testTool("python2")))("runs, even from behind a shim that fails", async () => {
    const PATH = [shims(), testTool("python2/bin"), process.env.PATH].join(delimiter);
    expect(await printed(old, { env: { PATH } })).toBe("YES");
  });

  test("is named as what is missing", async () => {
    expect(await printed(old, { env: { PATH: shims() } })).toMatch(/cannot run a\.py: .*needs Python 2/);
  });

  test.each([
    ['if ok: print "YES"', true],
    ["print>>sys.stderr, n", true],
    ["n = int(raw_input())\nprint(n)", true],
    ["#!/usr/bin/python2\nprint(1 / 2)", true],
    ["try: pass\nexcept EOFError, e: pass", true],
    ['print("print 1")  # print 2', false],
    ['"""\nprint 1\n"""', false],
    ["xrange = range\nfor i in xrange(3): print(i)", false],
    ["try: input = raw_input\nexcept NameError: pass", false],
    ["try:\n  range = xrange\nexcept: pass", false],
    ['print f"{n}"', false],
    ["for i in range(3)\n  print(i)", false],
  ])("is what %j is written in: %s", (source, expected) => {
    expect(isPython2(source)).toBe(expected);
  });
});
