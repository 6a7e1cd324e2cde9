// Reads a file or standard input as text, a piece at a time and within a size limit.

import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { decode } from "../../text/decode.ts";
import { causeOf, UserError } from "../../text/user-error.ts";
import { type Phrase, phrase, type Text } from "../../words/phrase.ts";
import type { Input } from "../model/input.ts";
import type { Problem } from "../problem.ts";

const CHUNK_BYTES = 1 << 16;
const WAIT_MS = 5;

export interface SizeLimit {
  readonly mb: number;
  /** What the user can do about a file that is larger. */
  readonly advice: Phrase;
}

export const INPUT_LIMIT = {
  mb: 128,
  advice: phrase.fileError.splitInput,
};

/** What a message calls the file. */
export function sourceName(path: string): Text {
  return path === "-" ? phrase.fileError.standardInput : path;
}

function readChunk(file: number): Uint8Array {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    try {
      return buffer.subarray(0, readSync(file, buffer));
    } catch (error) {
      // Standard input may be a pipe that does not block.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT_MS);
    }
  }
}

function* chunksOf(path: string, limit?: SizeLimit): Generator<Uint8Array> {
  let file = 0;
  try {
    if (path !== "-") file = openSync(path, "r");
    // A file is refused by its size at once, and a pipe when that much has come.
    const { size } = fstatSync(file);
    for (let total = 0, chunk = readChunk(file); chunk.length > 0; chunk = readChunk(file)) {
      total += chunk.length;
      if (limit && Math.max(size, total) > limit.mb * 2 ** 20)
        throw new UserError(phrase.fileError.tooLarge(limit.mb, limit.advice));
      yield chunk;
    }
  } catch (error) {
    throw new UserError(phrase.fileError.cannotRead(sourceName(path), causeOf(error)));
  } finally {
    if (file !== 0) closeSync(file);
  }
}

/** The text of a file, or of standard input for "-", a piece at a time. */
export function textOf(path: string, limit?: SizeLimit): Iterable<string> {
  return decode(chunksOf(path, limit));
}

/** The first few thousand characters of a file, which are enough to tell its kind. */
export function startOf(path: string): string {
  const [start] = textOf(path);
  return start;
}

export function readInputFile<Case>(problem: Problem<Case>, path: string): Input<Case> {
  return problem.parse(textOf(path, INPUT_LIMIT), sourceName(path));
}
