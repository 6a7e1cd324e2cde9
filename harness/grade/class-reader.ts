// Lists the entries of a class and gathers each student's files, through any archives.

import { isUtf8 } from "node:buffer";
import { type Dirent, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join, posix, resolve, sep } from "node:path";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase, type Text } from "../../words/phrase.ts";
import { IGNORED_NAMES } from "../run/exclude.ts";
import { mayHoldSource } from "../run/file-kinds.ts";
import { system } from "../run/process/this-system.ts";
import { ARCHIVE, BadArchive, Unpacker } from "../store/archive.ts";
import { asFolder } from "../store/folder.ts";
import { NewFolder } from "../store/new-folder.ts";
import { nameFrom } from "../store/zip-names.ts";
import { ownFiles, type Uploaded } from "./own-files.ts";
import { TYPED_PAGE, type Uploads } from "./platforms.ts";
import type { Student, StudentFile } from "./roster.ts";

export type ClassEntry = StudentFile & { readonly entry: Pick<Dirent, "isDirectory" | "isFile"> };

const CLASS_LIMITS = { entries: 100_000, mb: 2048 };
const STUDENT_LIMITS = { entries: 10_000, mb: 100 };
const MOST_NESTED = 3;
/** In characters, which take up to 4 of a name's 255 bytes each. */
const LONGEST_LINK_NAME = 60;

const BUILD_FOLDER = /^(?:build|bin|obj|out|dist|target|debug|release|x64|x86|venv)$/i;
const OTHER_ARCHIVE = /\.(?:rar|7z|tar|tgz|gz)$/i;

function mayHoldProgram(filename: string, executable: boolean): boolean {
  if (filename.split("/").some((name) => name !== "." && IGNORED_NAMES.test(name))) return false;
  const isCode = mayHoldSource(filename) || ARCHIVE.test(filename) || TYPED_PAGE.test(filename);
  const isOwnProgram = system.programSuffix !== "" && filename.toLowerCase().endsWith(system.programSuffix);
  return isCode || isOwnProgram || (executable && /^[^.]*(?:\.out|\.sh)?$/.test(basename(filename)));
}

export class ClassReader {
  private folders = 0;
  /**
   * Both by path on disk: the original names of renamed entries, and why an entry of the class's zip was not unpacked.
   */
  private readonly names = new Map<string, string>();
  private readonly badEntries = new Map<string, Text>();

  /** `outputs` are the paths that this command writes, which are no part of the class. */
  constructor(
    private readonly scratch: string,
    private readonly isExcluded: (name: string) => boolean,
    private readonly outputs: readonly string[],
  ) {}

  /** The folder that holds the class. */
  open(path: string): Promise<string> {
    const folder = this.newFolder();
    const unpacker = new Unpacker(CLASS_LIMITS, mayHoldProgram, system.storable);
    return asFolder(path, folder, () =>
      this.unpack(unpacker, path, folder, (lost, cause) => this.badEntries.set(lost, cause)),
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
    const link = join(this.newFolder(), [...nameFrom(name)].slice(-LONGEST_LINK_NAME).join(""));
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(Buffer.concat([Buffer.from(resolve(folder) + sep), name]), link);
    this.names.set(link, nameFrom(name));
    return link;
  }

  entriesOf(folder: StudentFile): ClassEntry[] {
    return readdirSync(folder.path, { withFileTypes: true, encoding: "buffer" })
      .map((entry) => {
        const path = this.pathTo(folder.path, entry.name);
        return { entry, path, name: posix.join(folder.name, this.names.get(path) ?? basename(path)) };
      })
      .filter(({ path, name }) => !IGNORED_NAMES.test(posix.basename(name)) && !this.outputs.includes(resolve(path)))
      .filter((found) => !this.isExcluded(found.name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  async student(name: string, entries: readonly ClassEntry[], uploads: Uploads): Promise<Student> {
    const student: Student = { name, files: [], builds: [], troubles: [], lost: [] };
    const unpacker = new Unpacker(STUDENT_LIMITS, mayHoldProgram, system.storable);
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
        files: [...student.files, ...(await ownFiles(uploaded, new NewFolder(this.newFolder(), system.storable)))],
      };
    } catch (error) {
      throw new UserError(phrase.fileError.cannotCopyFiles(name, this.scratch, causeOf(error)));
    }
  }

  private async add(student: Student, unpacker: Unpacker, found: ClassEntry, depth = 0): Promise<void> {
    const { entry, path, name } = found;
    const addAll = async (folder: string, inner: number): Promise<void> => {
      for (const next of this.entriesOf({ path: folder, name })) {
        if (next.entry.isDirectory() && BUILD_FOLDER.test(posix.basename(next.name)))
          student.builds.push(`${next.name}/`);
        else await this.add(student, unpacker, next, inner);
      }
    };
    const loss = this.badEntries.get(path);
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
      else throw new UserError(phrase.fileError.cannotReadInClass(name, causeOf(error)));
    }
  }
}
