import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these commands that is on the path. */
export function findTool(...names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => (name.includes("/") ? [resolve(name)] : folders.map((folder) => resolve(folder, name))))
    .find(isExecutable);
}

/** Changes when the tool is replaced, and costs no process. */
export function toolIdentity(path: string): string {
  const { size, mtimeMs } = statSync(path);
  return `${realpathSync(path)} ${size} ${mtimeMs}`;
}

/** Runs one of the machine's own tools, unconfined. Gives what it printed, or nothing if it failed. */
export async function askTool(command: string, args: readonly string[]): Promise<string | undefined> {
  // execa is slow to import, and built-ins never need it.
  const { execa } = await import("execa");
  const { failed, stdout } = await execa(command, args, { reject: false, stdin: "ignore", timeout: 120_000 });
  return failed ? undefined : stdout;
}
