// Whose fault it is when a run ends badly.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folder, lacks, report } from "./support/cli.ts";

const INPUT = "1 2\n1 1\n1\n1 1 1 2\n";
const ANSWERS = '"YES"';
const HEADERS = ["signal", "stdio", "stdlib", "unistd"].map((name) => `#include <${name}.h>\n`).join("");
const DEEP = "int deep(int n) { volatile char frame[999] = {1}; return n ? deep(n - 1) + frame[0] : 0; }";
const inC = (statement) => ({ "a.c": `${HEADERS}${DEEP}\nint main(void) { ${statement}; puts(${ANSWERS}); }` });
const inJava = (body) => ({
  "A.java": `class A { public static void main(String[] a) throws Exception {\n${body} } }`,
});

/** The verdict with its reason or detail. */
async function outcome(files, { args = [Object.keys(files)[0]], cwd = folder(files), ...options } = {}) {
  const { results } = await report(["shrink", ...args, "-", "--no-corpus"], { cwd, input: INPUT, ...options });
  const [{ verdict, reason, findings }] = results;
  return [verdict, reason ?? findings[0]?.detail ?? []].flat().join(": ");
}

describe.skipIf(lacks("gcc", "javac"))("a kill", () => {
  test.each(["SIGKILL", "SIGTERM", "SIGHUP", "SIGINT", "SIGXCPU"])("by %s is no crash", async (signal) => {
    expect(await outcome(inC(`raise(${signal})`))).toMatch(new RegExp(`^INCOMPLETE: .* outside by ${signal}`));
  });

  test("is seen through Java's exit status, which a native program may use for itself", async () => {
    const kills = 'new ProcessBuilder("sh", "-c", "kill $PPID").start(); Thread.sleep(9000);';
    expect(await outcome(inJava(kills))).toMatch(/^INCOMPLETE: .*SIGTERM/);
    expect(await outcome(inC("exit(143)"))).toBe("RE: exit status 143");
  });

  test.each([
    ["of a shell's child", "sh -c 'kill -9 $$'; exit $?"],
    ["of the launcher", "kill $PPID; sleep 9"],
  ])("%s is tried again, but not for ever", async (_, kill) => {
    const killed = async (times) => {
      const cwd = folder({ tries: "" });
      const command = `echo >>tries; if [ $(wc -l <tries) -le ${times} ]; then ${kill}; fi; echo ${ANSWERS}`;
      return [await outcome({}, { cwd, args: ["--run", command] }), readFileSync(join(cwd, "tries")).length];
    };
    expect(await killed(2)).toEqual(["AC", 3]);
    expect(await killed(3)).toEqual([expect.stringMatching(/^INCOMPLETE: .*outside/), 3]);
  });
});

describe.skipIf(lacks("gcc", "g++", "python3"))("under the user's ulimit", () => {
  const under = (limit) => ({ through: ["bash", "-c", `ulimit ${limit}; exec "$@"`, "bash", process.execPath] });
  const LARGE = "volatile char *volatile p = malloc(3000u << 20); *p = 1";
  const NULL = "volatile int *volatile p = 0; *p = 1";
  const RAISES = `from resource import *\nsetrlimit(RLIMIT_STACK, (-1, -1))\nprint(${ANSWERS})`;

  test.each([
    ["-s 8192", "deep recursion", /^INCOMPLETE: .*ulimit -s/, inC("volatile int n = deep(50000)")],
    ["-s 8192", "a large frame", /^INCOMPLETE: .*ulimit -s/, inC("volatile char a[20 << 20]; a[9999] = 1")],
    ["-s 8192", "raising the limit", /^INCOMPLETE: .*ulimit -s/, { "a.py": RAISES }],
    ["-v 2500000", "a large block", /^INCOMPLETE: .*ulimit -v/, inC(LARGE)],
    [
      "-v 2500000",
      "bad_alloc",
      /^INCOMPLETE: .*ulimit -v/,
      { "a.cpp": "int main() { char *volatile p = new char[3000u << 20]; }" },
    ],
    ["-d 1500000", "a large table", /^INCOMPLETE: .*ulimit -d/, inC("static volatile char a[1900 << 20]; a[0] = 1")],
    ["-n 200", "many files", /^INCOMPLETE: .*ulimit -n/, inC("for (int i = 0; i < 300; i++) if (dup(0) < 0) abort()")],
    ["-S -v 2500000 -d 1500000", "a large block", /^AC$/, inC(LARGE)],
    ["-s 8192 -v 2500000 -d 1500000 -n 200", "a null pointer", /^RE: SIGSEGV/, inC(NULL)],
    ["-s 8192 -v 2500000", "an exception", /^RE: .*ZeroDivisionError/, { "a.py": "1 // 0" }],
  ])("%s, %s gives %s", async (limit, _, expected, files) => {
    expect(await outcome(files, under(limit))).toMatch(expected);
  });
});

describe.skipIf(lacks("python3", "javac", "rustc"))("a crash in a thread", () => {
  const python = (body) => ({
    "a.py": `import sys, threading\ndef main():\n    ${body}\nthreading.Thread(target=main).start()`,
  });
  const java = (body) => inJava(`new Thread(null, () -> { ${body} }, "big", 1 << 26).start();`);

  test.each([
    [/^RE: a thread crashed: IndexError: .* at a\.py:3$/, python("(lambda: [][1])()")],
    [/^RE: .*ArrayIndexOutOfBounds.* at A\.java:2$/, java("a[1] = null;")],
    [/^RE: .*a\.rs:1.* lost/, { "a.rs": 'fn main() { let _ = std::thread::spawn(|| panic!("lost")).join(); }' }],
    [/^MLE/, java("int[] all = new int[1 << 29];")],
    [/^AC$/, python(`print(${ANSWERS}); [][1]`)],
    [/^WA/, python('print("NO"); [][1]')],
  ])("gives %s", async (expected, files) => {
    expect(await outcome(files)).toMatch(expected);
  });

  test("is seen under --run", async () => {
    expect(await outcome(python("[][1]"), { args: ["--run", "python3 a.py"] })).toMatch(/^RE: .*IndexError.*a\.py:3$/);
  });
});
