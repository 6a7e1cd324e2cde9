import { type BigIntStats, constants, fstatSync, mkdirSync, openSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { Socket } from "node:net";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import writeFileAtomic from "write-file-atomic";
import { causeOf, UserError } from "../../puzzle/user-error.ts";

const READER_POLL_MS = 20;

/** Waits for a reader without blocking a thread: Node cannot exit, even on Ctrl-C, while one is blocked. */
async function writeToFifo(path: string, content: string | Uint8Array): Promise<void> {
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

/** A plain file appears whole or not at all, whatever happens meanwhile. A FIFO or a device is written through. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const target = statSync(path, { bigint: true, throwIfNoEntry: false });
    // /dev/stdout may lead to a socket, which cannot be opened, or to a plain file that holds our other output too.
    const ownStream = target && [process.stdout, process.stderr].find(({ fd }) => isOpenAs(fd, target));
    if (ownStream) ownStream.write(content);
    else if (target?.isFIFO()) await writeToFifo(path, content);
    else if (target && !target.isFile()) await writeFile(path, content);
    else await writeFileAtomic(path, Buffer.from(content));
  } catch (error) {
    throw new UserError(`cannot write ${path}: ${causeOf(error)}`);
  }
}
