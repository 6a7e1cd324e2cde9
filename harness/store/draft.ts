// New files are made in a hidden folder and then moved into place, so that none is ever seen half written.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { chmod, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { digest } from "../digest.ts";

export type Content = string | Uint8Array;

/**
 * The name of a draft folder, with the machine and the process that made it. Shards on several machines may share one
 * folder.
 */
export const DRAFT = /^\.linkdiff-draft-(\w{8})-(\d+)-\w{6}$/;
export const MACHINE = digest(hostname()).slice(0, 8);

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

/** Gives the work an empty folder inside `parent`, and removes it afterwards, along with any that a killed run left. */
export async function withDraft(parent: string, work: (draft: string) => Promise<void>): Promise<void> {
  mkdirSync(parent, { recursive: true });
  for (const name of readdirSync(parent)) {
    const [, machine, pid] = DRAFT.exec(name) ?? [];
    if (machine === MACHINE && hasEnded(Number(pid))) remove(join(parent, name));
  }
  const draft = mkdtempSync(join(parent, `.linkdiff-draft-${MACHINE}-${process.pid}-`));
  await work(draft).finally(() => remove(draft));
}

/** Fails unless every byte has reached the disk. `mode` is that of the file which the draft will replace. */
export async function writeDraft(path: string, content: Content, mode?: number): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  await writeFile(path, content, { flag: "wx", flush: true });
  if (mode !== undefined) await chmod(path, mode);
}
