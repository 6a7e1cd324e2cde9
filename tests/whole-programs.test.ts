// Programs in several files, and code as people paste it.
import { describe, expect, test } from "vitest";
import { pastingTrouble } from "../harness/run/pasted.ts";
import { folder, lacks, linkdiff, QUICK, report, SAMPLE_ANSWERS, SAMPLE_TEXT } from "./support/cli.ts";
import { LINK, RIGHT } from "./support/programs.ts";

const JUDGE = `#include <stdio.h>\n${LINK}\nvoid judge(void) { EACH_QUERY(SAY) }\n`;
const CALLER = "void judge(void);\nint main(void) { judge(); }\n";
const solve = (files, main) => linkdiff(["solve", "--solver", main], { cwd: folder(files), input: SAMPLE_TEXT });

describe.skipIf(lacks("gcc", "g++", "javac", "python3"))("a program", () => {
  test("in several files gets one row, while a file that nothing links keeps its own", async () => {
    const files = {
      "a/main.c": CALLER,
      "a/judge.c": JUDGE,
      "a/gen.c": "int main(",
      "a/x/main.c": `#include "part.c"\n${CALLER}`,
      "a/x/part.c": JUDGE,
      "b/typo.c": "int mian(void) {}",
    };
    const { results } = await report(["regress", ".", ...QUICK, "--exclude", "gen*"], { cwd: folder(files) });
    expect(results).toMatchObject([
      { solver: "a/main.c", verdict: "AC", notes: ["It was built together with judge.c."] },
      { solver: "a/x/main.c", verdict: "AC" },
      { solver: "b/typo.c", verdict: "CE" },
    ]);
  });

  test("in Python gets one row with the helper that it imports", async () => {
    const cwd = folder({ "main.py": "from util import say\nsay()\n", "util.py": "def say():\n    print('NO')\n" });
    const { results } = await report(["prove", ".", "--max-cells", "2", "--no-corpus"], { cwd });
    expect(results.map(({ solver }) => solver)).toEqual(["main.py"]);
  });

  test("in C++ gets the file of its header, what that needs in turn, and no older copy", async () => {
    const files = {
      "main.cpp": '#include "Game.h"\nint main() { Game(); }\n',
      "Game.h": "struct Game { Game(); };\nextern const char *word;\n",
      "Game.cpp": '#include "Game.h"\n#include <cstdio>\nGame::Game() { puts(word); }\n',
      "Game_old.cpp": '#include "Game.h"\nGame::Game() {}\n',
      "words.cpp": 'const char *word = "YES";\n',
    };
    expect((await solve(files, "main.cpp")).stdout).toBe("YES\n");
  });

  test.each([
    ["in include", '"say.h"', "include/say.h"],
    ["in angle brackets", "<game/say.h>", "include/game/say.h"],
    ["by a Windows path", '"inc\\say.h"', "inc/say.h"],
  ])("gets a header %s, and a part in src", async (_how, name, path) => {
    const files = {
      "main.c": `#include <stdio.h>\n#include ${name}\nint main(void) { say(); }\n`,
      [path]: "void say(void);\n",
      "include/stdio.h": "#error not the standard one\n",
      "src/words.c": '#include <stdio.h>\nvoid say(void) { puts("YES"); }\n',
    };
    expect((await solve(files, "main.c")).stdout).toBe("YES\n");
  });

  test("in Python gets the modules of every form of import", async () => {
    const files = {
      "main.py": "import sys, 工具 as t\nfrom game import rules\nprint(t.Y + rules.S)\n",
      "工具.py": 'Y = "Y"',
      "game/__init__.py": "",
      "game/rules.py": "from .words import *\nS = ES",
      "game/words.py": 'ES = "ES"',
    };
    expect((await solve(files, "main.py")).stdout).toBe("YES\n");
  });

  test("in Java gets the classes that it names, from their packages, and a crash names their file", async () => {
    const files = {
      "app/Start.java":
        "package app; import game.*; class Start { public static void main(String[] a) { Board.read(); } }",
      "game/Board.java":
        "package game;\npublic class Board { public static void main(String[] a) {}\n public static void read() { throw new Error(); } }",
      "game/Draft.java": "class Draft {",
    };
    expect((await solve(files, "app/Start.java")).stderr).toContain("java.lang.Error at Board.java:3");
  });

  test("that compiles alone is not joined by a file of a name that it uses", async () => {
    const main =
      'import java.util.*; class Main { public static void main(String[] a) { Stack<String> s = new Stack<>(); System.out.println(s.push("YES")); } }';
    expect((await solve({ "Main.java": main, "Stack.java": "class Stack {}" }, "Main.java")).stdout).toBe("YES\n");
  });

  const PYTHON = 'for word in "YES NO NO NO NO YES".split():\n    input()\n    print(word)\n';
  test.each([
    ["a.md", `# 题解\n\`\`\`\n3 4\n\`\`\`\n代码：\n\`\`\`c\n${RIGHT}\`\`\`\n完。`],
    ["a.c", `\`\`\`c\n${RIGHT}\`\`\``],
    ["a.txt", PYTHON],
    ["a.py", PYTHON.replaceAll("    ", "\u00a0\u00a0")],
  ])("pasted into %s runs", async (name, text) => {
    expect((await solve({ [name]: text }, name)).stdout).toBe(SAMPLE_ANSWERS);
  });

  test("that was pasted gets a note if it runs, and the cause if it cannot", async () => {
    const cwd = folder({
      "README.md": `\`\`\`c\n${RIGHT}\`\`\``,
      "entity.txt": RIGHT.replaceAll("<", "&lt;"),
      "fence.md": `Mine:\n\`\`\`\n${RIGHT.replace("int main", "int\u00a0main")}\`\`\``,
      "footer.c": `${RIGHT}————————————————\n版权声明：本文为博主原创文章。\n`,
      "mark.py": "# 输出，结束\nprint（1）\n",
      "numbers.c": RIGHT.replace(/^.*\n/gm, (line, at) => `${RIGHT.slice(0, at).split("\n").length} ${line}`),
      "plain.py": "x = ( # 括号，没有配对\n",
      "two.md": `\`\`\`\n${RIGHT}\`\`\`\n`.repeat(2),
    });
    const { results } = await report(["regress", ".", ...QUICK], { cwd });
    const lines = RIGHT.split("\n").length;
    expect(results.map(({ findings, notes, reason }) => findings[0]?.message ?? reason ?? notes.join(" "))).toEqual(
      [
        /line 1 has &lt;/,
        new RegExp(`run as C\\. .*lines 3 to ${lines + 1},.*no-break`),
        new RegExp(`line ${lines} is text and not code`),
        /line 2 has the full-width \(Chinese\) mark "（"/,
        /line numbers were copied/,
        /^It does not compile\.$/,
        /several programs, at lines 2, /,
      ].map((words) => expect.stringMatching(words)),
    );
  });
});

test.each([
  ['puts("你好；") // 注释；', undefined],
  ["int d[] = {\n1,\n2,\n3,\n4,\n5,\n6 x", undefined],
  ["行数 = 3；", "pasted.fullWidth"],
  ["}\n1\n2\n3\n4\n5\n6", "pasted.lineNumbers"],
])("the cause of an error in %j is %s", (text, cause) => {
  expect(pastingTrouble(text, [1, 2])?.phrase).toBe(cause);
});

test.skipIf(lacks("g++"))("a compile error names a header by its own Chinese name", async () => {
  const cwd = folder({ "a.cpp": '#include "连𠮷.h"\nint main() {}\n', "连𠮷.h": "int a = ;\n" });
  const { results } = await report(["check", "a.cpp", ...QUICK], { cwd });
  expect(results[0].findings[0].detail).toContain("连𠮷.h:1");
});
