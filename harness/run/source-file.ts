import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { encodingOf } from "../../text/decode.ts";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { CannotRun, type Source } from "../model/solver.ts";

const MOST_MB = 8;
/** Ctrl-Z, with which old editors for DOS and Windows end a file. */
const CTRL_Z = "\x1a";
const END_MARK = new RegExp(`(?<!${CTRL_Z})${CTRL_Z}+\\s*$`);

function readBytes(path: string): Buffer {
  try {
    if (statSync(path).size > MOST_MB * 2 ** 20) throw new UserError(phrase.runError.sourceTooLarge(MOST_MB));
    return readFileSync(path);
  } catch (error) {
    throw new CannotRun(phrase.reason.cannotRead(path, causeOf(error)));
  }
}

function encodeLike(bytes: Buffer, encoding: string, original: string, text: string): Uint8Array {
  // iconv-lite is slow to load, and only a patch needs it.
  const { encode } = createRequire(import.meta.url)("iconv-lite") as typeof import("iconv-lite");
  if (encoding !== "gb18030") return encode(text, encoding, { addBOM: bytes[0] >= 0xef });
  // The file may really be in another legacy encoding, which decoding garbles, so an unchanged line keeps its bytes.
  const raw = bytes.toString("latin1").split("\n");
  const kept = new Map(original.split("\n").map((line, at) => [line, raw[at]]));
  const lines = text.split("\n").map((line) => kept.get(line) ?? encode(line, encoding).toString("latin1"));
  return Buffer.from(lines.join("\n"), "latin1");
}

/**
 * Old submissions are often in GBK, where a comment can even end in the byte of a backslash. A detector of encodings
 * would not serve, as it takes a source with one short Chinese comment for Latin-1.
 */
export function readSourceFile(path: string): Pick<Source, "text" | "encode"> {
  const bytes = readBytes(path);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  return { text: text.replace(END_MARK, ""), encode: (changed) => encodeLike(bytes, encoding, text, changed) };
}

/** For reading a file before it is built. An unreadable file gives nothing here, and is reported when it is built. */
export function unlessUnreadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof CannotRun) return undefined;
    throw error;
  }
}
