// From a class as a school's platform exports it, to its students and the files that each handed in.

import { isUtf8 } from "node:buffer";
import { type Dirent, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join, posix, resolve, sep } from "node:path";
import { causeInEnglish, UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { excluder, TOOL_LITTER } from "../run/exclude.ts";
import { mayHoldSource } from "../run/file-sorts.ts";
import { system } from "../run/process/this-system.ts";
import { ARCHIVE, BadArchive, Unpacker } from "../store/archive.ts";
import { asFolder } from "../store/folder.ts";
import { Layout } from "../store/layout.ts";
import { nameFrom } from "../store/zip-names.ts";
import { ownFiles, type Uploaded } from "./own-files.ts";
import { moodleUpload, TYPED_PAGE, type Uploads, uploadsAmong } from "./platforms.ts";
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
  /** Their files that the class's own zip did not give up. Any of them may be the program, or a part of it. */
  readonly lost: Text[];
}

type Found = StudentFile & { readonly entry: Pick<Dirent, "isDirectory" | "isFile"> };

const CLASS_LIMITS = { entries: 100_000, mb: 2048 };
const STUDENT_LIMITS = { entries: 10_000, mb: 100 };
const MOST_NESTED = 3;
/** So many characters fit in the name of a file. */
const LINK_NAME = 60;

const BUILD_FOLDER = /^(?:build|bin|obj|out|dist|target|debug|release|x64|x86|venv)$/i;
const OTHER_ARCHIVE = /\.(?:rar|7z|tar|tgz|gz)$/i;
/** Windows hides extensions, so `main.cpp.txt` is common. */
const EXTENSION = /(?<=.)(?:\.(?:c|cpp|java|py|tar))?\.(?:[a-z][a-z\d+]{0,7}|7z)$/i;

function mayMatter(filename: string, executable: boolean): boolean {
  if (filename.split("/").some((name) => name !== "." && TOOL_LITTER.test(name))) return false;
  const isCode = mayHoldSource(filename) || ARCHIVE.test(filename) || TYPED_PAGE.test(filename);
  const isOwnProgram = system.programSuffix !== "" && filename.toLowerCase().endsWith(system.programSuffix);
  return isCode || isOwnProgram || (executable && /^[^.]*(?:\.out|\.sh)?$/.test(basename(filename)));
}

class ClassReader {
  private folders = 0;
  /** Both by path: the true names of what was unpacked under another, and why an entry of the class was not unpacked. */
  private readonly names = new Map<string, string>();
  private readonly losses = new Map<string, Text>();

  /** `ours` are the paths that this command writes. */
  constructor(
    private readonly scratch: string,
    private readonly isExcluded: (name: string) => boolean,
    private readonly ours: readonly string[],
  ) {}

  /** The folder that holds the class. */
  open(path: string): Promise<string> {
    const folder = this.newFolder();
    const unpacker = new Unpacker(CLASS_LIMITS, mayMatter, system.storable);
    return asFolder(path, folder, () =>
      this.unpack(unpacker, path, folder, (lost, cause) => this.losses.set(lost, cause)),
    );
  }

  private newFolder(): string {
    return join(this.scratch, String(++this.folders));
  }

  private async unpack(unpacker: Unpacker, ...args: Parameters<Unpacker["unpack"]>): Promise<void> {
    for (const [path, name] of await unpacker.unpack(...args)) this.names.set(path, name);
  }

  /** Unzipping on Linux leaves names in GBK, which no string can spell, so those are reached through a link. */
  private pathTo(folder: string, name: Buffer): string {
    if (isUtf8(name)) return join(folder, name.toString());
    const link = join(this.newFolder(), [...nameFrom(name)].slice(-LINK_NAME).join(""));
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(Buffer.concat([Buffer.from(resolve(folder) + sep), name]), link);
    this.names.set(link, nameFrom(name));
    return link;
  }

  entriesOf(folder: StudentFile): Found[] {
    return readdirSync(folder.path, { withFileTypes: true, encoding: "buffer" })
      .map((entry) => {
        const path = this.pathTo(folder.path, entry.name);
        return { entry, path, name: posix.join(folder.name, this.names.get(path) ?? basename(path)) };
      })
      .filter(({ path, name }) => !TOOL_LITTER.test(posix.basename(name)) && !this.ours.includes(resolve(path)))
      .filter((found) => !this.isExcluded(found.name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async student(name: string, entries: readonly Found[], uploads: Uploads): Promise<Student> {
    const student: Student = { name, files: [], builds: [], troubles: [], lost: [] };
    const unpacker = new Unpacker(STUDENT_LIMITS, mayMatter, system.storable);
    const uploaded: Uploaded[] = [];
    for (const found of entries) {
      const [upload, before] = [uploads.get(found), student.files.length];
      await this.add(student, unpacker, found);
      if (!upload) continue;
      for (const file of student.files.splice(before))
        uploaded.push({ file, upload, isWhole: file.path === found.path });
    }
    if (uploaded.length === 0) return student;
    try {
      return {
        ...student,
        files: [...student.files, ...(await ownFiles(uploaded, new Layout(this.newFolder(), system.storable)))],
      };
    } catch (error) {
      throw new UserError(`cannot copy the files of ${name} into ${this.scratch}: ${causeInEnglish(error)}`);
    }
  }

  private async add(student: Student, unpacker: Unpacker, found: Found, depth = 0): Promise<void> {
    const { entry, path, name } = found;
    const addAll = async (folder: string, inner: number): Promise<void> => {
      for (const next of this.entriesOf({ path: folder, name })) {
        if (next.entry.isDirectory() && BUILD_FOLDER.test(posix.basename(next.name)))
          student.builds.push(`${next.name}/`);
        else await this.add(student, unpacker, next, inner);
      }
    };
    const loss = this.losses.get(path);
    try {
      if (loss) student.lost.push(phrase.grade.lost(name, loss));
      else if (entry.isDirectory()) await addAll(path, depth);
      // A link could name another student's files, or the teacher's.
      else if (!entry.isFile()) student.troubles.push(phrase.grade.notPlain(name));
      else if (OTHER_ARCHIVE.test(name)) student.troubles.push(phrase.grade.notZip(name));
      else if (!ARCHIVE.test(name)) student.files.push({ path, name });
      else {
        if (depth === MOST_NESTED) throw new BadArchive(phrase.archive.tooDeep(MOST_NESTED));
        const folder = this.newFolder();
        await this.unpack(unpacker, path, folder);
        await addAll(folder, depth + 1);
      }
    } catch (error) {
      if (error instanceof BadArchive) student.troubles.push(phrase.grade.cannotUnpack(name, error.cause));
      else if (error instanceof UserError) throw error;
      else throw new UserError(`cannot read ${name} in the class: ${causeInEnglish(error)}`);
    }
  }
}

const PROJECT = { mark: /^(?:main\.\w+|src|makefile|cmakelists\.txt)$/i, mostEntries: 6 };

function stemOf(name: string): string {
  return posix.basename(name).replace(EXTENSION, "");
}

/** Whose each entry is. In a course, the entries may be named `zhang_A.cpp`, if most of them are. */
function ownersOf(entries: readonly Found[], uploads: Uploads, course?: ProblemNames): string[] {
  const plain = entries.map(
    (found) =>
      uploads.get(found)?.student ?? (found.entry.isDirectory() ? posix.basename(found.name) : stemOf(found.name)),
  );
  const cut = plain.map((name, at) => (uploads.get(entries[at]) ? undefined : course?.without(name)));
  const isNamedSo = cut.filter(Boolean).length > plain.length / 2 && new Set(cut.filter(Boolean)).size > 1;
  return plain.map((name, at) => ((isNamedSo && cut[at]) || name).normalize());
}

/** A folder that is alone in its class is a student, and no wrapper, if it holds what one project would. */
function isProject(entries: readonly Found[], course?: ProblemNames): boolean {
  const isSolution = ({ entry, name }: Found): boolean =>
    entry.isFile() && !course?.without(stemOf(name)) && course?.match(stemOf(name))?.isSure === true;
  if (entries.length > 0 && entries.every(isSolution)) return true;
  return entries.length <= PROJECT.mostEntries && entries.some(({ name }) => PROJECT.mark.test(posix.basename(name)));
}

/** In order of name. Archives are unpacked, and a platform's files get back their own names, in `scratch`. */
export async function readClass(
  path: string,
  scratch: string,
  exclude: readonly string[],
  ours: readonly string[],
  course?: ProblemNames,
): Promise<Student[]> {
  let wrappers = "";
  const matches = excluder(exclude, path);
  const reader = new ClassReader(
    scratch,
    (name) => matches(join(path, wrappers, name)),
    ours.map((own) => resolve(own)),
  );
  let root = await reader.open(path);
  const top = (): Found[] => reader.entriesOf({ path: root, name: "" });
  for (let [only, other] = top(); only?.entry.isDirectory() && !other; [only, other] = top()) {
    if (moodleUpload(only.name) || isProject(reader.entriesOf(only), course)) break;
    [root, wrappers] = [only.path, join(wrappers, only.name)];
  }

  // A course's class may have a folder for each problem, with the students inside.
  const isProblem = ({ entry, name }: Found): boolean =>
    entry.isDirectory() && course?.names.some((problem) => problem.toLowerCase() === name.toLowerCase()) === true;
  const entries = top().every(isProblem) ? top().flatMap((folder) => reader.entriesOf(folder)) : top();
  if (entries.length === 0) throw new UserError(`${path} holds no students`);
  const uploads = uploadsAmong(entries);
  const owned = new Map<string, Found[]>();
  for (const [at, name] of ownersOf(entries, uploads, course).entries())
    owned.set(name, [...(owned.get(name) ?? []), entries[at]]);
  const students: Student[] = [];
  for (const [name, own] of owned) students.push(await reader.student(name, own, uploads));
  return students.sort((a, b) => (a.name < b.name ? -1 : 1));
}
