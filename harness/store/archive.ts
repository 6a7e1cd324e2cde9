// Zip archives. The library checks names, sizes and checksums, and we set the limits.
import { createWriteStream, mkdirSync, openAsBlob, openSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Writable } from "node:stream";
import type { Entry, FileEntry } from "@zip.js/zip.js";
import { causeOf, UserError } from "../../puzzle/user-error.ts";
import { inEnglish, phrase, type Text } from "../../words/phrase.ts";

export const ARCHIVE = /\.zip$/i;

/** Its `cause` never names the scratch folder. */
export class BadArchive extends Error {
  constructor(override readonly cause: Text) {
    super(inEnglish(cause));
  }
}

/** Only the zip library's users pay for loading it. */
async function library(): Promise<typeof import("@zip.js/zip.js")> {
  const zip = await import("@zip.js/zip.js");
  zip.configure({ useWebWorkers: false });
  return zip;
}

/** Chinese Windows does not mark its names. Some, such as 源.cpp, pass for UTF-8, and then read as Greek or Cyrillic. */
function isGbk({ bitFlag, filename, filenameUTF8, rawFilename }: Entry): boolean {
  if (!filenameUTF8) return rawFilename.some((byte) => byte > 127);
  return !bitFlag?.languageEncodingFlag && /[\u0250-\u07ff]/.test(filename);
}

/** Unpacks archives, within limits that they share. */
export class Unpacker {
  private readonly used = { entries: 0, bytes: 0 };

  /** An entry that is not `wanted` becomes an empty file, and its size does not count. `storable` gives its name on disk. */
  constructor(
    private readonly limits: { readonly entries: number; readonly mb: number },
    private readonly wanted: (entry: FileEntry) => boolean = () => true,
    private readonly storable: (name: string) => string = (name) => name,
  ) {}

  /** `folder` must be new. No link is ever made in it, so no later entry can be led out of it. */
  async unpack(path: string, folder: string): Promise<void> {
    const entries = await this.list(path).catch(refuse);
    mkdirSync(folder, { recursive: true });
    this.used.entries += entries.length;
    const files = entries.filter((entry) => !entry.directory);
    const wanted = new Set(files.filter((entry) => !entry.symlink && this.wanted(entry)));
    for (const { uncompressedSize } of wanted) this.used.bytes += uncompressedSize;
    if (this.used.bytes > this.limits.mb * 2 ** 20) throw new BadArchive(phrase.archive.tooLarge(this.limits.mb));
    for (const entry of entries) {
      const target = join(folder, this.storable(entry.filename));
      try {
        mkdirSync(entry.directory ? target : dirname(target), { recursive: true });
        if (entry.directory) continue;
        if (wanted.has(entry)) await extract(entry, target);
        else writeFileSync(target, "", { flag: "wx" });
      } catch (error) {
        refuse(error, entry.filename);
      }
    }
  }

  private async list(path: string): Promise<Entry[]> {
    const { BlobReader, ZipReader } = await library();
    const reader = new ZipReader(new BlobReader(await openAsBlob(path)), { checkCrc32: true });
    const read = async (filenameEncoding?: string): Promise<Entry[]> => {
      const entries = [];
      // macOS takes accented letters apart, and some Windows archivers write backslashes.
      const normalizeFilename = (name: string): string => name.normalize().replaceAll("\\", "/");
      for await (const entry of reader.getEntriesGenerator({ filenameEncoding, normalizeFilename })) {
        if (this.used.entries + entries.push(entry) > this.limits.entries)
          throw new BadArchive(phrase.archive.tooMany(this.limits.entries));
      }
      return entries;
    };
    const entries = await read();
    return entries.some(isGbk) ? read("gb18030") : entries;
  }
}

async function extract(entry: FileEntry, target: string): Promise<void> {
  if (entry.encrypted) throw new BadArchive(phrase.archive.encrypted);
  const file = createWriteStream("", { fd: openSync(target, "wx", entry.executable ? 0o755 : 0o644) });
  await entry.getData(Writable.toWeb(file) as WritableStream).finally(() => file.destroy());
}

/** A full disk is no fault of the archive's, and must not cost a student their marks. */
const OUR_TROUBLE = /^(?:ENOSPC|EDQUOT|EMFILE|EROFS|EIO|EACCES|EFBIG)$/;

function refuse(error: unknown, entry?: string): never {
  if (error instanceof BadArchive) throw error;
  const { code = "", filename } = error as { code?: string; filename?: string };
  if (OUR_TROUBLE.test(code)) throw new UserError(`cannot unpack an archive into ${tmpdir()}: ${causeOf(error)}`);
  if (filename && !entry) throw new BadArchive(phrase.archive.leadsOut(filename));
  if (code === "EEXIST") throw new BadArchive(phrase.archive.twice(String(entry)));
  const cause = code === "ENAMETOOLONG" ? phrase.archive.longName : causeOf(error).replace(/, \w+ '.*/s, "");
  throw new BadArchive(phrase.archive.damaged(entry ? `${entry}: ${inEnglish(cause)}` : cause));
}

export async function zipOf(files: Iterable<readonly [name: string, text: () => string]>): Promise<Uint8Array> {
  const { TextReader, Uint8ArrayWriter, ZipWriter } = await library();
  const writer = new ZipWriter(new Uint8ArrayWriter());
  for (const [name, text] of files) await writer.add(name, new TextReader(text()));
  return writer.close();
}
