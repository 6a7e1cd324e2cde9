// Finding the files in a folder of tests, which may hold links and special files.

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { walkSync } from "@nodelib/fs.walk";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { ARCHIVE, BadArchive } from "./archive.ts";

/** Everything below a folder, as sorted paths from it. Links are followed, and a folder with several names is listed under the first. */
export function namesIn(root: string): string[] {
  const firstNames = new Map([[realpathSync(root), ""]]);
  const entries = walkSync(root, {
    basePath: "",
    followSymbolicLinks: true,
    throwErrorOnBrokenSymbolicLink: false,
    // A loop leads back to a folder by a longer name, which sorts later.
    deepFilter: ({ path }) => {
      const real = realpathSync(join(root, path));
      const known = firstNames.get(real);
      return (known === undefined || path + sep < known) && Boolean(firstNames.set(real, path + sep));
    },
  });
  const folders = new Set([`.${sep}`, ...firstNames.values()]);
  return entries
    .map(({ path }) => path)
    .filter((path) => folders.has(dirname(path) + sep))
    .sort();
}

/**
 * Gives the path back, unless it is a special file. For files that the user did not name: opening a FIFO would wait for
 * ever.
 */
export function plainFile(path: string): string {
  if (existsSync(path) && !statSync(path).isFile())
    throw new UserError(phrase.fileError.cannotRead(path, phrase.fileError.notPlainFile));
  return path;
}

/** The folder that the user named, or `scratch` once `unpack` has put the zip that they named there. */
export async function asFolder(path: string, scratch: string, unpack: () => Promise<unknown>): Promise<string> {
  try {
    const info = statSync(path);
    if (info.isDirectory() && readdirSync(path)) return path;
    if (!info.isFile() || !ARCHIVE.test(path)) throw new UserError(phrase.fileError.notFolderOrZip(path));
    await unpack();
    return scratch;
  } catch (error) {
    if (error instanceof UserError) throw error;
    if (error instanceof BadArchive) throw new UserError(phrase.fileError.cannotUnpack(path, error.cause));
    throw new UserError(phrase.fileError.cannotRead(path, causeOf(error)));
  }
}

/** Whether a path is that folder, or something below it. */
export function liesIn(path: string, folder: string): boolean {
  return (resolve(path) + sep).startsWith(join(resolve(folder), sep));
}

/**
 * The `files`, which are relative to `folder`, without those inside any of `others`. An `other` that contains the
 * folder is ignored.
 */
export function withoutPaths(folder: string, files: readonly string[], others: readonly string[]): string[] {
  const below = others.filter((other) => !liesIn(folder, other));
  return files.filter((name) => !below.some((other) => liesIn(join(folder, name), other)));
}

/** The one folder that holds all of a zip's files, or ".". */
export function wrapperOf(files: readonly string[]): string {
  const tops = new Set(files.map((name) => (name.includes(sep) ? name.split(sep)[0] : ".")));
  tops.delete("__MACOSX");
  return tops.size === 1 ? [...tops][0] : ".";
}

/** The files that lie below `top`, as paths relative to it. */
export function pathsFrom(top: string, files: readonly string[]): string[] {
  return files.map((name) => relative(top, name)).filter((name) => !name.startsWith(".."));
}
