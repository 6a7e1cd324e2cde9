// The names in a zip that does not say how they are encoded. macOS writes UTF-8 there, and Chinese Windows GBK.
import { isAscii, isUtf8 } from "node:buffer";
import type { Entry } from "@zip.js/zip.js";

const ALPHABETS = ["Latin", "Greek", "Cyrillic", "Armenian", "Hebrew", "Arabic"];
const WORD = new RegExp(`^(?:${ALPHABETS.map((script) => `\\p{Script=${script}}{3,}`).join("|")})$`, "u");

/**
 * Some GBK passes for UTF-8: 源 reads as one Armenian letter, and 谢伟 as a Cyrillic one and a Greek one. A real
 * name has a whole word in one alphabet, or else bytes that such common characters lack.
 */
function isSurelyUtf8(bytes: Buffer): boolean {
  if (!isUtf8(bytes)) return false;
  const words =
    bytes
      .toString()
      .normalize()
      .match(/[\p{L}\P{ASCII}]+/gu) ?? [];
  const isReal = (word: string): boolean => /\P{ASCII}/u.test(word) && WORD.test(word);
  return bytes.some((byte) => byte >= 0xe0 || (byte >= 0x80 && byte <= 0xa0)) || words.some(isReal);
}

/** Bytes that are no GBK either are spelt out, so that different names stay different. */
export function nameFrom(bytes: Buffer, prefersGbk = false): string {
  if (prefersGbk ? isSurelyUtf8(bytes) : isUtf8(bytes)) return bytes.toString();
  try {
    return new TextDecoder("gb18030", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => (byte < 0x80 ? String.fromCharCode(byte) : `%${byte.toString(16)}`)).join("");
  }
}

function declaresEncoding({ bitFlag, extraFieldUnicodePath }: Entry): boolean {
  return Boolean(bitFlag?.languageEncodingFlag || extraFieldUnicodePath?.valid);
}

function rawParts({ rawFilename }: Entry): Buffer[] {
  const parts = Buffer.from(rawFilename).toString("latin1").split("/");
  return parts.map((part) => Buffer.from(part, "latin1"));
}

/** The path of each entry. Each folder's name is read by itself, so one odd name changes no other that is clear. */
export function pathsOf(entries: readonly Entry[]): string[] {
  const unmarked = entries
    .flatMap((entry) => (declaresEncoding(entry) ? [] : rawParts(entry)))
    .filter((part) => !isAscii(part));
  const prefersGbk = unmarked.some((part) => !isUtf8(part)) || !unmarked.some(isSurelyUtf8);
  return entries.map((entry) => {
    const parts = declaresEncoding(entry)
      ? [entry.filename]
      : rawParts(entry).map((part) => nameFrom(part, prefersGbk));
    // macOS takes accented letters apart, and some Windows archivers write backslashes.
    return parts.join("/").normalize().replaceAll("\\", "/");
  });
}
