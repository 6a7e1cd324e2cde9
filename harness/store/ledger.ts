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

/** Losing the ledger is safe: a file that it does not know is taken for the user's, and is never replaced. */
export class Ledger {
  private readonly path = join(cacheFolder(), "written-v1");
  private readonly digests = new Set(this.stored());

  /** Whether the file's content is exactly what was once written in this `role`, such as a path within an export. */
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
      // A cache that cannot be written must not stop the output itself.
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
