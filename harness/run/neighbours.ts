// Which files near a program it may include, import or be linked with.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, parse, relative, resolve, sep } from "node:path";
import type { Linkage } from "./languages/language.ts";
import { languageOf } from "./languages/registry.ts";
import { isInside } from "./process/paths.ts";
import { readSourceFile, unlessUnreadable } from "./source-file.ts";

export const HEADER = /\.(?:h|hh|hpp|hxx|inc|inl|tpp)$/i;
const CODE = /\.(?:c|cc|cpp|cxx|py|[cm]?[jt]s|rs)$/i;
/** Where projects keep their headers, as seen from the main file. */
export const HEADER_FOLDERS = ["include", "../include"];

/** The files that a program may draw on. A stranger's source must not pull any other into its build. */
export abstract class Neighbours {
  private readonly linkages = new Map<string, Linkage | undefined>();

  /** The file that `includer`, a part of the program `main`, means by a name that it includes or imports. */
  abstract find(name: string, includer: string, main: string): string | undefined;

  /** The files that might be linked with `main`. `folders` are relative to the folder of `main`. */
  protected abstract near(main: string, folders: readonly string[]): readonly string[];

  /**
   * The files in the language of `main` that might be linked with it: nearest first, then `link.cpp` before
   * `link_old.cpp`.
   */
  partsFor(main: string, folders: readonly string[]): string[] {
    const distance = (path: string): number => relative(dirname(main), path).split(sep).length;
    return this.near(main, folders)
      .filter((path) => languageOf(path) === languageOf(main))
      .sort((a, b) => distance(a) - distance(b) || a.length - b.length);
  }

  /** Nothing, if the file cannot be read or its language links no files. */
  linkageOf(path: string): Linkage | undefined {
    const read = (): Linkage | undefined => languageOf(path)?.linkage?.(readSourceFile(path).text, parse(path).name);
    if (!this.linkages.has(path)) this.linkages.set(path, unlessUnreadable(read));
    return this.linkages.get(path);
  }
}

export function realFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function isHeader(path: string): boolean {
  return HEADER.test(realFile(path) ?? "");
}

/** For a file that lies among the user's own: code in its folder, and any header. */
export class FolderNeighbours extends Neighbours {
  constructor(private readonly isExcluded: (path: string) => boolean = () => false) {
    super();
  }

  find(name: string, includer: string, main: string): string | undefined {
    const path = join(dirname(includer), name);
    const real = realFile(path) ?? "";
    if (CODE.test(real) && isInside(real, realpathSync(dirname(main)))) return path;
    return [path, ...HEADER_FOLDERS.map((folder) => join(dirname(main), folder, name))].find(isHeader);
  }

  protected near(main: string, folders: readonly string[]): string[] {
    const home = dirname(main);
    return [...new Set(folders)].flatMap((name) => {
      try {
        if (realpathSync(join(home, name)) !== resolve(realpathSync(home), name)) return [];
        const files = readdirSync(join(home, name), { withFileTypes: true }).filter((entry) => entry.isFile());
        return files.map((file) => join(home, name, file.name)).filter((path) => !this.isExcluded(path));
      } catch {
        return [];
      }
    });
  }
}

/** For a student's program: what that student handed in, and nothing of anybody else's. */
export class ListedNeighbours extends Neighbours {
  constructor(private readonly paths: readonly string[]) {
    super();
  }

  /** A header is found in any folder and any letter case, as the student's project settings and Windows would allow. */
  find(name: string, includer: string): string | undefined {
    const [exact, tail] = [join(dirname(includer), name), join(sep, name).toLowerCase()];
    if (this.paths.includes(exact)) return exact;
    return HEADER.test(name) ? this.paths.find((path) => path.toLowerCase().endsWith(tail)) : undefined;
  }

  protected near(): readonly string[] {
    return this.paths;
  }
}
