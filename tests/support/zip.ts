import { configure, Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import iconv from "iconv-lite";

configure({ useWebWorkers: false });

/** Neither system says how its names are encoded. */
export const WINDOWS = { useUnicodeFileNames: false, encodeText: (text) => new Uint8Array(iconv.encode(text, "gbk")) };
export const MACOS = { useUnicodeFileNames: false };

/** A file's content may be `[content, options]`. */
export async function zip(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [name, file] of Object.entries(files)) {
    const [content, own] = Array.isArray(file) ? file : [file];
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))), own);
  }
  return Buffer.from(await writer.close());
}
