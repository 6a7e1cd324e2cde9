import type { Report } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { type Phrase, phrase } from "../words/phrase.ts";
import type { View } from "./view.ts";

/** Gives the text of a file in assets/. */
export type Asset = (name: string) => string;

/** A file's content is made only when it is written, so that a class's pages are never all in memory. */
export type ReportFile = [path: string, make: () => string | Uint8Array | Promise<string | Uint8Array>];

/** A sort of file that we write. */
export interface FileSort {
  readonly what: Phrase;
  /** Matches the start of such a file from any release, and of no other file. */
  readonly mark: RegExp;
}

export const PAGE: FileSort = {
  what: phrase.output.page,
  mark: /^<!doctype html>.{0,999}<meta name="linkdiff-format"/s,
};
export const SHEET: FileSort = {
  what: phrase.output.sheet,
  mark: /^\ufeff?(?:solver,verdict,cases_passed,.*,format(?:,unchecked)?|student,(?:program,verdict,score,.*|.*,total,unchecked_points,result),format)\r?\n/,
};
const JUNIT: FileSort = { what: phrase.output.junit, mark: /^<\?xml.{0,999}<property name="linkdiff\.format"/s };

/** A format that `--NAME FILE` writes. Each is loaded only when it is asked for. */
export interface FileFormat extends FileSort {
  readonly name: string;
  load(): Promise<(report: Report, words: Catalogue, view: View, asset: Asset) => string>;
}

export const FILE_FORMATS: readonly FileFormat[] = [
  { ...PAGE, name: "html", load: async () => (await import("./html/page.ts")).renderHtml },
  { ...JUNIT, name: "junit", load: async () => (await import("./junit.ts")).renderJunit },
  { ...SHEET, name: "csv", load: async () => (await import("./csv.ts")).renderCsv },
];
