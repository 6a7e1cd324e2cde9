import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../puzzle/user-error.ts";
import { count } from "../../puzzle/wording.ts";
import { ARCHIVE, zipOf } from "./archive.ts";
import { writeWhole } from "./write-whole.ts";

/** Paths in a folder or an archive, each with a way to make its text. */
export type Files = [path: string, text: () => string][];

/** Into a folder or a zip. It writes all of the files or, if any is in the way and may not be replaced, none. */
export async function writeFiles(target: string, files: Files, force: boolean): Promise<void> {
  const isArchive = ARCHIVE.test(target);
  const inTheWay = (isArchive ? [target] : files.map(([path]) => join(target, path))).filter((path) =>
    existsSync(path),
  );
  if (inTheWay.length > 0 && !force) {
    throw new UserError(
      `${count(inTheWay.length, "file")} would be overwritten, such as ${inTheWay[0]}. Nothing was written: name another place, or give --force.`,
    );
  }
  if (isArchive) await writeWhole(target, await zipOf(files));
  else for (const [path, text] of files) await writeWhole(join(target, path), text());
}
