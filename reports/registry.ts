import type { Report } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";

/** A format that `--NAME FILE` writes. Each is loaded only when it is asked for. */
export interface FileFormat {
  readonly name: string;
  readonly summary: string;
  load(): Promise<(report: Report, words: Catalogue, asset: (name: string) => string) => string>;
}

export const FILE_FORMATS: readonly FileFormat[] = [
  { name: "html", summary: "one self-contained page", load: async () => (await import("./html/page.ts")).renderHtml },
  { name: "junit", summary: "JUnit XML", load: async () => (await import("./junit.ts")).renderJunit },
  { name: "csv", summary: "a grade sheet", load: async () => (await import("./csv.ts")).renderCsv },
];
