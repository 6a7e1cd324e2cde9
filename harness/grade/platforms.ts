// How Canvas and Moodle name the entries of an export. Both may give one student several entries.

import { extname, parse } from "node:path";
import { OTHER_SOURCE } from "../run/file-kinds.ts";
import { languageOf } from "../run/languages/registry.ts";
import { HEADER } from "../run/neighbours.ts";
import { readSourceFile, unlessUnreadable } from "../run/source-file.ts";

export interface Upload {
  /** With the platform's id, so that namesakes stay apart. */
  readonly student: string;
  /** What follows the platform's prefix. A folder of Moodle's has none. */
  readonly name: string;
  /** Whether it holds what was typed into the platform's editor, as HTML. */
  readonly isTyped: boolean;
  /** Canvas only: the number of the file, which grows with time. */
  readonly serial?: number;
}

interface Entry {
  readonly path: string;
  readonly name: string;
}

export type Uploads = ReadonlyMap<Entry, Upload | undefined>;

/** `Jo Doe_511_assignsubmission_file`, and then the file's name if folders are off. */
const MOODLE = /^(?<student>.+?)_assignsubmission_(?<plugin>[a-z\d]+)(?:_(?<name>.*))?$/s;
/** `doejo_LATE_4101_77001_main.cpp` or `doejo_4101_text.html`. Anonymous marking puts `anon_x9Yz2` for name and id. */
const CANVAS =
  /^(?:(?:LATE_)?(?<anonymous>anon_[a-zA-Z\d]{5})|(?<user>[^\p{Lu}\s.]*?)_(?<late>LATE_|late_)?(?<id>[1-9]\d*))_(?:(?<serial>[1-9]\d*)_(?<name>.+)|(?<page>text|link)\.html)$/su;
/** The paths that may hold typed text. */
export const TYPED_PAGE = /(?:_assignsubmission_onlinetext.*|_text)\.html$/;
/** Canvas numbers a file whose name the student has used before: `main-1.cpp`. */
export const RESUBMITTED = /(?<=.)-[1-9]\d?(?=\.[^.]+$)/;

/** Names that people give to a file, and that are never a person's. */
const GENERIC_NAME =
  /^(?:main|sol(?:ution|ver?)|source|link|lianliankan|(?:hdu)?\W?1175|gen(?:erator)?|brute|test|report|readme|源|连连看)(?!\p{L})/iu;

export function moodleUpload(entry: string): Upload | undefined {
  const { student, plugin, name = "" } = MOODLE.exec(entry)?.groups ?? {};
  return student ? { student, name, isTyped: plugin === "onlinetext" } : undefined;
}

interface CanvasFile extends Upload {
  readonly entry: Entry;
  readonly user: string;
  readonly id: string;
  /** Whether the name has a part that only Canvas adds, such as `LATE_`. */
  readonly hasCanvasMark: boolean;
}

function canvasFile(entry: Entry): CanvasFile[] {
  const groups = CANVAS.exec(entry.name)?.groups;
  if (!groups) return [];
  const { anonymous, user = anonymous, id = anonymous, late, serial, page, name = `${page}.html` } = groups;
  const student = anonymous ?? `${user}_${id}`;
  const hasCanvasMark = Boolean(anonymous || late === "LATE_" || page);
  return [{ entry, student, user, id, name, serial: Number(serial ?? 0), isTyped: page === "text", hasCanvasMark }];
}

/** A folder or an archive counts, as it may hold a program. */
function isProgram({ entry: { path } }: CanvasFile): boolean {
  const language = languageOf(path);
  if (!language) return OTHER_SOURCE.test(path) || /^(?:\.zip|\.rar|\.7z|)$/i.test(extname(path));
  const text = unlessUnreadable(() => readSourceFile(path).text) ?? "";
  return language.signs.every((sign) => sign.test(text)) || /\bmain\s*\(/.test(text);
}

function distinct<T>(items: readonly T[], key: (item: T) => unknown): number {
  return new Set(items.map(key)).size;
}

/** The number of one supposed student's programs if their names suggest several authors, and otherwise 0. */
function countOfMixedAuthors(programs: readonly CanvasFile[]): number {
  const others = programs.filter(({ name }) => !GENERIC_NAME.test(name));
  const stems = distinct(others, ({ name }) => parse(name.replace(RESUBMITTED, "")).name);
  return stems > 1 || distinct(programs, ({ name }) => name) < programs.length ? programs.length : 0;
}

/** `cs_101_2023001_li.cpp` has the shape of a name from Canvas too, so only the whole class can tell. */
function isCanvas(files: readonly CanvasFile[], entries: number): boolean {
  if (2 * files.length <= entries) return false;
  if (files.some(({ hasCanvasMark }) => hasCanvasMark)) return true;
  const students = [...new Set(files.map(({ student }) => student))];
  const idsAreConsistent =
    distinct(files, ({ id }) => id) === students.length && distinct(files, ({ serial }) => serial) === files.length;
  const hasSigns =
    distinct(files, ({ user }) => user) > 2 || files.some(({ name }) => GENERIC_NAME.test(name) || HEADER.test(name));
  if (!idsAreConsistent || !hasSigns) return false;
  const programs = files.filter(isProgram);
  const mixed = students.map((student) => countOfMixedAuthors(programs.filter((file) => file.student === student)));
  return 2 * mixed.reduce((sum, count) => sum + count) < Math.max(1, programs.length);
}

/** What the platform's names say of the entries at the top of a class. An entry with no such name has no upload. */
export function uploadsAmong(entries: readonly Entry[]): Uploads {
  const files = entries.flatMap(canvasFile);
  return isCanvas(files, entries.length)
    ? new Map(files.map((file) => [file.entry, file]))
    : new Map(entries.map((entry) => [entry, moodleUpload(entry.name)]));
}
