import { fstatSync, writeFileSync } from "node:fs";
import { manyLines, oneLine } from "../reports/plain-text.ts";
import { causeOf } from "../text/user-error.ts";
import { phrase, type Text } from "../words/phrase.ts";
import { EXIT } from "./exit-status.ts";
import { say } from "./language.ts";

export const ERASE_LINE = "\r\x1b[K";

let statusIfClosed = 0;

/** Writes one line to standard error, in place of any line of progress. */
export function complain(text: Text): void {
  process.stderr.write(`${process.stderr.isTTY ? ERASE_LINE : ""}linkdiff: ${oneLine(say(text))}\n`);
}

/** Ends the process with an error. Work for other solvers may still be running, and must not outlast the message. */
export function fail(text: Text): void {
  process.stderr.write(`linkdiff: ${manyLines(say(text))}\n`, () => process.exit(EXIT.notJudged));
}

function cannotWrite(error: NodeJS.ErrnoException): void {
  // A reader such as `head` that has seen enough is no error.
  if (error.code === "EPIPE") process.exit(statusIfClosed);
  fail(phrase.usage.cannotPrint(causeOf(error)));
}

process.stdout.on("error", cannotWrite);
process.stderr.on("error", () => {});
// With no handler of ours, execa's exit hook would kill the process. This way the write fails, and says why.
process.on("SIGXFSZ", () => {});

/** The exit status to end with should the output be closed from now on. An unfinished verdict must not look like a pass. */
export function ifOutputCloses(status: number): void {
  statusIfClosed = status;
}

function goesToFile(): boolean {
  try {
    return fstatSync(process.stdout.fd).isFile();
  } catch {
    // Windows tells nothing of a stream that is open only for writing.
    return false;
  }
}

const toFile = goesToFile();

/** Resolves once the text is taken, so that a slow reader holds us back and memory stays flat. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    if (!toFile) return void process.stdout.write(text, (error) => error || resolve());
    try {
      // process.stdout reports success after a partial write to a full disk.
      resolve(writeFileSync(process.stdout.fd, text));
    } catch (error) {
      cannotWrite(error as Error);
    }
  });
}

export function startedByNpm(): boolean {
  return process.env.npm_lifecycle_event === "start" && process.env.npm_package_name === "linkdiff";
}
