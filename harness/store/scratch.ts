import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf, UserError } from "../../text/user-error.ts";
import { phrase } from "../../words/phrase.ts";

/** Gives the work a new folder, which is removed when the work ends. */
export async function withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "linkdiff-")).catch((error: unknown) => {
    throw new UserError(phrase.fileError.cannotMakeFolder(tmpdir(), causeOf(error)));
  });
  // On Windows, a virus scanner may hold a new file open for a moment.
  return work(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 10 }));
}
