import { realpathSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join, posix, resolve } from "node:path";
import { type Language, MAIN_STEM } from "./languages/language.ts";
import { readSourceFile } from "./source-file.ts";

/** A program's text, laid out as it will be in its build folder. */
export interface Sources {
  readonly main: string;
  readonly files: ReadonlyMap<string, string>;
  /** Where they came from. */
  readonly originals: readonly string[];
}

const MOST_FILES = 200;
export const HEADER = /\.(?:h|hh|hpp|hxx|inc|inl|tpp)$/i;
const CODE = /\.(?:c|cc|cpp|cxx|py|[cm]?[jt]s|rs)$/i;

/** Deep enough that a header a few folders up still lands inside the build folder. */
export const SOURCE_FOLDER = "src/_/_/_";

/** A stranger's source must not pull the user's files into the sandbox: only code beside it, or a header, comes along. */
function mayCopy(path: string, home: string): boolean {
  try {
    const real = realpathSync(path);
    return statSync(real).isFile() && (HEADER.test(real) || (CODE.test(real) && real.startsWith(`${home}/`)));
  } catch {
    return false;
  }
}

export function sourcesOfText(language: Language, text: string): Sources {
  const main = `${SOURCE_FOLDER}/${MAIN_STEM}${language.extensions[0]}`;
  return { main, files: new Map([[main, text]]), originals: [] };
}

/** The file, and the local files that it uses, directly or not. */
export function gatherSources(language: Language, path: string, includeFolders: readonly string[] = []): Sources {
  const main = `${SOURCE_FOLDER}/${MAIN_STEM}${extname(path).toLowerCase()}`;
  const files = new Map([[main, readSourceFile(path).text]]);
  const originals = new Map([[main, resolve(path)]]);
  const home = realpathSync(dirname(path));
  for (const [copy, original] of originals) {
    for (const name of language.uses?.(files.get(copy) ?? "") ?? []) {
      const places = [
        [posix.join(posix.dirname(copy), name), join(dirname(original), name)],
        ...includeFolders.map((folder) => [posix.join("include", name), resolve(folder, name)]),
      ];
      const [to, from] =
        places.find(([target, source]) => /^(?:src|include)\//.test(target) && mayCopy(source, home)) ?? [];
      if (!to || isAbsolute(name) || files.has(to) || files.size >= MOST_FILES) continue;
      files.set(to, readSourceFile(from).text);
      originals.set(to, from);
    }
  }
  return { main, files, originals: [...originals.values()] };
}

/** Takes the `-I` folders out of the flags: their headers are copied, so that they are confined and cached like the rest. */
export function splitIncludeFolders(flags: readonly string[]): { flags: string[]; folders: string[] } {
  const joined = flags.flatMap((flag, at) => (flag === "-I" ? [] : flags[at - 1] === "-I" ? `-I${flag}` : flag));
  return {
    flags: joined.filter((flag) => !flag.startsWith("-I")),
    folders: joined.filter((flag) => flag.startsWith("-I")).map((flag) => flag.slice(2)),
  };
}
