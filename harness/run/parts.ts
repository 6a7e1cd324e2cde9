// Finds the files that are part of another file's program, and so are not submissions themselves.
import { resolve } from "node:path";
import type { Settings } from "../model/settings.ts";
import { languageOf } from "./languages/registry.ts";
import type { Neighbours } from "./neighbours.ts";
import { readSourceFile, unlessUnreadable } from "./source-file.ts";
import { wholeSourcesOf } from "./sources.ts";

/** Those of the `parts` that one of the `programs` uses. */
function usedBy(
  programs: readonly string[],
  parts: readonly string[],
  neighbours: Neighbours,
  settings: Settings,
): string[] {
  const used = (parts.length > 0 ? programs : []).flatMap((path) => {
    const language = languageOf(path);
    const sources = language && unlessUnreadable(() => wholeSourcesOf({ path, language, neighbours }, settings));
    return sources?.originals.filter((original) => original !== resolve(path)) ?? [];
  });
  return parts.filter((path) => used.includes(resolve(path)));
}

/** The files that have no main function, and that some program among these files links or includes. */
export function linkedParts(paths: readonly string[], neighbours: Neighbours, settings: Settings): string[] {
  const withMain = (wanted: boolean): string[] =>
    paths.filter((path) => neighbours.linkageOf(path)?.hasMain === wanted);
  return usedBy(withMain(true), withMain(false), neighbours, settings);
}

/** For languages with no main function: the files that another imports, and that do not look like a whole program. */
export function importedHelpers(paths: readonly string[], neighbours: Neighbours, settings: Settings): string[] {
  const modules = paths.filter((path) => languageOf(path)?.uses && !languageOf(path)?.linkage);
  const lacksSigns = (path: string): boolean => {
    const text = unlessUnreadable(() => readSourceFile(path).text) ?? "";
    return !languageOf(path)?.signs.every((sign) => sign.test(text));
  };
  return usedBy(modules, modules.filter(lacksSigns), neighbours, settings);
}
