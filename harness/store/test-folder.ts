// A judge's tests, in a folder or a zip.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import type { AuditReport } from "../model/audit-report.ts";
import type { Input } from "../model/input.ts";
import { ARCHIVE, Unpacker } from "./archive.ts";
import { asFolder, namesIn } from "./folder.ts";
import { withScratch } from "./scratch.ts";
import { type TestNames, testsAmong } from "./test-names.ts";

const ARCHIVE_LIMITS = { entries: 100_000, mb: 2048 };
/** Matches a path up to the folder of a package's right programs. */
const ACCEPTED = /^(?:.*[\\/])?accepted(?=[\\/])/;

export interface TestFiles {
  /** Paths into a zip are valid only until the work ends. */
  readonly tests: readonly TestNames[];
  /** The folders in which a package keeps the programs that it says are right. */
  readonly accepted: readonly string[];
  /** Rewrites a path or a message for the user, with the zip's own path in place of the scratch folder. */
  shown(text: string): string;
}

export interface TestFolder<Case = unknown> extends Pick<AuditReport, "tests" | "invalid" | "wrongAnswers"> {
  /** The tests that are valid enough for a program to be blamed on them. */
  readonly inputs: { file: string; input: Input<Case> }[];
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function filesIn(folder: string): string[] {
  try {
    return namesIn(folder).filter((name) => !isFolder(join(folder, name)));
  } catch (error) {
    throw new UserError(phrase.fileError.cannotReadFolder(folder, causeOf(error)));
  }
}

export function holdsTests(path: string): boolean {
  return ARCHIVE.test(path) || isFolder(path);
}

/** Does the work on a folder or an unpacked zip. `files` are all the files in it, as relative paths. */
export function withFolder<T>(
  path: string,
  work: (folder: string, files: string[], shown: TestFiles["shown"]) => T | Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    const folder = await asFolder(path, scratch, () => new Unpacker(ARCHIVE_LIMITS).unpack(path, scratch));
    return work(folder, filesIn(folder), (text) => text.replaceAll(scratch, () => path));
  });
}

export function withTestFiles<T>(path: string, work: (files: TestFiles) => T | Promise<T>): Promise<T> {
  return withFolder(path, (folder, files, shown) => {
    const tests = testsAmong(files).map(({ input, answers }) => ({
      input: join(folder, input),
      answers: answers && join(folder, answers),
    }));
    if (tests.length === 0) throw new UserError(phrase.fileError.noTests(path));
    const accepted = new Set(files.flatMap((name) => ACCEPTED.exec(name)?.[0] ?? []));
    return work({
      tests,
      accepted: [...accepted].map((name) => join(folder, name)),
      shown,
    });
  });
}
