import { realpathSync } from "node:fs";
import { join } from "node:path";
import { DoesNotCompile } from "../../model/solver.ts";
import { askTool, findTool } from "../process/tools.ts";
import type { Language } from "./language.ts";
import { captures } from "./source-text.ts";

const UTF8 = "-Xutf8";
const WHERE = "import sys; print(sys.executable, sys.prefix, sys.base_prefix, sep='\\n')";
const CHECK_SYNTAX = `import sys, traceback
try: compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error: sys.exit("".join(traceback.format_exception_only(type(error), error)))`;

const IMPORT = /^[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(.*)/gm;

/** In `from a import b`, either name may be a module's or a package's. */
function importedFiles(source: string): string[] {
  return [...source.matchAll(IMPORT)].flatMap(([, from = "", list]) =>
    captures(list, /(?:^|,)[\s(]*([\p{L}\p{N}_.*]+)/gu).flatMap((name) => {
      const steps = `${from}.${name}`.split(".").filter(Boolean);
      return steps.flatMap((_, at) => [".py", "/__init__.py"].map((end) => steps.slice(0, at + 1).join("/") + end));
    }),
  );
}

export const python: Language = {
  name: "Python",
  extensions: [".py"],
  signs: [/\binput\s*\(|\bsys\.stdin\b|\bopen\(0/, /\bprint\s*\(|\bstdout\b/, /\b(?:while|for)\b[^;{\n]*:[^\S\n]*$/m],
  runtime: "interpreted",
  needs: "python3",
  hello: 'print("YES")\n',
  refusal: /null bytes/,
  outOfMemory: /^MemoryError/m,
  threadCrash: /(?:Exception (?:ignored )?|Unhandled exception )in thread (?!")/,
  lacks: /^ModuleNotFoundError.*|can't open file.*|^FileNotFoundError.*dev\/stdin'/m,
  async find() {
    // What is on the path may be a slow shim, Python 2, or Windows's link to its shop, so ask for the real interpreter.
    for (const shim of ["python3", "python", "py"].flatMap((name) => findTool(name) ?? [])) {
      const [tool, ...prefixes] = (await askTool(shim, ["-I", UTF8, "-c", WHERE])).answer?.split(/\r?\n/) ?? [];
      if (tool) return { tool, folders: [...prefixes, realpathSync(tool)] };
    }
    return undefined;
  },
  uses: importedFiles,
  async build({ tool, main, files, write, compile }) {
    // Our copies are UTF-8, whatever the originals declare.
    for (const [path, source] of files)
      write(path, source.replace(/^((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8"));
    const { ok, messages } = await compile([tool, "-I", UTF8, "-c", CHECK_SYNTAX, main]);
    if (!ok) throw new DoesNotCompile(messages);
    return { entry: main };
  },
  command: (tool, folder, { entry }) => [tool, "-B", UTF8, join(folder, entry)],
  explain(stderr) {
    const place = [...stderr.matchAll(/File "([^"]+)", line (\d+).*(?:\n[ \t](?!\s*File ").*)*\n?(.*)/g)].at(-1);
    return place && `${place[3]} at ${place[1]}:${place[2]}`;
  },
};
