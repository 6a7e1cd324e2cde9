// Installs and builds only what is out of date. Plain JavaScript, as it runs before either exists.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import "./check-node.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const COMPILER = "node_modules/typescript/bin/tsc";

/** @type {(command: string, args: string[], shell?: boolean) => void} */
const run = (command, args, shell = false) => {
  // Standard output belongs to the command that follows, which may be printing JSON.
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", 2, 2], shell });
  if (status === 0) return;
  console.error(`linkdiff: set-up failed at "${[command, ...args].join(" ")}" ${error?.message ?? ""}`);
  process.exit(2);
};

/** @type {(stampFile: string, state: string | Buffer, work: () => void) => void} */
const whenChanged = (stampFile, state, work) => {
  const stamp = createHash("sha256").update(state).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  work();
  writeFileSync(stampFile, stamp);
};

/** @type {() => string} */
const stateOfSource = () => {
  /** @type {string[]} */
  const folders = JSON.parse(readFileSync("tsconfig.json", "utf8")).include.filter(existsSync);
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)))
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .concat("tsconfig.json", "package-lock.json", "scripts/command.js", "scripts/check-node.js")
    .map((file) => `${file} ${statSync(file).mtimeMs}`)
    .join("\n");
};

whenChanged("node_modules/.installed", readFileSync("package-lock.json"), () => {
  // As npm's "prepare" step, this runs straight after npm's own install.
  if (process.argv.includes("--keep-installed") && existsSync(COMPILER)) return;
  console.error("linkdiff: installing dependencies");
  // On Windows npm is a batch file, which only a shell can run.
  run("npm ci --ignore-scripts --include=dev --global=false --no-audit --no-fund", [], true);
});

/** The packages that a check loads before its first run. The others are loaded when needed, and stay out of the bundle. */
const LOADED_AT_START = [
  ...["@exodus/bytes", "@nodelib/fs.walk", "chalk", "commander", "env-paths", "execa", "graceful-fs", "lru-cache"],
  ...["p-limit", "picomatch", "pure-rand", "string-width", "valibot", "which"],
];

whenChanged("dist/.built", stateOfSource(), () => {
  rmSync("dist", { recursive: true, force: true });
  run(process.execPath, [COMPILER]);
  // Node takes about a millisecond to load each module, so the command and its workers run from a bundle.
  const entryPoints = {
    cli: "cli/main.ts",
    tasks: "problems/lianliankan/run/tasks.ts",
    drawing: "problems/declared/drawing.ts",
  };
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const { buildSync } = createRequire(import.meta.url)("esbuild");
  buildSync({
    entryPoints,
    outdir: "dist/bundle",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: Object.keys(dependencies).filter((name) => !LOADED_AT_START.includes(name)),
    // Some of those packages are CommonJS, and require Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  });
  buildSync({
    entryPoints: ["scripts/command.js"],
    outfile: "dist/bundle/main.js",
    bundle: true,
    format: "esm",
    platform: "node",
  });
  // Jest loads only CommonJS, so this bundle also holds the packages that come only as ES modules.
  buildSync({
    entryPoints: ["library/index.ts"],
    outfile: "dist/bundle/library.cjs",
    bundle: true,
    platform: "node",
    target: "node20",
    external: ["esbuild", "fast-check", "tinypool"],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__filename" },
  });
  chmodSync("dist/bundle/main.js", 0o755);
});
