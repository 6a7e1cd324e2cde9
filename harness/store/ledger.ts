// Some outputs, such as a mended source or a judge's test, have no room for a mark that says who wrote them.
// Their digests are noted in the cache, so that a later run can tell them from the user's own files.
import { appendFileSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheFolder } from "../cache-folder.ts";
import { digest } from "../digest.ts";
import type { Content } from "./draft.ts";
import { INPUT_LIMIT } from "./text-files.ts";

/** No output that is noted here is larger. */
const MOST_BYTES = INPUT_LIMIT.mb * 2 ** 20;

/** Losing it loses nothing: a file that it does not know is taken for the user's. */
export class Ledger {
  private readonly path = join(cacheFolder(), "written-v1");
  private readonly digests = new Set(this.stored());

  /** Whether a file has just the content that was once written in this role. */
  holds(role: string, path: string): boolean {
    try {
      return statSync(path).size <= MOST_BYTES && this.digests.has(digest(role, readFileSync(path)));
    } catch {
      return false;
    }
  }

  add(role: string, content: Content): void {
    const entry = digest(role, Buffer.from(content));
    if (this.digests.has(entry)) return;
    this.digests.add(entry);
    try {
      mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
      appendFileSync(this.path, `${entry}\n`);
    } catch {
      // The output itself matters more than the note of it.
    }
  }

  private stored(): string[] {
    try {
      return readFileSync(this.path, "utf8").split("\n");
    } catch {
      return [];
    }
  }
}
