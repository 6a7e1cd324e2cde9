import { dirname, extname, isAbsolute, parse, posix, relative, resolve, sep } from "node:path";
import { phrase, type Text, TextSet } from "../../words/phrase.ts";
import type { Settings } from "../model/settings.ts";
import { type Language, MAIN_STEM } from "./languages/language.ts";
import { isHeader, type Neighbours } from "./neighbours.ts";
import { codeOf, TEXT_FILE, unfenced, withPlainSpaces } from "./pasted.ts";
import { readSourceFile } from "./source-file.ts";

/** A program as it lies on the disk. */
export interface SourceProgram {
  /** Its main file. */
  readonly path: string;
  readonly language: Language;
  readonly neighbours: Neighbours;
}

/** A program's text, laid out as it will be in its build folder. */
export interface Sources {
  readonly main: string;
  /** The other files that are compiled with it. */
  readonly parts: readonly string[];
  readonly files: ReadonlyMap<string, string>;
  /** Where they came from. */
  readonly originals: readonly string[];
  /** How they differ from the main file as it stands. */
  readonly notes: readonly Text[];
}

const MOST_FILES = 200;

/** Deep enough that a header a few folders up still lands inside the build folder. */
export const SOURCE_FOLDER = "src/_/_/_";
const IN_BUILD = /^(?:src|include|own)\//;

export function sourcesOfText(language: Language, text: string): Sources {
  const main = `${SOURCE_FOLDER}/${MAIN_STEM}${language.extensions[0]}`;
  return { main, parts: [], files: new Map([[main, text]]), originals: [], notes: [] };
}

/** Takes the `-I` folders out of the flags: their headers are copied, so that they are confined and cached like the rest. */
export function flagsOf({ flagsOption = "" }: Language, settings: Settings): { flags: string[]; folders: string[] } {
  const flags = settings.flags[flagsOption] ?? [];
  const joined = flags.flatMap((flag, at) => (flag === "-I" ? [] : flags[at - 1] === "-I" ? `-I${flag}` : flag));
  return {
    flags: joined.filter((flag) => !flag.startsWith("-I")),
    folders: joined.filter((flag) => flag.startsWith("-I")).map((flag) => flag.slice(2)),
  };
}

function nameFrom(main: string, path: string): string {
  return relative(dirname(main), path).replaceAll(sep, "/");
}

/** The main file, the `linked` files, and the local files that these use, directly or not. */
export function sourcesOf(program: SourceProgram, settings: Settings, linked: readonly string[] = []): Sources {
  const { path, language, neighbours } = program;
  const isText = TEXT_FILE.test(path);
  const main = `${SOURCE_FOLDER}/${MAIN_STEM}${isText ? language.extensions[0] : extname(path).toLowerCase()}`;
  const { text, notes } = codeOf(path);
  const [files, originals] = [new Map([[main, text]]), new Map([[main, path]])];
  const copy = (to: string, from: string): boolean => {
    if (!IN_BUILD.test(to) || files.has(to) || files.size >= MOST_FILES) return false;
    files.set(to, readSourceFile(from).text);
    originals.set(to, from);
    return true;
  };
  const parts = linked.flatMap((part) => {
    const to = posix.join(SOURCE_FOLDER, nameFrom(path, part));
    return copy(to, part) ? to : [];
  });
  const { folders } = flagsOf(language, settings);
  for (const [copied, original] of originals) {
    for (const name of (language.uses?.(files.get(copied) ?? "") ?? []).filter((used) => !isAbsolute(used))) {
      const local = neighbours.find(name.replaceAll("\\", "/"), original, path);
      const included = folders.map((folder) => resolve(folder, name)).find(isHeader);
      // The compiler looks in `own` last, so that a file such as String.h never stands in for a standard header.
      const place = files.get(copied)?.includes(`<${name}>`) ? "own" : posix.dirname(copied);
      if (included && (!local || place === "own")) copy(posix.join("include", name), included);
      else if (local) copy(posix.join(place, name), local);
    }
  }
  return {
    main,
    parts,
    files,
    originals: [...originals.values()].map((original) => resolve(original)),
    notes: isText ? [phrase.pasted.textFile(language.name), ...notes] : notes,
  };
}

/** The files that define what the program lacks, and what those lack in turn. */
function partsOf(program: SourceProgram, settings: Settings, linked: readonly string[] = []): readonly string[] {
  const { path, language, neighbours } = program;
  const { files, originals } = sourcesOf(program, settings, linked);
  const linkages = [...files].flatMap(([name, text]) => language.linkage?.(text, parse(name).name) ?? []);
  const defined = new Set(linkages.flatMap(({ defines }) => defines));
  const needs = new Set(linkages.flatMap((linkage) => linkage.needs).filter((name) => !defined.has(name)));
  if (needs.size === 0) return linked;
  const folders = linkages.flatMap((linkage) => linkage.folders);
  const offerers = new Map<string, string>();
  for (const part of neighbours.partsFor(path, folders).toReversed())
    for (const name of neighbours.linkageOf(part)?.offers ?? []) offerers.set(name, part);
  const next = [...needs]
    .flatMap((name) => offerers.get(name) ?? [])
    .find((part) => !linked.includes(part) && !originals.includes(resolve(part)));
  return next ? partsOf(program, settings, [...linked, next]) : linked;
}

/** What to try if the main file does not compile as it stands: with its other parts, and without the marks of pasting. */
export function wholeSourcesOf(program: SourceProgram, settings: Settings): Sources {
  const linked = partsOf(program, settings);
  const sources = sourcesOf(program, settings, linked);
  const notes = new TextSet(sources.notes);
  if (linked.length > 0) notes.add(phrase.note.linked(linked.map((part) => nameFrom(program.path, part))));
  const files = new Map(sources.files);
  for (const clean of [unfenced, withPlainSpaces]) {
    for (const [name, before] of files) {
      const cleaned = clean(before);
      files.set(name, cleaned.text);
      for (const note of cleaned.notes) notes.add(note);
    }
  }
  return { ...sources, files, notes: [...notes] };
}
