// The submissions in a file or a folder.

import { closeSync, openSync, readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join, sep } from "node:path";
import { type Entry, walkSync } from "@nodelib/fs.walk";
import { causeOf } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { digest } from "../digest.ts";
import { CannotRun, type Submission } from "../model/solver.ts";
import type { Session } from "../session/session.ts";
import { executableSubmission } from "./command-submissions.ts";
import { excluder, IGNORED_NAMES } from "./exclude.ts";
import { isAboutProgram, OTHER_SOURCE } from "./file-kinds.ts";
import { languageOf } from "./languages/registry.ts";
import { FolderNeighbours, type Neighbours } from "./neighbours.ts";
import { importedHelpers, linkedParts } from "./parts.ts";
import { codeOf, pastedLanguage } from "./pasted.ts";
import { isInside } from "./process/paths.ts";
import { PROGRAM_START } from "./process/system.ts";
import { system } from "./process/this-system.ts";
import { isExecutable } from "./process/tools.ts";
import { unlessUnreadable } from "./source-file.ts";
import { sourceSubmission } from "./source-submission.ts";

const NO_PROGRAM = /\.(?:h|hh|hpp|md|in|ans|out|json|ya?ml)$/i;
const ANY_PROGRAM_START = new RegExp(`^(?:${Object.values(PROGRAM_START).join("|")})`);
const SHOWN_NAMES = 5;

function unrunnable(path: string, reason: Text): Submission {
  return { name: path, path, identity: () => path, open: () => Promise.reject(new CannotRun(reason)) };
}

/**
 * The first bytes of an executable file, in hexadecimal. The mode is not enough: on a Windows disk every file has it.
 */
function startOfExecutable(path: string): string {
  if (!isExecutable(path)) return "";
  const head = Buffer.alloc(8);
  const file = openSync(path, "r");
  readSync(file, head);
  closeSync(file);
  return head.toString("hex");
}

export function fileSubmission(path: string, neighbours: Neighbours, session: Session): Submission | undefined {
  const language = languageOf(path) ?? pastedLanguage(path);
  if (language) {
    const version = unlessUnreadable(() => language.versionFor?.(codeOf(path).text));
    return sourceSubmission({ path, language: version ?? language, neighbours }, session);
  }
  const start = startOfExecutable(path);
  if (system.programStart.test(start)) return executableSubmission(path, session);
  const isForeign = ANY_PROGRAM_START.test(start) || /\.exe$/i.test(path);
  if (!isForeign && !OTHER_SOURCE.test(path)) return undefined;
  const reason = isForeign ? phrase.reason.otherSystem : phrase.reason.unsupported(extname(path));
  return { ...unrunnable(path, reason), identity: () => digest(readFileSync(path)) };
}

export function namedFile(path: string, session: Session): Submission | undefined {
  return fileSubmission(path, new FolderNeighbours(excluder(session.settings.exclude, dirname(path))), session);
}

type Found = [path: string, trouble?: Text];

function asFile({ path: walked, dirent }: Entry): Found[] {
  const path = join(walked);
  try {
    // A stranger's link could name any of the user's files, and the compiler would quote it.
    if (dirent.isSymbolicLink() && !isInside(realpathSync(path), realpathSync(dirname(path))))
      return [[path, phrase.reason.leadsOut]];
    return statSync(path).isFile() && !isAboutProgram(path) ? [[path]] : [];
  } catch (error) {
    return [[path, phrase.reason.cannotRead(path, causeOf(error))]];
  }
}

/** Each file below the folder, or else why it cannot be used. The files of one folder stay together. */
function filesIn(folder: string, isExcluded: (path: string) => boolean): Found[] {
  const unreadable: Found[] = [];
  const isWanted = ({ name, path }: Entry): boolean => !IGNORED_NAMES.test(name) && !isExcluded(join(path));
  const entries = walkSync(folder, {
    deepFilter: isWanted,
    entryFilter: (entry) => isWanted(entry) && !entry.dirent.isDirectory(),
    errorFilter: (error) => {
      const path = join(error.path ?? folder);
      unreadable.push([path, phrase.reason.cannotRead(path, causeOf(error))]);
      return true;
    },
  });
  const order = ([path]: Found): string => path.replaceAll(sep, "\0");
  return [...entries.flatMap(asFile), ...unreadable].sort((a, b) => (order(a) < order(b) ? -1 : 1));
}

/** One submission for each program in the folder, at any depth. */
export function namedFolder(folder: string, session: Session): Submission[] {
  const isExcluded = excluder(session.settings.exclude, folder);
  const neighbours = new FolderNeighbours(isExcluded);
  const files = filesIn(folder, isExcluded);
  const usable = files.flatMap(([path, trouble]) => (trouble ? [] : path));
  const parts = new Set([linkedParts, importedHelpers].flatMap((find) => find(usable, neighbours, session.settings)));
  const passedOver: string[] = [];
  const submissions = files.flatMap(([path, trouble]) => {
    if (parts.has(path)) return [];
    try {
      const submission = trouble ? unrunnable(path, trouble) : fileSubmission(path, neighbours, session);
      if (!submission && !NO_PROGRAM.test(path)) passedOver.push(path);
      return submission ?? [];
    } catch (error) {
      return unrunnable(path, phrase.reason.cannotRead(path, causeOf(error)));
    }
  });
  const names = passedOver.slice(0, SHOWN_NAMES).join(", ") + (passedOver.length > SHOWN_NAMES ? ", …" : "");
  if (passedOver.length > 0) session.notes.add(phrase.note.passedOver(passedOver.length, names));
  return submissions;
}
