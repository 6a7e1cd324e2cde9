import { createRequire } from "node:module";
import { isAbsolute, join, normalize } from "node:path";
import { phrase } from "../../../words/phrase.ts";
import { CannotRun, DoesNotCompile } from "../../model/solver.ts";
import { system } from "../process/this-system.ts";
import { atMainLine, type BuildJob, type Language } from "./language.ts";
import { captures } from "./source-text.ts";

const MODULE_SYNTAX = /^\s*(?:import\s*[\w{*"']|export\s)/m;
const WITH_REQUIRE =
  '--banner:js=import { createRequire as linkdiffRequire } from "node:module"; globalThis.require ??= linkdiffRequire(import.meta.url);';
const SIGNS = [/\brequire\s*\(|\bfrom\s*["']|\bprocess\.stdin/, /\bconsole\.log|\bprocess\.stdout/];

/** The rest of the stack is left to Node's own code. */
const STACK_KB = 800 * system.interpreterStackMb;

const LIBRARY_OR_PAGE = /^\s*export\s|\bexports\b|\b(?:document|window)\.\w/m;
const READS_INPUT = /stdin|readline|\bread(?:File)?(?:Sync)?\b|ReadStream/i;

/** Skips a game's module or browser script, which would otherwise be blamed for printing nothing. */
function requireProgram({ main, files }: BuildJob): void {
  const readsInput = [...files.values()].some((source) => READS_INPUT.test(source));
  if (!readsInput && LIBRARY_OR_PAGE.test(files.get(main) ?? "")) throw new CannotRun(phrase.reason.onlyExports);
}

/** Some builds of Node keep most of themselves in libraries, such as libnode.so. */
function nodeFiles(): string[] {
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  return [process.execPath, ...sharedObjects.filter(isAbsolute).map((path) => normalize(path))];
}

const shared = {
  runtime: "interpreted",
  hello: 'console.log("YES");\n',
  overheadMb: 64,
  outOfMemory: /JavaScript heap out of memory|Array buffer allocation failed/,
  lacks: /Cannot find (?:module|package) '[^']*'|ENOENT.*dev.stdin'/,
  uses: (source) =>
    captures(source, /(?:require\s*\(|from|import)\s*["'](\.\.?\/[^"'\n]+)["']/g).flatMap((name) => [
      name,
      `${name}.js`,
      `${name}.ts`,
      name.replace(/\.js$/, ".ts"),
    ]),
  command: (_tool, folder, { entry }, { memoryMb }) => [
    process.execPath,
    `--stack-size=${STACK_KB}`,
    `--max-old-space-size=${Math.ceil(memoryMb)}`,
    "--enable-source-maps",
    join(folder, entry),
  ],
  explain: (stderr) => atMainLine(/^\w*(?:Error|Exception)\b.*/m.exec(stderr)?.[0], stderr),
} as const satisfies Partial<Language>;

export const javascript: Language = {
  ...shared,
  name: "JavaScript",
  extensions: [".js", ".cjs", ".mjs"],
  signs: SIGNS,
  needs: "node",
  find: async () => ({ tool: process.execPath, folders: nodeFiles() }),
  async build(job) {
    requireProgram(job);
    const { tool, main, files, write, compile } = job;
    const failures: string[] = [];
    for (const type of MODULE_SYNTAX.test(files.get(main) ?? "") ? ["module", "commonjs"] : ["commonjs", "module"]) {
      write("package.json", JSON.stringify({ type }));
      const { ok, messages } = await compile([tool, "--check", main]);
      if (ok) return { entry: main };
      failures.push(messages.replace(/\n\s+at [\s\S]*/, ""));
    }
    throw new DoesNotCompile(failures[0]);
  },
};

export const typescript: Language = {
  ...shared,
  name: "TypeScript",
  extensions: [".ts", ".cts", ".mts"],
  signs: [...SIGNS, /:\s*(?:number|string|boolean)\b/],
  needs: phrase.reason.esbuild,
  async find() {
    try {
      const esbuild = createRequire(import.meta.url).resolve("esbuild");
      const tool = createRequire(esbuild).resolve(system.esbuild);
      return { tool, folders: [tool, ...nodeFiles()] };
    } catch {
      return undefined;
    }
  },
  // Types are stripped, not checked.
  async build(job) {
    requireProgram(job);
    const { tool, main, compile } = job;
    const common = [
      tool,
      main,
      "--bundle",
      "--packages=external",
      "--platform=node",
      "--target=node20",
      "--sourcemap=inline",
      "--tsconfig-raw={}",
      "--color=false",
    ];
    const asScript = await compile([
      ...common,
      "--format=cjs",
      "--log-override:empty-import-meta=error",
      "--outfile=program.cjs",
    ]);
    if (asScript.ok) return { entry: "program.cjs" };
    const asModule = await compile([...common, "--format=esm", WITH_REQUIRE, "--outfile=program.mjs"]);
    if (asModule.ok) return { entry: "program.mjs" };
    throw new DoesNotCompile(asModule.messages);
  },
};
