// Each language's own ways, and toolchains newer than the system's.

import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { findTool } from "../harness/run/process/tools.ts";
import { fixture, folder, lacks, linkdiff, QUICK, ROOT, report, SAMPLE_TEXT, testTool } from "./support/cli.ts";

const ANSWERS = '"YES NO NO NO NO YES"';
const language = (name) => readFileSync(fixture("submissions/languages", name), "utf8");

async function onSample(file, cwd, env = {}) {
  return (await report(["shrink", file, "-", "--no-corpus"], { cwd, env, input: SAMPLE_TEXT })).results[0];
}

describe.each([
  ["go", "go", "package main\nfunc main() {\n var a []int\n a[1] = STEP\n}", /index out of range.* at a\.go:4/],
  ["cs", "mcs", "class A { static void Main() {\n var a = new int[0];\n a[1] = STEP; } }", /IndexOutOfRange/],
  ["pas", "fpc", "var p: ^integer;\nbegin\n p^ := STEP\nend.", /216/],
])("a .%s file", (extension, tool, template, detail) => {
  const name = `a.${extension}`;
  const judged = (source) => onSample(name, folder({ [name]: source }));

  test.skipIf(lacks(tool))("gets AC, RE with its cause, or CE", async () => {
    expect(await judged(language(`scan.${extension}`))).toMatchObject({ verdict: "AC", queries: 6 });
    expect((await judged(template.replace("STEP", "1"))).findings).toMatchObject([
      { verdict: "RE", detail: expect.stringMatching(detail) },
    ]);
    expect((await judged(template)).findings).toMatchObject([
      { verdict: "CE", detail: expect.stringContaining("STEP") },
    ]);
  });
});

test.skipIf(lacks("python3"))("Python finds every module of an import", async () => {
  const cwd = folder({ "a.py": "import sys, helper as h\nprint(h.TEXT)", "helper.py": `TEXT = ${ANSWERS}` });
  expect((await onSample("a.py", cwd)).verdict).toBe("AC");
});

test.skipIf(lacks("rustc"))("Rust is tried in its 2024 edition", async () => {
  const source = `fn main() { if let Some(text) = Some(${ANSWERS}) && !text.is_empty() { println!("{text}"); } }`;
  expect((await onSample("a.rs", folder({ "a.rs": source }))).verdict).toBe("AC");
});

test.each([
  ["Main.class", "cafebabe00000041", "not a source file"],
  ["for-a-mac", "cffaedfe0c000001", "SKIPPED"],
  ["a.exe", "4d5a900003000000", "SKIPPED"],
])("%s, with its run bit set, is not run and not blamed", async (name, start, words) => {
  const cwd = folder({ [name]: Buffer.from(start.padEnd(256, "0"), "hex") });
  chmodSync(join(cwd, name), 0o755);
  const { exitCode, stdout, stderr } = await linkdiff(["check", name, ...QUICK], { cwd });
  expect([exitCode, stdout + stderr]).toEqual([2, expect.stringContaining(words)]);
});

describe.skipIf(!existsSync(testTool("newest")))("the newest toolchains", () => {
  const bin = testTool("newest/bin");

  test("Java takes a bare void main()", async () => {
    const cwd = folder({ "a.java": `void main() { IO.println(${ANSWERS}); }` });
    expect((await onSample("a.java", cwd, { PATH: bin + delimiter + process.env.PATH })).verdict).toBe("AC");
  });

  test("a Node that is a shared library runs in the sandbox", async () => {
    const node = join(bin, "node");
    expect((await execa("ldd", [node])).stdout).toContain("libnode");
    const args = ["shrink", "a.js", "-", "--no-corpus", "--sandbox", "required"];
    const cwd = folder({ "a.js": `console.log(${ANSWERS})` });
    expect((await report(args, { cwd, through: [node], input: SAMPLE_TEXT })).results[0].verdict).toBe("AC");
  });
});

describe.skipIf(lacks("g++"))("a compiler with no sanitizers", () => {
  const withIt = (problem, program, ...more) => {
    const script = `#!/bin/sh\ncase "$*" in *-fsanitize*) echo "cannot find -lasan" >&2; exit 1;; esac\nexec ${findTool("g++")} "$@"\n`;
    const cwd = folder({ "plain++": script });
    chmodSync(join(cwd, "plain++"), 0o755);
    const path = join(ROOT, "examples/problems", problem);
    return report(["check", join(path, program), "--problem", path, ...QUICK, ...more], {
      env: { CXX: join(cwd, "plain++") },
    });
  };

  test("still finds and explains an overflow", async () => {
    expect((await withIt("range-sums", "wrong.cpp")).results).toMatchObject([
      { verdict: "WA", findings: [{ expected: ["2147483648"], diagnosis: { fault: "integer-overflow" } }] },
    ]);
  });

  test("passes nothing under --sanitize", async () => {
    expect((await withIt("anagrams", "reference.cpp", "--sanitize")).results).toMatchObject([
      {
        verdict: "INCOMPLETE",
        warnings: expect.arrayContaining([expect.stringContaining("or the compiler has none")]),
      },
    ]);
  });
});
