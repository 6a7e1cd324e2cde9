// Collects a program's main file and the local files that it uses, laid out as in its build folder.
import { basename, dirname, extname, isAbsolute, join, parse, posix, relative, resolve, sep } from "node:path";
import { phrase, type Text, TextSet } from "../../words/phrase.ts";
import type { Settings } from "../model/settings.ts";
import { type HeaderSearch, headerIn, headerSearchOf, spellingIn } from "./header-search.ts";
import { type Language, MAIN_STEM } from "./languages/language.ts";
import { normalisedHeader } from "./languages/stand-in-headers.ts";
import { HEADER_FOLDERS, type Neighbours } from "./neighbours.ts";
import { codeOf, TEXT_FILE, unfenced, withPlainSpaces } from "./pasted.ts";
import { readSourceFile } from "./source-file.ts";

/** A program as it lies on the disk. */
export interface SourceProgram {
  /** The main file. */
  readonly path: string;
  readonly language: Language;
  readonly neighbours: Neighbours;
}

/** A program's text, laid out as it will be in its build folder. */
export interface Sources {
  readonly main: string;
  /** The other files that are compiled with it. */
  readonly parts: readonly string[];
  /** Headers to include before the main file and each part. */
  readonly forced: readonly string[];
  readonly files: ReadonlyMap<string, string>;
  /** The paths of the user's files that were copied. */
  readonly originals: readonly string[];
  /** Tell the user how the text was changed, or what it was linked with. */
  readonly notes: readonly Text[];
}

const MOST_FILES = 1000;

/** Deep enough that a header a few folders up still lands inside the build folder. */
export const SOURCE_FOLDER = "src/_/_/_";
const IN_BUILD = /^(?:src|quoted|include|own|forced)\//;

export function sourcesOfText(language: Language, text: string): Sources {
  const main = `${SOURCE_FOLDER}/${MAIN_STEM}${language.extensions[0]}`;
  return { main, parts: [], forced: [], files: new Map([[main, text]]), originals: [], notes: [] };
}

function nameFrom(main: string, path: string): string {
  return relative(dirname(main), path).replaceAll(sep, "/");
}

/** A file that includes or imports another. */
interface Includer {
  readonly original: string;
  readonly copy: string;
  readonly text: string;
  /** Whether the file was found through the user's flags, and is not part of the program. */
  readonly isLibrary: boolean;
}

/** The file that a name means, and the folder of the build in which the compiler will look for it. */
function locate(
  name: string,
  includer: Includer,
  { path, neighbours }: SourceProgram,
  { folders }: HeaderSearch,
  anyCase: boolean,
): { from: string; place: string; isLibrary?: boolean } | undefined {
  const written = name.replace(/\\+/g, "/");
  const spelt = (folder: string): string => (anyCase ? spellingIn(folder, written) : written);
  const isBracketed = includer.text.includes(`<${name}>`);
  const beside = dirname(includer.original);
  const local = [beside, ...HEADER_FOLDERS.map((folder) => join(dirname(path), folder))]
    .map((folder) => neighbours.find(spelt(folder), includer.original, path))
    .find(Boolean);
  const sibling = (includer.isLibrary && headerIn(beside, spelt(beside))) || local;
  if (sibling && !isBracketed)
    return { from: sibling, place: posix.dirname(includer.copy), isLibrary: includer.isLibrary };
  for (const { path: folder, place } of folders) {
    const from = isBracketed && place === "quoted" ? undefined : headerIn(folder, spelt(folder));
    if (from) return { from, place, isLibrary: true };
  }
  // The compiler looks in `own` last, so that a file such as String.h never stands in for a standard header.
  return local ? { from: local, place: "own" } : undefined;
}

/** A header under a second spelling must stay one file, or `#pragma once` would not hold. */
function addAlias(files: Map<string, string>, alias: string, header: string): void {
  const text = files.get(header) ?? "";
  files.set(alias, `#include "${posix.relative(posix.dirname(alias), header)}"\n`);
  // Where the disk takes both names for one, the header is written last.
  files.delete(header);
  files.set(header, text);
}

/**
 * The main file, the `linked` files, and the local files that these use, directly or not. With `linked`, even an
 * empty one, names are matched as on Windows, whatever their letter case.
 */
export function sourcesOf(program: SourceProgram, settings: Settings, linked?: readonly string[]): Sources {
  const { path, language } = program;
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
  const parts = (linked ?? []).flatMap((part) => {
    const to = posix.join(SOURCE_FOLDER, nameFrom(path, part));
    return copy(to, part) ? to : [];
  });
  const search = headerSearchOf(language, settings);
  const forced = search.forced.flatMap((header, at) => {
    const to = `forced/${at}/${basename(header)}`;
    return copy(to, header) ? to : [];
  });
  const libraries = new Set(forced);
  for (const [copied, original] of originals) {
    const includer = { original, copy: copied, text: files.get(copied) ?? "", isLibrary: libraries.has(copied) };
    for (const name of (language.uses?.(includer.text) ?? []).filter((used) => !isAbsolute(used))) {
      const found = locate(name, includer, program, search, linked !== undefined);
      if (!found) continue;
      const to = posix.join(found.place, name);
      const sameHeader =
        language.headerVariable &&
        [...originals].find(
          ([other, from]) => from === found.from && normalisedHeader(other) === normalisedHeader(to),
        )?.[0];
      if (sameHeader && sameHeader !== to) addAlias(files, to, sameHeader);
      else if (copy(to, found.from) && found.isLibrary) libraries.add(to);
    }
  }
  return {
    main,
    parts,
    forced,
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
  const providers = new Map<string, string>();
  for (const part of neighbours.partsFor(path, folders).toReversed())
    for (const name of neighbours.linkageOf(part)?.offers ?? []) providers.set(name, part);
  const next = [...needs]
    .flatMap((name) => providers.get(name) ?? [])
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
