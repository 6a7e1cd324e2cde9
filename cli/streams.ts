let statusIfClosed = 0;

// A reader such as `head` that has seen enough is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(statusIfClosed);
  process.stderr.write(`linkdiff: cannot write the output: ${error.message}\n`, () => process.exit(2));
});
process.stderr.on("error", () => {});

/** The exit status to end with should the output be closed from now on. An unfinished verdict must not look like a pass. */
export function ifOutputCloses(status: number): void {
  statusIfClosed = status;
}

/** Resolves once the text is taken, so that a slow reader holds us back and memory stays flat. */
export function print(text: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => error || resolve());
  });
}

export function startedByNpm(): boolean {
  return process.env.npm_lifecycle_event === "start" && process.env.npm_package_name === "linkdiff";
}
