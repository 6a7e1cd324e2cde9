import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { Interrupted } from "../model/solver.ts";
import { ARCHIVE, zipOf } from "./archive.ts";
import type { Content } from "./draft.ts";
import { writeFolder } from "./write-folder.ts";
import { writeWhole } from "./write-whole.ts";

/** Paths in a folder or an archive, each with a way to make its content. */
export type Files = [path: string, make: () => Content][];

interface WriteOptions {
  /** Whether existing files may be replaced. Left out if the command has no `--force` to suggest. */
  readonly force?: boolean;
  /** Files in the folder to remove when the new ones are written. */
  readonly stale?: readonly string[];
  readonly signal?: AbortSignal;
}

/** Writes all of the files into a folder or a zip, or else none. */
export async function writeFiles(
  target: string,
  files: Files,
  { force, stale = [], signal }: WriteOptions,
): Promise<void> {
  const isArchive = ARCHIVE.test(target);
  const paths = isArchive ? [target] : [...files.map(([path]) => path), ...stale].map((path) => join(target, path));
  const inTheWay = paths.filter((path) => existsSync(path));
  if (inTheWay.length > 0 && !force) {
    throw new UserError(phrase.fileError.wouldOverwrite(inTheWay.length, inTheWay[0], force === false));
  }
  if (!isArchive) return writeFolder(target, files, stale, signal);
  const bytes = await zipOf(files);
  if (signal?.aborted) throw new Interrupted();
  await writeWhole(target, bytes);
}
