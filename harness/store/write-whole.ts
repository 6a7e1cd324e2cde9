// Writes one output, which may be a plain file, a FIFO, a device or our own standard output.

import {
  type BigIntStats,
  constants,
  existsSync,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { Socket } from "node:net";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";
import { type Content, withDraft, writeDraft } from "./draft.ts";

const READER_POLL_MS = 20;

/** Waits for a reader without blocking a thread: Node cannot exit, even on Ctrl-C, while one is blocked. */
async function writeToFifo(path: string, content: Content): Promise<void> {
  for (; ; await setTimeout(READER_POLL_MS)) {
    try {
      const fd = openSync(path, constants.O_WRONLY | constants.O_NONBLOCK);
      return await pipeline([content], new Socket({ fd, readable: false }));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENXIO") throw error;
    }
  }
}

function isOpenAs(fd: number, file: BigIntStats): boolean {
  try {
    const { dev, ino } = fstatSync(fd, { bigint: true });
    return file.dev === dev && file.ino === ino;
  } catch {
    // Windows tells nothing of a stream that is open only for writing.
    return false;
  }
}

/** /dev/stdout may lead to a socket, which cannot be opened, or to a plain file that holds our other output too. */
function ownStream(file: BigIntStats): (NodeJS.WriteStream & { fd: number }) | undefined {
  return [process.stdout, process.stderr].find(({ fd }) => isOpenAs(fd, file));
}

/** The plain file that writing to this path would replace, if there is one. */
export function replacedAt(path: string): BigIntStats | undefined {
  const file = existsSync(path) ? statSync(path, { bigint: true }) : undefined;
  return file?.isFile() && !ownStream(file) ? file : undefined;
}

function replace(path: string, content: Content, mode?: number): Promise<void> {
  return withDraft(dirname(path), async (draft) => {
    await writeDraft(join(draft, "new"), content, mode);
    renameSync(join(draft, "new"), path);
  });
}

/** A plain file appears whole or not at all, whatever happens meanwhile. A FIFO or a device is written through. */
export async function writeWhole(path: string, content: Content): Promise<void> {
  try {
    const target = statSync(path, { bigint: true, throwIfNoEntry: false });
    const stream = target && ownStream(target);
    if (!target) await replace(path, content);
    else if (stream && target.isFile()) writeFileSync(stream.fd, content);
    else if (stream) stream.write(content);
    else if (target.isFIFO()) await writeToFifo(path, content);
    else if (target.isFile()) await replace(realpathSync(path), content, Number(target.mode));
    else await writeFile(path, content);
  } catch (error) {
    throw new UserError(phrase.fileError.cannotWrite(path, causeOf(error)));
  }
}
