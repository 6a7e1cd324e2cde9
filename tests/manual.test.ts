import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { folder, lacks, linkdiff, MAIN, ROOT } from "./support/cli.ts";

const PAGES = [
  "README.md",
  "README.zh-CN.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocks = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^\`]*)\`\`\``, "g"))].map(([, block]) => block);

/** Those in blocks, in sentences and in workflows. `.ci/run` runs the rest: these very tests, and the packaging. */
const commandsOf = (page) =>
  [
    ...blocks(page, "sh").flatMap((block) => block.trim().split("\n")),
    ...[...textOf(page).matchAll(/(?<=`|run: )linkdiff [^`\n]+/g)].map(([command]) => command),
  ].filter((line) => !/^npm (test|pack|install)/.test(line));

/** The commands that are shown on a faulty program or on weak tests, with no baseline to excuse them. */
const FINDS_FAULTS = /contestant\/|wrong\.cpp|my\.cpp|shrink blog2-wrong|(?:regress|grade) (?!.*--baseline)|audit /;

/** The files that the manual supposes its reader to have. The first spec of the spec's page describes their problem. */
function readersFolder() {
  const sum = (from) =>
    `#include <cstdio>\nint main() {\n  long long n, a, sum = 0;\n  scanf("%lld", &n);\n  while (n-- > 0 && scanf("%lld", &a) == 1)\n    if (a >= ${from}) sum += a;\n  printf("%lld\\n", sum);\n}\n`;
  const statement =
    "Input\nThe first line has n (1 ≤ n ≤ 1000). The second has n integers a_i (0 ≤ a_i ≤ 10^9).\nOutput\nTheir sum.\nSample Input\n3\n4 2 5\nSample Output\n11\n";
  const cwd = folder({
    "bin/linkdiff": `#!/bin/sh\nexec "${process.execPath}" "${MAIN}" "$@"\n`,
    ...{ "my.cpp": sum(2), "friend.cpp": sum(0), "statement.txt": statement, "big.in": "4\n7 1 9 3\n" },
    ".cph/.my.cpp_0f3a.prob": JSON.stringify({
      tests: [
        { input: "3\n4 2 5\n", output: "11\n" },
        { input: "2\n0 3\n", output: "3\n" },
      ],
    }),
    ...{
      "lab/problem.linkdiff": blocks("docs/spec.md", "linkdiff")[0],
      "lab/reference.cpp": sum(0),
      "solutions/a.cpp": sum(2),
    },
  });
  chmodSync(join(cwd, "bin/linkdiff"), 0o755);
  for (const name of ["examples", "cpp-reference"]) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  return cwd;
}

describe.skipIf(lacks("g++", "python3", "javac", "parallel", "bwrap"))("the commands in", () => {
  test.each(PAGES.filter((page) => commandsOf(page).length > 0))(
    "%s run, and print what the page shows",
    async (page) => {
      const cwd = readersFolder();
      if (page.includes("spec")) writeFileSync(join(cwd, "problem.linkdiff"), blocks(page, "linkdiff")[0]);
      const env = {
        PATH: `${join(cwd, "bin")}:${process.env.PATH}`,
        PARALLEL: "--will-cite",
        PARALLEL_HOME: cwd,
        FORCE_COLOR: "0",
      };
      let printed = "";
      for (const command of commandsOf(page)) {
        const line = command.replace(/^npm/, `npm --prefix "${ROOT}"`);
        const { exitCode, stdout, stderr } = await execa("bash", ["-c", line], { cwd, env, reject: false });
        const complaints = stderr.replace(/.* has the guess\..*/, "");
        expect([command, exitCode, complaints]).toEqual([command, FINDS_FAULTS.test(command) ? 1 : 0, ""]);
        printed += stdout;
      }
      for (const shown of blocks(page, "text").flatMap((block) => block.split("…")))
        expect(printed).toContain(shown.trim());
    },
  );

  test("the task for VS Code run, and its pattern finds the faulty line", async () => {
    const [{ args, problemMatcher }] = JSON.parse(textOf("examples/editor/tasks.json")).tasks;
    const cwd = readersFolder();
    const file = join(cwd, "my.cpp");
    const { stdout } = await linkdiff(
      args.map((word) => word.replace(/\$\{file\}/, file)),
      { cwd },
    );
    const [, ...place] = new RegExp(problemMatcher.pattern.regexp, "m").exec(stdout);
    expect(place).toEqual([file, "6", "the likeliest line"]);
  });
});

test("the library's recipes are those that the examples run", () => {
  const unindented = (text) => text.replace(/^ +/gm, "");
  const shown = [...textOf("docs/games.md").matchAll(/```ts\n(.*?)```/gs)].map(([, block]) => unindented(block));
  expect(shown).toHaveLength(4);
  for (const block of shown) expect(unindented(textOf("examples/recipes/recipes.test.ts"))).toContain(block);
});

test.each(PAGES)("every link in %s leads to a file, and to a heading in it", (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-");
  const isBroken = (link) => {
    const [name, anchor] = link.split("#");
    const target = name ? join(dirname(page), name) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return (
      anchor &&
      !textOf(target)
        .match(/(?<=^#+ ).*/gm)
        .map(anchorOf)
        .includes(anchor)
    );
  };
  expect(
    textOf(page)
      .match(/(?<=\]\()[^)]+/g)
      ?.filter(isBroken) ?? [],
  ).toEqual([]);
});

test("every option that the manual names is in the help", async () => {
  const commands = ["check", "fix", "prove", "grade", "solve", "generate", "export", "audit"];
  const helps = await Promise.all(commands.map((command) => linkdiff([command, "--help"])));
  const known = new Set(helps.flatMap(({ stdout }) => stdout.match(/--[a-z-]+/g)));
  const OTHER_TOOLS = ["--global", "--allow-git", "--install", "--beside"];
  const named = PAGES.flatMap((page) => textOf(page).match(/--[a-z][a-z-]+/g) ?? []);
  expect(named.filter((option) => !known.has(option) && !OTHER_TOOLS.includes(option))).toEqual([]);
});

test("the spec's page has the same specs in both languages, and each makes an input", async () => {
  const specs = blocks("docs/spec.md", "linkdiff");
  expect([specs.length, blocks("docs/spec.zh-CN.md", "linkdiff")]).toEqual([4, specs]);
  for (const spec of specs)
    expect(await linkdiff(["generate"], { cwd: folder({ "problem.linkdiff": spec }) })).toMatchObject({ exitCode: 0 });
});
