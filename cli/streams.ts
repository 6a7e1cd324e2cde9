import { fstatSync, writeFileSync } from "node:fs";
import { causeInEnglish } from "../text/user-error.ts";

let statusIfClosed = 0;

function cannotWrite(error: NodeJS.ErrnoException): void {
  // A reader such as `head` that has seen enough is no error.
  if (error.code === "EPIPE") process.exit(statusIfClosed);
  process.stderr.write(`linkdiff: cannot write the output: ${causeInEnglish(error)}\n`, () => process.exit(2));
}

process.stdout.on("error", cannotWrite);
process.stderr.on("error", () => {});
// execa would turn this signal into our death. Unheeded, it leaves the write to fail with its cause.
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
      // Node's own stream takes a short write to a full disk for a whole one.
      resolve(writeFileSync(process.stdout.fd, text));
    } catch (error) {
      cannotWrite(error as Error);
    }
  });
}

export function startedByNpm(): boolean {
  return process.env.npm_lifecycle_event === "start" && process.env.npm_package_name === "linkdiff";
}
