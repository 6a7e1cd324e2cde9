import { createRequire } from "node:module";
import { join } from "node:path";
import { phrase } from "../../../words/phrase.ts";
import { DoesNotCompile } from "../../model/solver.ts";
import { captures, type Language, MAIN_STEM } from "./language.ts";

const MODULE_SYNTAX = /^\s*(?:import\s*[\w{*"']|export\s)/m;
const WITH_REQUIRE =
  '--banner:js=import { createRequire as linkdiffRequire } from "node:module"; globalThis.require ??= linkdiffRequire(import.meta.url);';
const SIGNS = [/\brequire\s*\(|\bfrom\s*["']|\bprocess\.stdin/, /\bconsole\.log|\bprocess\.stdout/];

const shared = {
  runtime: "interpreted",
  hello: 'console.log("YES");\n',
  overheadMb: 64,
  outOfMemory: /JavaScript heap out of memory|Array buffer allocation failed/,
  lacks: /Cannot find (?:module|package) '[^']*'/,
  uses: (source) =>
    captures(source, /(?:require\s*\(|from|import)\s*["'](\.\.?\/[^"'\n]+)["']/g).flatMap((name) => [
      name,
      `${name}.js`,
      `${name}.ts`,
      name.replace(/\.js$/, ".ts"),
    ]),
  command: (_tool, folder, { entry }, { memoryMb }) => [
    process.execPath,
    "--stack-size=200000",
    `--max-old-space-size=${Math.ceil(memoryMb)}`,
    "--enable-source-maps",
    join(folder, entry),
  ],
  explain(stderr) {
    const exception = /^\w*(?:Error|Exception)\b.*/m.exec(stderr)?.[0];
    const place = new RegExp(`${MAIN_STEM}\\.\\w+:\\d+`).exec(stderr)?.[0];
    return exception && place ? `${exception} at ${place}` : exception;
  },
} as const satisfies Partial<Language>;

export const javascript: Language = {
  ...shared,
  name: "JavaScript",
  extensions: [".js", ".cjs", ".mjs"],
  signs: SIGNS,
  needs: "node",
  find: async () => ({ tool: process.execPath, folders: [process.execPath] }),
  async build({ tool, main, files, write, compile }) {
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
      const tool = createRequire(esbuild).resolve(`@esbuild/${process.platform}-${process.arch}/bin/esbuild`);
      return { tool, folders: [tool, process.execPath] };
    } catch {
      return undefined;
    }
  },
  // Types are stripped, not checked.
  async build({ tool, main, compile }) {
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
