// From a class as a school's platform exports it, to its students and the files that each handed in.

import { type Dirent, readdirSync } from "node:fs";
import { basename, join, posix, resolve } from "node:path";
import type { FileEntry } from "@zip.js/zip.js";
import { causeOf, UserError } from "../../puzzle/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { excluder, TOOL_LITTER } from "../run/exclude.ts";
import { mayHoldSource } from "../run/file-sorts.ts";
import { system } from "../run/process/this-system.ts";
import { ARCHIVE, BadArchive, Unpacker } from "../store/archive.ts";
import { asFolder } from "../store/folder.ts";

export interface StudentFile {
  readonly path: string;
  /** From the top of the class, through any archives. */
  readonly name: string;
}

export interface Student {
  readonly name: string;
  readonly files: StudentFile[];
  /** The names of the build folders that were not looked into. */
  readonly builds: string[];
  /** What could not be opened, and why. */
  readonly troubles: Text[];
}

type Found = StudentFile & { readonly entry: Dirent };

const CLASS_LIMITS = { entries: 100_000, mb: 2048 };
const STUDENT_LIMITS = { entries: 10_000, mb: 100 };
const MOST_NESTED = 3;

const BUILD_FOLDER = /^(?:build|bin|obj|out|dist|target|debug|release|x64|x86|venv)$/i;
const OTHER_ARCHIVE = /\.(?:rar|7z|tar|tgz|gz)$/i;
/** Windows hides extensions, so `main.cpp.txt` is common. */
const EXTENSION = /(?<=.)(?:\.(?:c|cpp|java|py|tar))?\.(?:[a-z][a-z\d+]{0,7}|7z)$/i;

function mayMatter({ filename, executable }: FileEntry): boolean {
  if (filename.split("/").some((name) => name !== "." && TOOL_LITTER.test(name))) return false;
  const isCode = mayHoldSource(filename) || ARCHIVE.test(filename);
  const isOwnProgram = system.programSuffix !== "" && filename.toLowerCase().endsWith(system.programSuffix);
  return isCode || isOwnProgram || (executable && /^[^.]*(?:\.out|\.sh)?$/.test(basename(filename)));
}

class ClassReader {
  private unpacked = 0;

  /** `ours` are the paths that this command writes. */
  constructor(
    private readonly scratch: string,
    private readonly isExcluded: (name: string) => boolean,
    private readonly ours: readonly string[],
  ) {}

  entriesOf({ path, name }: StudentFile): Found[] {
    return readdirSync(path, { withFileTypes: true })
      .map((entry) => ({ entry, path: join(path, entry.name), name: posix.join(name, entry.name) }))
      .filter((found) => !TOOL_LITTER.test(found.entry.name) && !this.ours.includes(resolve(found.path)))
      .filter((found) => !this.isExcluded(found.name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async add(student: Student, unpacker: Unpacker, found: Found, depth = 0): Promise<void> {
    const { entry, path, name } = found;
    const addAll = async (folder: string, inner: number): Promise<void> => {
      for (const next of this.entriesOf({ path: folder, name })) {
        if (next.entry.isDirectory() && BUILD_FOLDER.test(next.entry.name)) student.builds.push(`${next.name}/`);
        else await this.add(student, unpacker, next, inner);
      }
    };
    try {
      if (entry.isDirectory()) await addAll(path, depth);
      // A link could name another student's files, or the teacher's.
      else if (!entry.isFile()) student.troubles.push(phrase.grade.notPlain(name));
      else if (OTHER_ARCHIVE.test(name)) student.troubles.push(phrase.grade.notZip(name));
      else if (!ARCHIVE.test(name)) student.files.push({ path, name });
      else {
        if (depth === MOST_NESTED) throw new BadArchive(phrase.archive.tooDeep(MOST_NESTED));
        const folder = join(this.scratch, String(++this.unpacked));
        await unpacker.unpack(path, folder);
        await addAll(folder, depth + 1);
      }
    } catch (error) {
      if (error instanceof BadArchive) student.troubles.push(phrase.grade.cannotUnpack(name, error.cause));
      else if (error instanceof UserError) throw error;
      else throw new UserError(`cannot read ${name} in the class: ${causeOf(error)}`);
    }
  }
}

const PROJECT = { mark: /^(?:main\.\w+|src|makefile|cmakelists\.txt)$/i, mostEntries: 6 };

/** A folder that is alone in its class is a student, and no wrapper, if it holds what one project would. */
function isProject(entries: readonly Found[]): boolean {
  return entries.length <= PROJECT.mostEntries && entries.some(({ entry }) => PROJECT.mark.test(entry.name));
}

/** In order of name. Entries that differ only in their extension are one student's. Archives are unpacked in `scratch`. */
export async function readClass(
  path: string,
  scratch: string,
  exclude: readonly string[],
  ours: readonly string[],
): Promise<Student[]> {
  const root = await asFolder(path, join(scratch, "class"), new Unpacker(CLASS_LIMITS, mayMatter, system.storable));
  let wrappers = "";
  const matches = excluder(exclude, path);
  const reader = new ClassReader(
    scratch,
    (name) => matches(join(path, wrappers, name)),
    ours.map((own) => resolve(own)),
  );
  const top = (): Found[] => reader.entriesOf({ path: join(root, wrappers), name: "" });
  for (let [only, other] = top(); only?.entry.isDirectory() && !other; [only, other] = top()) {
    if (isProject(reader.entriesOf(only))) break;
    wrappers = join(wrappers, only.name);
  }

  const students = new Map<string, { student: Student; unpacker: Unpacker }>();
  for (const found of top()) {
    const name = (found.entry.isDirectory() ? found.name : found.name.replace(EXTENSION, "")).normalize();
    const known = students.get(name) ?? {
      student: { name, files: [], builds: [], troubles: [] },
      unpacker: new Unpacker(STUDENT_LIMITS, mayMatter, system.storable),
    };
    students.set(name, known);
    await reader.add(known.student, known.unpacker, found);
  }
  if (students.size === 0) throw new UserError(`${path} holds no students`);
  return [...students.values()].map(({ student }) => student).sort((a, b) => (a.name < b.name ? -1 : 1));
}
