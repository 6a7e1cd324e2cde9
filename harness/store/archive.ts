// Zip archives. The library checks sizes and checksums, and we check the names and set the limits.

import { createWriteStream, openSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { tmpdir } from "node:os";
import { Writable } from "node:stream";
import type { Entry, FileEntry, Reader } from "@zip.js/zip.js";
import { causeOf, UserError } from "../../text/user-error.ts";
import { inEnglish, phrase, rewritten, type Text } from "../../words/phrase.ts";
import type { Content } from "./draft.ts";
import { MOST_NAME_BYTES, NewFolder } from "./new-folder.ts";
import { pathsOf } from "./zip-names.ts";

export const ARCHIVE = /\.zip$/i;

/** An archive that cannot be unpacked. The `cause` never names the scratch folder. */
export class BadArchive extends Error {
  constructor(override readonly cause: Text) {
    super(inEnglish(cause));
  }
}

/** Loaded on demand, so that a run with no zip does not wait for it. */
async function library(): Promise<typeof import("@zip.js/zip.js")> {
  const zip = await import("@zip.js/zip.js");
  zip.configure({ useWebWorkers: false });
  return zip;
}

/** The library's own reader needs a Blob, and Node gets the size of one wrong from 4 GiB on. */
async function readerOf(file: FileHandle): Promise<Reader<FileHandle>> {
  const { Reader } = await library();
  const { size } = await file.stat();
  const readUint8Array = async (position: number, length: number): Promise<Uint8Array> => {
    const bytes = new Uint8Array(Math.max(0, Math.min(length, size - position)));
    return bytes.subarray(0, (await file.read(bytes, 0, bytes.length, position)).bytesRead);
  };
  return Object.assign(new Reader(file), { size, readUint8Array });
}

const LEADS_OUT = /^(?:\/|[a-z]:)|(?:^|\/)\.\.(?:\/|$)/i;
/** With the folder that it is unpacked in, a path must fit the 1,024 bytes of macOS. */
const MOST_FOLDER_BYTES = 500;

/** The parts of an entry's path, without "." and "..". Folders that lie too deep become part of the last name. */
function partsOf(name: string): string[] {
  const parts = name.split("/").filter((part) => !/^\.{0,2}$/.test(part));
  let bytes = 0;
  const last = parts.findIndex((part) => {
    bytes += Math.min(Buffer.byteLength(part), MOST_NAME_BYTES) + 1;
    return bytes > MOST_FOLDER_BYTES;
  });
  return last < 0 ? parts : [...parts.slice(0, last), parts.slice(last).join("_")];
}

/** Called for an entry that could not be unpacked, with the path of the placeholder file that was made for it. */
type OnBadEntry = (path: string, cause: Text) => void;

const refuseAll: OnBadEntry = (_path, cause) => {
  throw new BadArchive(cause);
};

/** Unpacks archives, within limits that they share. */
export class Unpacker {
  private readonly used = { entries: 0, bytes: 0 };

  /** An entry that is not `wanted` becomes an empty file, and its size does not count. `storable` gives its name on disk. */
  constructor(
    private readonly limits: { readonly entries: number; readonly mb: number },
    private readonly wanted: (name: string, isExecutable: boolean) => boolean = () => true,
    private readonly storable: (name: string) => string = (name) => name,
  ) {}

  /**
   * `folder` must be new. No link is ever made in it, so no later entry can be led out of it. Gives the original name
   * of each path that had to be stored under another.
   */
  async unpack(path: string, folder: string, onBadEntry = refuseAll): Promise<ReadonlyMap<string, string>> {
    const file = await open(path).catch(refuse);
    try {
      const destination = new NewFolder(folder, this.storable);
      await this.extractAll(await this.list(file), destination, onBadEntry);
      return destination.names;
    } catch (error) {
      return refuse(error);
    } finally {
      await file.close();
    }
  }

  private async list(file: FileHandle): Promise<Entry[]> {
    const { ZipReader } = await library();
    // By default the library refuses a whole archive for one odd name, and a sound entry for a sloppy local header.
    const reader = new ZipReader(await readerOf(file), {
      checkCrc32: true,
      filenameValidation: "tolerant",
      checkLocalDirectory: false,
    });
    const entries = [];
    for await (const entry of reader.getEntriesGenerator()) {
      if (this.used.entries + entries.push(entry) > this.limits.entries)
        throw new BadArchive(phrase.archive.tooMany(this.limits.entries));
    }
    this.used.entries += entries.length;
    return entries;
  }

  private async extractAll(entries: readonly Entry[], destination: NewFolder, onBadEntry: OnBadEntry): Promise<void> {
    const [most, tooLarge] = [this.limits.mb * 2 ** 20, phrase.archive.tooLarge(this.limits.mb)];
    const named = pathsOf(entries).map((name, at) => {
      const entry = entries[at];
      const isFile = !entry.directory && !name.endsWith("/");
      return { name, entry, isFile, isWanted: isFile && !entry.symlink && this.wanted(name, entry.executable) };
    });
    for (const { entry, isWanted } of named)
      if (isWanted && entry.uncompressedSize <= most) this.used.bytes += entry.uncompressedSize;
    if (this.used.bytes > most) throw new BadArchive(tooLarge);

    const earlier = new Map<string, { target: string; content: string }>();
    for (const { name, entry, isFile, isWanted } of named) {
      const parts = partsOf(name);
      if (!isFile || parts.length === 0) {
        if (!LEADS_OUT.test(name)) destination.folder(parts);
        continue;
      }
      const [duplicate, content] = [earlier.get(parts.join("/")), `${entry.uncompressedSize} ${entry.crc32}`];
      const target = duplicate?.target ?? destination.file(parts, entry.executable && isWanted ? 0o755 : 0o644);
      earlier.set(parts.join("/"), duplicate ?? { target, content });
      if (LEADS_OUT.test(name)) onBadEntry(target, phrase.archive.leadsOut(name));
      else if (!isWanted || duplicate?.content === content) continue;
      else if (duplicate) onBadEntry(target, phrase.archive.twice(name));
      else if (entry.encrypted) onBadEntry(target, phrase.archive.encrypted);
      else if (entry.uncompressedSize > most) onBadEntry(target, tooLarge);
      else
        await extract(entry as FileEntry, target).catch((error: unknown) =>
          onBadEntry(target, describeDamage(error, name)),
        );
    }
  }
}

async function extract(entry: FileEntry, target: string): Promise<void> {
  const file = createWriteStream("", { fd: openSync(target, "w") });
  await entry.getData(Writable.toWeb(file) as WritableStream).finally(() => file.destroy());
}

/** These errors are the machine's and not the archive's: a full disk must not cost a student their marks. */
const MACHINE_ERROR = /^(?:ENOSPC|EDQUOT|EMFILE|EROFS|EIO|EACCES|EFBIG)$/;

function describeDamage(error: unknown, entry?: string): Text {
  if (MACHINE_ERROR.test((error as NodeJS.ErrnoException).code ?? ""))
    throw new UserError(phrase.fileError.cannotUnpackInto(tmpdir(), causeOf(error)));
  const cause = rewritten(causeOf(error), (message) => message.replace(/, \w+ '.*/s, ""));
  return phrase.archive.damaged(entry ? phrase.fileError.inEntry(entry, cause) : cause);
}

function refuse(error: unknown): never {
  throw error instanceof BadArchive || error instanceof UserError ? error : new BadArchive(describeDamage(error));
}

export async function zipOf(files: Iterable<readonly [name: string, make: () => Content]>): Promise<Uint8Array> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } = await library();
  const writer = new ZipWriter(new Uint8ArrayWriter());
  for (const [name, make] of files) await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(make()))));
  return writer.close();
}
