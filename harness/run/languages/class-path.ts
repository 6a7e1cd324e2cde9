// The libraries that the user gives Java. They are copied, as a folder on the class path may hold anything else too.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, dirname, join, relative, resolve, sep } from "node:path";
import { walkSync } from "@nodelib/fs.walk";
import type { Libraries } from "./language.ts";

const OPTION = /^(?:-cp|-classpath|--class-path)(?:=(.*))?$/;
const PACKAGE_NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;

/** The value of the last option that sets the class path, and the other flags. */
export function splitClassPath(flags: readonly string[]): { classPath?: string; rest: string[] } {
  const [words, rest] = [[...flags], [] as string[]];
  let classPath: string | undefined;
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const option = OPTION.exec(word);
    if (option) classPath = option[1] ?? words.shift();
    else rest.push(word);
  }
  return { classPath, rest };
}

/**
 * Whether the file's path matches its package, so that Java could load it. This leaves out students' files below the
 * folder.
 */
function isInPlace(name: string, bytes: Buffer): boolean {
  if (name.endsWith(".class")) return bytes.includes(name.slice(0, -".class".length));
  const declared = /^\s*package\s+([^\s;]+)/m.exec(bytes.toString())?.[1] ?? "";
  return declared === name.split("/").slice(0, -1).join(".");
}

function classesIn(folder: string): [name: string, bytes: Buffer][] {
  // Sources in the working folder are programs to test, and a program's own parts are found without this.
  const wanted = resolve(folder) === process.cwd() ? /\.class$/ : /\.(?:class|java)$/;
  return walkSync(folder, {
    deepFilter: ({ name }) => PACKAGE_NAME.test(name),
    entryFilter: ({ name, dirent }) => dirent.isFile() && wanted.test(name),
    errorFilter: () => true,
  })
    .map(({ path }): [string, Buffer] => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)])
    .filter(([name, bytes]) => isInPlace(name, bytes));
}

function jarsOf(entry: string): string[] {
  if (!/(?:^|[\\/])\*$/.test(entry)) return [entry];
  const folder = dirname(entry);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => /\.jar$/i.test(name)).map((name) => join(folder, name));
}

export function javaLibraries(flags: readonly string[]): Libraries | undefined {
  const { classPath, rest } = splitClassPath(flags);
  // Guides to installing Java put "." in the variable, and the working folder may be a whole home.
  const given = classPath?.split(delimiter) ?? process.env.CLASSPATH?.split(delimiter).filter((entry) => entry !== ".");
  const files = new Map<string, Buffer>();
  const entries = (given ?? [])
    .filter(Boolean)
    .flatMap(jarsOf)
    .flatMap((path, at) => {
      const info = statSync(path, { throwIfNoEntry: false });
      if (info?.isFile()) files.set(`${at}.jar`, readFileSync(path));
      else for (const [name, bytes] of info ? classesIn(path) : []) files.set(`${at}/${name}`, bytes);
      return info?.isFile() ? `${at}.jar` : `${at}`;
    });
  if (files.size === 0) return undefined;
  return { files, flags: (folder) => [...rest, "-cp", entries.map((entry) => join(folder, entry)).join(delimiter)] };
}
