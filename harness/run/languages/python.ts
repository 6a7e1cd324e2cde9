import { readdirSync, realpathSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { phrase } from "../../../words/phrase.ts";
import { DoesNotCompile } from "../../model/solver.ts";
import { askTool, findTools } from "../process/tools.ts";
import type { Build, BuildJob, Language, Toolchain } from "./language.ts";
import { isPython2 } from "./python-version.ts";
import { captures } from "./source-text.ts";

/** Prints the major version, the interpreter, the folder of its installation, its own or its virtual one, and its path. */
const WHERE = [
  "import sys",
  "base = getattr(sys, 'real_prefix', getattr(sys, 'base_prefix', sys.prefix))",
  "print(chr(10).join([str(sys.version_info[0]), sys.executable, base, sys.prefix] + sys.path))",
].join("; ");
/** Without a byte-order mark, Python 2 takes a source for ASCII. */
const BYTE_ORDER_MARK = "\ufeff";
const UTF8 = "-Xutf8";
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

/** The modules that are imported at the top level, and so by every run. */
function importedModules(source: string): string[] {
  return [...source.matchAll(/^(?:from ([\w.]+) import|import ([\w., ]+))/gm)].flatMap(
    ([, from, list]) => from ?? captures(list, /(?:^|,) *([\w.]+)/g),
  );
}

/**
 * Asks each candidate where it really is, as it may be a slow or broken shim, another version, or a link to the
 * Microsoft Store.
 */
async function findInterpreter(
  version: string,
  names: readonly string[],
  options: readonly string[],
): Promise<Toolchain | undefined> {
  for (const shim of findTools(...names)) {
    const choice = parse(shim).name === "py" ? [`-${version}`] : [];
    const { answer = "" } = await askTool(shim, [...choice, ...options, "-c", WHERE]);
    const [major, tool, base, own, ...path] = answer.split(/\r?\n/);
    if (major !== version || !tool) continue;
    // A virtual environment may be made in a folder that holds other things, and its path may name a project.
    const modules = path.filter((folder) =>
      [base, own].some((prefix) => ["lib", "site-packages"].some((part) => folder.startsWith(join(prefix, part)))),
    );
    // PyPy keeps a library beside its program.
    const libraries = [base, dirname(realpathSync(tool))].flatMap((folder) =>
      readdirSync(folder).flatMap((name) => (/^lib(?:64|.*\.so)?$/.test(name) ? join(folder, name) : [])),
    );
    return { tool, folders: [tool, join(own, "pyvenv.cfg"), ...libraries, ...modules] };
  }
  return undefined;
}

async function checkSyntax(
  { tool, main, files, write, compile }: BuildJob,
  options: readonly string[],
  start = "",
): Promise<Build> {
  // Our copies are UTF-8, whatever the originals declare.
  for (const [path, source] of files)
    write(path, start + source.replace(/^((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, "$1utf-8"));
  const { ok, messages } = await compile([tool, ...options, "-c", CHECK_SYNTAX, main]);
  if (!ok) throw new DoesNotCompile(messages);
  return { entry: main };
}

export const python: Language = {
  name: "Python",
  extensions: [".py"],
  signs: [/\binput\s*\(|\bsys\.stdin\b|\bopen\(0/, /\bprint\s*\(|\bstdout\b/, /\b(?:while|for)\b[^;{\n]*:[^\S\n]*$/m],
  runtime: "interpreted",
  needs: "python3",
  hello: 'print("YES")\n',
  errorWithoutLine: /null bytes/,
  outOfMemory: /^MemoryError/m,
  threadCrash: /(?:Exception (?:ignored )?|Unhandled exception )in thread (?!")/,
  lacks: /^(?:ModuleNotFoundError|ImportError: No module named).*|can't open file.*|^FileNotFoundError.*dev\/stdin'/m,
  find: () => findInterpreter("3", ["python3", "python", "py"], ["-I", UTF8]),
  versionFor: (source) => (isPython2(source) ? python2 : undefined),
  uses: importedFiles,
  build: (job) => checkSyntax(job, ["-I", UTF8]),
  command: (tool, folder, { entry }) => [tool, "-B", UTF8, join(folder, entry)],
  server: async ({ command, source, folder, library }) => ({
    argv: [
      ...command.slice(0, -1),
      join(folder, "fork-server.py"),
      library,
      ...command.slice(-1),
      ...importedModules(source),
    ],
  }),
  explain(stderr) {
    const place = [...stderr.matchAll(/File "([^"]+)", line (\d+)/g)].at(-1);
    // The rest of a traceback is indented.
    return place && `${/\n(\S.*)/.exec(stderr.slice(place.index))?.[1] ?? ""} at ${place[1]}:${place[2]}`;
  },
};

const python2: Language = {
  ...python,
  needs: phrase.reason.python2,
  server: undefined,
  find: () => findInterpreter("2", ["python2", "python2.7", "python", "py", "pypy"], ["-E", "-s"]),
  build: async (job) => ({
    ...(await checkSyntax(job, ["-E", "-s"], BYTE_ORDER_MARK)),
    workarounds: [phrase.build.python2],
  }),
  command: (tool, folder, { entry }) => [tool, "-B", join(folder, entry)],
};
