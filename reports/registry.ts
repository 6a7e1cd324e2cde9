import type { Report } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";

/** Gives the text of a file in assets/. */
export type Asset = (name: string) => string;

/** A text is made only when it is written, so that a class's pages are never all in memory. */
export type ReportFile = [path: string, text: () => string];

/** A format that `--NAME FILE` writes. Each is loaded only when it is asked for. */
export interface FileFormat {
  readonly name: string;
  readonly summary: string;
  load(): Promise<(report: Report, words: Catalogue, asset: Asset) => string>;
}

export const FILE_FORMATS: readonly FileFormat[] = [
  { name: "html", summary: "one self-contained page", load: async () => (await import("./html/page.ts")).renderHtml },
  { name: "junit", summary: "JUnit XML", load: async () => (await import("./junit.ts")).renderJunit },
  { name: "csv", summary: "a grade sheet", load: async () => (await import("./csv.ts")).renderCsv },
];
