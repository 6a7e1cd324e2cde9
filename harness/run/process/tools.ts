// Finds and runs the compilers and other tools that are installed on this machine.
import { realpathSync, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";
import type { Options } from "execa";
import which from "which";
import { system } from "./this-system.ts";

/** Each of these commands that is on the path, and then where installers put it. */
export function* findTools(...names: readonly string[]): Generator<string, undefined> {
  const onPath = (process.env.PATH ?? "").replaceAll('"', "").split(delimiter).filter(Boolean);
  // Given a bare name, `which` would look in the working folder first on Windows, and that may hold a stranger's files.
  const places = [onPath, system.toolFolders()].flatMap((folders) =>
    names.flatMap((name) => (name === basename(name) ? folders.map((folder) => resolve(folder, name)) : resolve(name))),
  );
  for (const place of places) {
    const tool = which.sync(place, { nothrow: true });
    if (tool) yield tool.replace(/\.EXE$/, ".exe");
  }
}

export function findTool(...names: readonly string[]): string | undefined {
  return findTools(...names).next().value;
}

export function isExecutable(path: string): boolean {
  return which.sync(resolve(path), { nothrow: true }) !== null;
}

/** Changes when the tool is replaced, and costs no process. */
export function toolIdentity(path: string): string {
  const { size, mtimeMs } = statSync(path);
  return `${realpathSync(path)} ${size} ${mtimeMs}`;
}

/** Runs one of the machine's own tools, unconfined. Gives what it printed, or else why it failed. */
export async function askTool(
  command: string,
  args: readonly string[],
  options: Pick<Options, "cwd" | "env"> = {},
): Promise<{ answer?: string; failure?: string }> {
  // execa is slow to import, and built-ins never need it.
  const { execa } = await import("execa");
  const result = await execa(command, args, { ...options, reject: false, stdin: "ignore", timeout: 120_000 });
  return result.failed ? { failure: result.stderr || result.shortMessage } : { answer: result.stdout };
}
