// What a confined program must not be able to reach.
import { chmodSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { findTool } from "../harness/run/process/tools.ts";
import { folder, lacks, linkdiff, MAIN, ROOT, report, SAMPLE_TEXT } from "./support/cli.ts";
import { answering, RIGHT } from "./support/programs.ts";

/** Both the compiler and the program say which of the paths they can see. */
const looking = (paths) => `#include <stdio.h>
int main(void) {
${paths.map((path) => `#if __has_include("${path}")\nputs("built with ${path}");\n#endif\nif (fopen("${path}", "r")) puts("${path}");`).join("\n")}
}`;

const solve = (name, options) =>
  linkdiff(["solve", "--solver", name, "--sandbox", "required"], { input: SAMPLE_TEXT, ...options });

describe.skipIf(lacks("gcc", "python3", "bwrap"))("the sandbox", () => {
  describe("with our files under /usr", () => {
    const places = [
      "package/cpp-reference/reference.cpp",
      "work/secret.h",
      "class/bob.c",
      "out/old.h",
      "cache/other.h",
    ];
    const paths = places.map((path) => `/usr/src/${path}`);
    const inUsr = (files, args) => {
      const home = folder({
        "package/.keep": "",
        ...Object.fromEntries(places.slice(1).map((path) => [path, ""])),
        ...files,
      });
      const mounts = ["--dev-bind", "/", "/", "--bind", home, "/usr/src", "--bind", ROOT, "/usr/src/package"];
      const main = MAIN.replace(ROOT, "/usr/src/package/");
      return execa("bwrap", [...mounts, "--chdir", "/usr/src/work", process.execPath, main, ...args], {
        env: { LINKDIFF_CACHE: "/usr/src/cache", npm_lifecycle_event: "" },
        input: SAMPLE_TEXT,
        reject: false,
      });
    };

    test("hides each of them from a class, and shows the rest of /usr", async () => {
      const seen = [...paths, "/usr/src/other.h"].map(
        (path) => `#if __has_include("${path}")\n#error ${path}\n#endif\n`,
      );
      const files = { "class/bob.c": "", "class/eve.c": `${seen.join("")}${RIGHT}`, "other.h": "" };
      const { stdout } = await inUsr(files, ["grade", "../class", "--out", "../out", "--no-large", "--json"]);
      const { findings } = JSON.parse(stdout).results.find(({ solver }) => solver.includes("eve"));
      expect([...new Set(findings[0].detail.match(/\/usr\/src\S+/g))]).toEqual(["/usr/src/other.h"]);
    });

    test("hides them from a running program, and TypeScript still has its compiler", async () => {
      const source = `console.log(${JSON.stringify(paths)}.filter((path: string) => require("fs").existsSync(path)).join());`;
      const { stdout } = await inUsr({ "class/a.ts": source }, ["solve", "--solver", "../class/a.ts"]);
      expect(stdout).toBe("/usr/src/out/old.h");
    });
  });

  test("shows a virtual environment's packages, and not the folder that it was made in", async () => {
    const course = folder({ "answers.txt": "", "lib/answers.txt": "", "bin/answers.txt": "" });
    await execa("python3", ["-m", "venv", "--without-pip", course]);
    const write = "import site; open(site.getsitepackages()[0] + '/kit.py', 'w').write('WORD = 7')";
    await execa(join(course, "bin/python3"), ["-c", write]);
    const source = `import glob, kit\nprint(kit.WORD, glob.glob("${course}/**/answers.txt", recursive=True))`;
    const env = { PATH: `${course}/bin:${process.env.PATH}` };
    expect((await solve("a.py", { cwd: folder({ "a.py": source }), env })).stdout).toBe("7 []\n");
  });

  test.each(["bin/gcc", "bin/linked"])(
    "shows the wrapper %s and what it calls, and nothing around it",
    async (name) => {
      const secrets = ["secret.h", "bin/secret.h", "lib/secret.h", "share/secret.h"];
      const local = folder({
        ...Object.fromEntries(secrets.map((path) => [path, ""])),
        "bin/gcc": '#!/bin/sh\nexec "$(dirname "$0")/inner" "$@"\n',
        "bin/inner": `#!/bin/sh\nexec ${findTool("gcc")} "$@"\n`,
      });
      for (const script of ["gcc", "inner"]) chmodSync(join(local, "bin", script), 0o755);
      symlinkSync("gcc", join(local, "bin/linked"));
      const cwd = folder({ "a.c": looking([...secrets.map((path) => join(local, path)), "/usr/include/stdio.h"]) });
      const { stdout } = await solve("a.c", { cwd, env: { CC: join(local, name) } });
      expect(stdout).toBe("built with /usr/include/stdio.h\n/usr/include/stdio.h\n");
    },
  );

  test.each([
    ["with the launcher", {}],
    ["without it", { PATH: "bwrap-only", LINKDIFF_CACHE: "cache" }],
  ])("passes on no open file, %s", async (_, env) => {
    const source =
      'const fs = require("fs"); try { console.log(fs.readFileSync(99, "utf8")); } catch { console.log(); }';
    const cwd = folder({ "a.js": source, secret: "secret", "bwrap-only/.keep": "" });
    symlinkSync(findTool("bwrap"), join(cwd, "bwrap-only/bwrap"));
    const through = [findTool("bash"), "-c", 'exec "$@" 99<secret', "bash", process.execPath];
    expect(await solve("a.js", { cwd, env, through })).toMatchObject({ stdout: "\n", exitCode: 0 });
  });

  test.each([
    ["a file", 'mkdir("/tmp/left", 0) != 0'],
    ["shared memory", "shmget(7, 1, IPC_CREAT | IPC_EXCL | 0600) < 0"],
    ["a message queue", 'syscall(SYS_mq_open, "left", O_CREAT | O_EXCL, 0600, 0) < 0'],
  ])("keeps %s from reaching the next run", async (_, wasLeft) => {
    const headers = ["fcntl", "stdlib", "sys/shm", "sys/stat", "sys/syscall", "unistd"].map(
      (name) => `#include <${name}.h>\n`,
    );
    const source = `${headers.join("")}${answering("SAY")}__attribute__((constructor)) void look(void) { if (${wasLeft}) abort(); }`;
    const args = ["regress", "a.c", "--no-large", "--no-corpus", "--jobs", "1", "--sandbox", "required"];
    expect((await report(args, { cwd: folder({ "a.c": source }) })).results[0].verdict).toBe("AC");
  });
});

describe("with no sandbox, the user is told once, before anything of theirs runs", () => {
  test.each([
    [["solve", "--solver", "class/a.sh"], "No sandbox"],
    [["shrink", "class/a.sh", "-", "--no-corpus", "--json", "--lang", "zh"], "没有使用沙箱"],
    [["grade", "class", "--no-large", "--sandbox", "off", "--json"], "No sandbox"],
  ])("by %j", async (args, words) => {
    const cwd = folder({ bwrap: "#!/bin/sh\nexit 1", "class/a.sh": "", errors: "" });
    const script = `#!/bin/sh\n[ -e ${cwd}/first ] || cp ${cwd}/errors ${cwd}/first`;
    writeFileSync(join(cwd, "class/a.sh"), script);
    for (const name of ["bwrap", "class/a.sh"]) chmodSync(join(cwd, name), 0o755);
    const through = ["sh", "-c", 'exec "$@" 2>errors', "sh", process.execPath];
    await linkdiff(args, { cwd, through, input: SAMPLE_TEXT, env: { PATH: `${cwd}:${process.env.PATH}` } });
    const times = (name) => readFileSync(join(cwd, name), "utf8").split(words).length - 1;
    expect([times("first"), times("errors")]).toEqual([1, 1]);
  });
});
