// What an earlier export left in a folder, where the user may keep files of their own too.

import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { ARCHIVE } from "./archive.ts";
import type { Ledger } from "./ledger.ts";
import type { Files } from "./write-files.ts";

/** The top-level folders that an export writes into. No other folder is searched. */
const FOLDERS = [
  "test",
  "testdata",
  "data",
  "input_validators",
  "output_validators",
  "problem_statement",
  "submissions",
];

/** How a problem recognises its exported files where the ledger does not know them. */
export interface Recognition {
  /** Which of the present files an export must have written. */
  ours(present: readonly string[]): string[];
  /** Throws if the files that would stay do not fit the new ones. */
  requireFit(kept: readonly string[]): void;
}

function filesIn(target: string, folder: string): string[] {
  if (!existsSync(join(target, folder, "/"))) return [];
  return readdirSync(join(target, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    return entry.isFile()
      ? path
      : entry.isDirectory() && (folder !== "" || FOLDERS.includes(path))
        ? filesIn(target, path)
        : [];
  });
}

/** The files that we wrote into the folder, and that the new `files` do not replace. */
export function staleFiles(target: string, files: Files, ledger: Ledger, recognition?: Recognition): string[] {
  if (ARCHIVE.test(target)) return [];
  const fresh = new Set(files.map(([path]) => path));
  try {
    const present = filesIn(target, "");
    const others = present.filter((path) => !fresh.has(path));
    const noted = others.filter((path) => ledger.holds(path, join(target, path)));
    const unknown = others.filter((path) => !noted.includes(path));
    const byName = (unknown.length > 0 && recognition?.ours(present)) || [];
    // If the ledger knows only one of a test's two files, the user has changed the test, so both files stay.
    const stem = (path: string): string => path.replace(/\.(?:in|ans|out)$/, "");
    const notedStems = new Set(noted.map(stem));
    const usersOwn = new Set(unknown.filter((path) => !byName.includes(path) || notedStems.has(stem(path))).map(stem));
    const kept = others.filter((path) => usersOwn.has(stem(path)));
    recognition?.requireFit(kept);
    return others.filter((path) => !kept.includes(path));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(phrase.fileError.cannotRead(target, causeOf(error)));
  }
}
