import { realpathSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { DoesNotCompile } from "../../model/solver.ts";
import { removeFolder } from "../process/cache.ts";
import { findTool } from "../process/tools.ts";
import { installedAt } from "./installed.ts";
import { atMainLine, type BuildFolder, type Language, nativeCommand, PROGRAM } from "./language.ts";

const CACHE = "go-cache";
const USUAL_PACKAGES = "bufio bytes container/heap container/list fmt io/ioutil log math os sort strconv strings".split(
  " ",
);

const buildCommand = (tool: string, main: string): string[] => [tool, "build", "-buildmode=exe", "-o", PROGRAM, main];

/** Go comes with its library as source, which takes far longer to compile than any program. */
async function buildUsualPackages({ tool, folder, write, compile }: BuildFolder): Promise<void> {
  write("usual.go", `package main\n${USUAL_PACKAGES.map((name) => `import _ "${name}"\n`).join("")}func main() {}\n`);
  const { ok, messages } = await compile(buildCommand(tool, "usual.go"), { GOCACHE: join(folder, CACHE) });
  if (!ok) throw new DoesNotCompile(messages);
}

export const go: Language = {
  name: "Go",
  extensions: [".go"],
  signs: [/^package main\b/m, /\bfunc\s+main\s*\(/],
  runtime: "native",
  needs: "go",
  hello: 'package main\n\nimport "os"\n\nfunc main() { os.Stdout.WriteString("YES\\n") }\n',
  errorWithoutLine: /main is undeclared|exactly one main package/,
  outOfMemory: /^fatal error: (?:runtime: )?out of memory/m,
  async find() {
    const tool = findTool("go");
    return installedAt(tool && realpathSync(tool));
  },
  async build({ tool, folder, main, compile, shared }) {
    const cache = join(folder, CACHE);
    // Go writes to its cache, so each build gets a copy.
    await cp(join(await shared(USUAL_PACKAGES, buildUsualPackages), CACHE), cache, { recursive: true });
    const { ok, messages } = await compile(buildCommand(tool, main), { GOCACHE: cache }).finally(() =>
      removeFolder(cache),
    );
    if (!ok) throw new DoesNotCompile(messages.replace(/^# .*\n/, ""));
    return { entry: PROGRAM };
  },
  command: nativeCommand,
  explain: (stderr) => atMainLine(/^(?:panic|fatal error): .*/m.exec(stderr)?.[0], stderr),
};
