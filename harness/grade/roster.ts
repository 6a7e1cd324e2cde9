// From a class as a school's platform exports it, to its students and the files that each handed in.

import { join, posix, resolve } from "node:path";
import { UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { excluder } from "../run/exclude.ts";
import { type ClassEntry, ClassReader } from "./class-reader.ts";
import { moodleUpload, type Uploads, uploadsAmong } from "./platforms.ts";
import type { ProblemNames } from "./problem-names.ts";

export interface StudentFile {
  readonly path: string;
  /** From the top of the class, through any archives. */
  readonly name: string;
  /** Whether a later upload has the same name. */
  readonly isOutdated?: boolean;
}

export interface Student {
  readonly name: string;
  readonly files: StudentFile[];
  /** The names of the build folders that were not looked into. */
  readonly builds: string[];
  /** What could not be opened, and why. */
  readonly troubles: Text[];
  /**
   * The student's files that could not be unpacked from the class's zip. Any of them may be the program, or a part of
   * it.
   */
  readonly lost: Text[];
}

/** Windows hides extensions, so `main.cpp.txt` is common. */
const EXTENSION = /(?<=.)(?:\.(?:c|cpp|java|py|tar))?\.(?:[a-z][a-z\d+]{0,7}|7z)$/i;
const PROJECT = { mark: /^(?:main\.\w+|src|makefile|cmakelists\.txt)$/i, mostEntries: 6 };

function stemOf(name: string): string {
  return posix.basename(name).replace(EXTENSION, "");
}

/**
 * The student who owns each entry. In a course, a name such as `zhang_A.cpp` is split only if most names have that
 * form.
 */
function ownersOf(entries: readonly ClassEntry[], uploads: Uploads, course?: ProblemNames): string[] {
  const plain = entries.map(
    (found) =>
      uploads.get(found)?.student ?? (found.entry.isDirectory() ? posix.basename(found.name) : stemOf(found.name)),
  );
  const cut = plain.map((name, at) => (uploads.get(entries[at]) ? undefined : course?.without(name)));
  const isNamedSo = cut.filter(Boolean).length > plain.length / 2 && new Set(cut.filter(Boolean)).size > 1;
  return plain.map((name, at) => ((isNamedSo && cut[at]) || name).normalize());
}

/** Whether the only folder of a class holds one student's project, and not the students. */
function isProject(entries: readonly ClassEntry[], course?: ProblemNames): boolean {
  const isSolution = ({ entry, name }: ClassEntry): boolean =>
    entry.isFile() && !course?.without(stemOf(name)) && course?.match(stemOf(name))?.isSure === true;
  if (entries.length > 0 && entries.every(isSolution)) return true;
  return entries.length <= PROJECT.mostEntries && entries.some(({ name }) => PROJECT.mark.test(posix.basename(name)));
}

/**
 * The students, in order of name. Archives are unpacked into `scratch`. `outputs` are the paths that this command
 * writes.
 */
export async function readClass(
  path: string,
  scratch: string,
  exclude: readonly string[],
  outputs: readonly string[],
  course?: ProblemNames,
): Promise<Student[]> {
  let wrappers = "";
  const matches = excluder(exclude, path);
  const reader = new ClassReader(
    scratch,
    (name) => matches(join(path, wrappers, name)),
    outputs.map((own) => resolve(own)),
  );
  let top = reader.entriesOf({ path: await reader.open(path), name: "" });
  while (top.length === 1 && top[0].entry.isDirectory()) {
    const [only] = top;
    if (moodleUpload(only.name) || isProject(reader.entriesOf(only), course)) break;
    wrappers = join(wrappers, only.name);
    top = reader.entriesOf({ path: only.path, name: "" });
  }

  // A course's class may have a folder for each problem, with the students inside.
  const isProblem = ({ entry, name }: ClassEntry): boolean =>
    entry.isDirectory() && course?.names.some((problem) => problem.toLowerCase() === name.toLowerCase()) === true;
  const entries = top.every(isProblem) ? top.flatMap((folder) => reader.entriesOf(folder)) : top;
  if (entries.length === 0) throw new UserError(phrase.fileError.noStudents(path));
  const uploads = uploadsAmong(entries);
  const owned = new Map<string, ClassEntry[]>();
  for (const [at, name] of ownersOf(entries, uploads, course).entries())
    owned.set(name, [...(owned.get(name) ?? []), entries[at]]);
  const students: Student[] = [];
  for (const [name, own] of owned) students.push(await reader.student(name, own, uploads));
  return students.sort((a, b) => (a.name < b.name ? -1 : 1));
}
