// Where the user has told a C compiler to find headers. We copy those that a program uses, so that they are confined
// and cached like the rest of it.
import { readdirSync, realpathSync } from "node:fs";
import { delimiter, extname, join, resolve } from "node:path";
import type { Settings } from "../model/settings.ts";
import type { Language } from "./languages/language.ts";
import { HEADER, realFile } from "./neighbours.ts";
import { isInside } from "./process/paths.ts";

/** For each option, the build's folder that its headers are copied to, in the order in which a compiler searches. */
const PLACES = { "-iquote": "quoted", "-I": "include", "-isystem": "include", "-idirafter": "own" };
type Option = keyof typeof PLACES;
const OPTION = /^(-I|-iquote|-isystem|-idirafter|-include)(.*)/;

export interface HeaderSearch {
  /** The flags that are left for the compiler. */
  readonly flags: readonly string[];
  readonly folders: readonly { readonly path: string; readonly place: string }[];
  /** The files that `-include` names. */
  readonly forced: readonly string[];
}

/**
 * The path of the header. A file with no extension, such as `<atcoder/all>`, counts only if it lies inside the folder.
 */
export function headerIn(folder: string, name: string): string | undefined {
  const path = resolve(folder, name);
  const real = realFile(path);
  if (!real) return undefined;
  return HEADER.test(real) || (extname(real) === "" && isInside(real, realpathSync(folder))) ? path : undefined;
}

/** The name as the disk spells it, for a name that differs from that only in letter case. */
export function spellingIn(folder: string, name: string): string {
  return name.split("/").reduce((path, step) => {
    try {
      const names = readdirSync(join(folder, path));
      const alike = names.find((other) => other.toLowerCase() === step.toLowerCase());
      return join(path, names.includes(step) ? step : (alike ?? step));
    } catch {
      return join(path, step);
    }
  }, "");
}

/** A compiler has the C library's folder on its path already, and copies from it would come before C++'s own versions. */
function isSystemFolder(path: string): boolean {
  return realFile(join(path, "stdio.h")) !== undefined;
}

export function headerSearchOf({ flagsOption = "", headerVariable }: Language, settings: Settings): HeaderSearch {
  const words = [...(settings.flags[flagsOption] ?? [])];
  if (!headerVariable) return { flags: words, folders: [], forced: [] };
  const flags: string[] = [];
  const given: [option: string, value: string][] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const [, option, joined] = OPTION.exec(word) ?? [];
    const value = option && (joined || words.shift());
    if (value) given.push([option, value]);
    else flags.push(word);
  }
  for (const [option, variable] of [
    ["-I", "CPATH"],
    ["-isystem", headerVariable],
  ])
    for (const path of process.env[variable]?.split(delimiter) ?? [])
      if (path && !isSystemFolder(path)) given.push([option, path]);

  const valuesOf = (wanted: string): string[] => given.flatMap(([option, value]) => (option === wanted ? value : []));
  const folders = (Object.keys(PLACES) as Option[]).flatMap((option) =>
    valuesOf(option).map((path) => ({ path, place: PLACES[option] })),
  );
  const forced = valuesOf("-include").flatMap((name) => {
    const path = [".", ...folders.map((folder) => folder.path)].map((from) => resolve(from, name)).find(realFile);
    // A name that is not found may be a standard header, so the compiler still gets the option.
    if (!path) flags.push("-include", name);
    return path ?? [];
  });
  return { flags, folders, forced };
}
