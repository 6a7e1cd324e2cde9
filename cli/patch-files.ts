// A patch and the patched file are kept, so that nobody has to run `fix` again to get them.

import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { digest } from "../harness/digest.ts";
import type { Patch } from "../harness/model/report.ts";
import { replacedAt, writeWhole } from "../harness/store/write-whole.ts";
import { FILE_FORMATS } from "../reports/registry.ts";
import type { Options } from "./options.ts";

/** Beside a report that goes to a file, and otherwise beside the corpus. With no corpus, nothing is left in the user's folder. */
function homeFor(options: Options): string {
  const [report] = FILE_FORMATS.flatMap(({ name }) => {
    const path: unknown = options[name as keyof Options];
    return typeof path === "string" && (!existsSync(path) || replacedAt(path)) ? path : [];
  });
  if (report !== undefined) return dirname(report);
  return options.corpus === false ? mkdtempSync(join(tmpdir(), "linkdiff-")) : ".linkdiff";
}

/** Each patch has a folder of its own. What is there already stays, as the user may have edited it. */
export async function savePatch(
  options: Options,
  source: string,
  diff: string,
  patched: Uint8Array,
): Promise<Pick<Patch, "file" | "copy">> {
  const copy = join(homeFor(options), `fix-${digest(diff, patched).slice(0, 8)}`, basename(source));
  const file = `${copy}.patch`;
  if (!existsSync(file)) await writeWhole(file, diff);
  if (!existsSync(copy)) await writeWhole(copy, patched);
  return { file, copy };
}
