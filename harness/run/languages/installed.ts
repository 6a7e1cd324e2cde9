// The files that a tool needs, which are all that a sandbox shows of the folders around it.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { isExecutable } from "../process/tools.ts";
import type { Toolchain } from "./language.ts";

/** One of these below `PREFIX` shows that a toolchain is installed there, and that `PREFIX/bin` is no folder of wrappers. */
const SIGNS = [
  ...["lib/gcc", "lib64/gcc", "libexec/gcc", "lib/clang", "lib64/clang", "lib/rustlib", "pkg/tool"],
  ...["lib/modules", "lib/tools.jar", "lib/mono", "lib/fpc", "conda-meta"],
];
/** What toolchains keep below `PREFIX`. The last is a target's folder, such as x86_64-conda-linux-gnu. */
const PARTS = /^(?:bin|lib(?:32|64|exec)?|include|etc|conf|jre|\w+-(?:\w+-)?linux(?:-\w+)?)$/;
/** Go's own folder holds its library as source. */
const GO_PARTS = ["pkg", "src", "go.env", "VERSION"];
const LONGEST_SCRIPT = 64 * 2 ** 10;

function partsOf(prefix: string): string[] {
  const parts = readdirSync(prefix).filter((name) => PARTS.test(name));
  return [...parts, ...(existsSync(join(prefix, "pkg/tool")) ? GO_PARTS : [])].map((name) => join(prefix, name));
}

function installationAt(prefix: string): string[] {
  return SIGNS.some((sign) => existsSync(join(prefix, sign))) ? partsOf(prefix) : [];
}

function scriptIn(path: string): string {
  const text = statSync(path).size <= LONGEST_SCRIPT ? readFileSync(path, "utf8") : "";
  return text.startsWith("#!") ? text.replace(/(?<!\S)#(?!!).*/g, "") : "";
}

/** What a wrapper script names: files, toolchains, the folders in its compiler options, and programs beside it. */
function namedBy(wrapper: string): { tools: string[]; folders: string[] } {
  const script = scriptIn(wrapper);
  const [tools, folders]: string[][] = [[], []];
  for (const [, option, word] of script.matchAll(
    /(-[ILB]\s*|-isystem\s*|--sysroot=)?((?<=")\/[^"$\n]+(?=")|[^\s"'`$(){};|&<>=:!]+)/g,
  )) {
    // A word such as /../lib/g++ may follow the wrapper's own folder.
    for (const path of [...(isAbsolute(word) ? [word] : []), join(dirname(wrapper), word)].filter(existsSync)) {
      const info = statSync(path);
      if (info.isFile() && (path === word || isExecutable(path))) tools.push(path);
      if (info.isDirectory() && path === word) folders.push(...(option ? [path] : installationAt(path)));
    }
  }
  return { tools, folders };
}

function filesOf(tool: string): string[] {
  const [tools, folders] = [new Set([tool]), [] as string[]];
  for (const path of tools) {
    const real = realpathSync(path);
    // Free Pascal's programs lie in PREFIX/lib/fpc/VERSION.
    const prefix = basename(dirname(real)) === "bin" ? dirname(dirname(real)) : /^(.*)\/lib\/fpc\//.exec(real)?.[1];
    const named = namedBy(real);
    for (const other of named.tools) tools.add(other);
    folders.push(...named.folders, ...(prefix ? installationAt(prefix) : []));
  }
  return [...tools, ...folders];
}

interface Extras {
  /** The prefix of the names under /etc where Debian keeps part of the toolchain. */
  readonly settings?: string;
  /** The program beside the tool that runs what it builds. */
  readonly runtime?: string;
}

export function installedAt(tool: string | undefined, { settings, runtime }: Extras = {}): Toolchain | undefined {
  if (tool === undefined) return undefined;
  const tools = [tool, ...(runtime ? [join(dirname(tool), runtime)].filter(existsSync) : [])];
  const names = settings && existsSync("/etc") ? readdirSync("/etc").filter((name) => name.startsWith(settings)) : [];
  return { tool, folders: [...tools.flatMap(filesOf), ...names.map((name) => `/etc/${name}`)] };
}
