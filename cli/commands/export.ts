import { basename, resolve } from "node:path";
import { ARCHIVE } from "../../harness/store/archive.ts";
import { LAYOUTS } from "../../harness/store/export.ts";
import { casesFor } from "../../harness/store/suite.ts";
import { writeFiles } from "../../harness/store/write-files.ts";
import { count } from "../../puzzle/wording.ts";
import { oneLine } from "../../reports/plain-text.ts";
import { inEnglish } from "../../words/phrase.ts";
import { EXIT } from "../exit-status.ts";
import { corpusOf, withSession } from "../open-session.ts";
import type { Options } from "../options.ts";
import { print } from "../streams.ts";

interface ExportOptions extends Options {
  format?: keyof typeof LAYOUTS;
  force?: boolean;
}

export function run([target]: string[], options: ExportOptions): Promise<number> {
  const { format = "icpc", force = false } = options;
  return withSession(options, undefined, async (session) => {
    const cases = casesFor(session.settings, (await corpusOf(options, session))?.load());
    await writeFiles(target, LAYOUTS[format](cases, session.settings.rules), force);
    if (format === "icpc" && !/^[a-z0-9]+$/.test(basename(resolve(target)).replace(ARCHIVE, ""))) {
      session.notes.add(
        "Warning: the name of a problem package must be lower-case letters and digits, so rename it before you install it.",
      );
    }
    await print(
      [`Wrote ${count(cases.length, "test")} to ${target} in the ${format} layout.`, ...inEnglish([...session.notes])]
        .map((line) => `${oneLine(line)}\n`)
        .join(""),
    );
    return EXIT.clean;
  });
}
