import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeInEnglish, UserError } from "../../text/user-error.ts";

/** Gives the work a new folder, which is removed when the work ends. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "linkdiff-")).catch((error: unknown) => {
    throw new UserError(`cannot make a folder in ${tmpdir()}: ${causeInEnglish(error)}`);
  });
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}
