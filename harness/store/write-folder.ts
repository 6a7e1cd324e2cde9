// Replaces several files of a folder at once, or none of them.

import { existsSync, lstatSync, mkdirSync, renameSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { Interrupted } from "../model/solver.ts";
import { type Content, withDraft, writeDraft } from "./draft.ts";

/** A path from the folder. The content is made only when it is written, so that it is never all in memory. */
type FileToWrite = readonly [path: string, make: () => Content | Promise<Content>];

type Move = readonly [from: string, to: string];

/** Nothing is awaited between the moves, so Ctrl-C cannot stop them halfway. If one fails, the others are undone. */
function moveAll(moves: readonly Move[]): void {
  const done: Move[] = [];
  try {
    for (const [from, to] of moves) {
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
      done.unshift([from, to]);
    }
  } catch (error) {
    for (const [from, to] of done) renameSync(to, from);
    throw new UserError(phrase.fileError.cannotReplace(basename(moves[done.length][0]), causeOf(error)));
  }
}

function replaceIn(folder: string, draft: string, fresh: readonly string[], stale: readonly string[]): void {
  const there = [...fresh, ...stale].flatMap((path) => {
    const file = lstatSync(join(folder, path), { throwIfNoEntry: false });
    // Where letter case is ignored, a fresh name and a stale one may be one file.
    return file ? [[`${path.toLowerCase()} ${file.ino}`, path] as const] : [];
  });
  const old = [...new Map(there).values()];
  const subfolder = old.find((path) => lstatSync(join(folder, path)).isDirectory());
  if (subfolder) throw new UserError(phrase.fileError.isFolder(subfolder));
  moveAll([
    ...old.map((path): Move => [join(folder, path), join(draft, "old", path)]),
    ...fresh.map((path): Move => [join(draft, "new", path), join(folder, path)]),
  ]);
}

/** Writes all of the files and removes the `stale` ones, or else changes nothing. Other files in the folder stay. */
export async function writeFolder(
  folder: string,
  files: readonly FileToWrite[],
  stale: readonly string[] = [],
  signal?: AbortSignal,
): Promise<void> {
  try {
    await withDraft(existsSync(folder) ? folder : dirname(resolve(folder)), async (draft) => {
      mkdirSync(join(draft, "new"));
      for (const [path, make] of files) {
        const mode = existsSync(join(folder, path)) ? statSync(join(folder, path)).mode : undefined;
        await writeDraft(join(draft, "new", path), await make(), mode);
        if (signal?.aborted) throw new Interrupted();
      }
      const fresh = files.map(([path]) => path);
      if (existsSync(folder)) replaceIn(folder, draft, fresh, stale);
      else renameSync(join(draft, "new"), resolve(folder));
    });
  } catch (error) {
    if (error instanceof Interrupted) throw error;
    throw new UserError(phrase.fileError.cannotWriteFolder(folder, causeOf(error)));
  }
}
