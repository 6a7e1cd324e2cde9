// A problem's own programs, as an ICPC package holds them.

import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Settings } from "../../../harness/model/settings.ts";
import { readPackageFile } from "../../../harness/package-files.ts";
import { publicClass } from "../../../harness/run/languages/java.ts";
import { languageOf } from "../../../harness/run/languages/registry.ts";
import { FolderNeighbours } from "../../../harness/run/neighbours.ts";
import { codeOf } from "../../../harness/run/pasted.ts";
import { readSourceFile } from "../../../harness/run/source-file.ts";
import { wholeSourcesOf } from "../../../harness/run/sources.ts";
import type { Files } from "../../../harness/store/write-files.ts";
import { UserError } from "../../../text/user-error.ts";
import { phrase } from "../../../words/phrase.ts";

/** The main file first, and then the local files that it uses, each under its own name. */
function sourcesOf(path: string, settings: Settings): [name: string, text: string][] | undefined {
  const language = languageOf(path);
  if (!language) return undefined;
  const { originals } = wholeSourcesOf({ path, language, neighbours: new FolderNeighbours() }, settings);
  return originals.map((file, at) => {
    const { text } = at === 0 ? codeOf(file) : readSourceFile(file);
    // Java wants a public class in a file of its name, and a judge starts the class that the file is named after.
    const name = /\.java$/i.test(file) && (publicClass(text) ?? (at === 0 && /\bclass\s+Main\b/.test(text) && "Main"));
    return [name ? `${name}.java` : basename(file).replace(/[^\w.-]/g, "_"), text.replaceAll("\r\n", "\n")];
  });
}

function inFolder(folder: string, sources: readonly (readonly [string, string])[]): Files {
  return sources.map(([name, text]) => [`${folder}/${name}`, () => text]);
}

/** The references, as accepted solutions. A reference that is not a source file is left out. */
export function acceptedFiles(references: readonly string[], settings: Settings): Files {
  return references.flatMap((path, at) => {
    const sources = sourcesOf(path, settings) ?? [];
    const isAlone = sources.length === 1 && references.length === 1;
    return inFolder(`submissions/accepted${isAlone ? "" : `/reference${at + 1}`}`, sources);
  });
}

/** A validator or a checker. Unless it `isIcpc` already, it gets an adapter to the ICPC's exit statuses and arguments. */
export function juryFiles(
  path: string,
  folder: string,
  { isIcpc, isChecker }: { isIcpc: boolean; isChecker: boolean },
  settings: Settings,
): Files {
  if (isIcpc && !languageOf(path)) return [[`${folder}${extname(path)}`, () => readFileSync(path)]];
  const [main, ...others] = sourcesOf(path, settings) ?? [];
  if (main && isIcpc) return inFolder(folder, [main, ...others]);
  const [name = "", text = ""] = main ?? [];
  if (/\.c(?:c|pp|xx)?$/i.test(name)) {
    const adapter = `\n#define LINKDIFF_IS_CHECKER ${Number(isChecker)}\n${readPackageFile("assets/package/adapter.c")}`;
    return inFolder(folder, [[name, text + adapter], ...others]);
  }
  if (!/\.py$/i.test(name)) throw new UserError(phrase.problemError.cannotPackage(path));
  const preamble = `#!/usr/bin/env python3\nPROGRAM = "program.py"\nIS_CHECKER = ${isChecker ? "True" : "False"}\n`;
  return inFolder(folder, [
    ["main.py", preamble + readPackageFile("assets/package/adapter.py")],
    ["program.py", text],
    ...others,
  ]);
}
