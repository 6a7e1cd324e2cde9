import { phrase } from "../words/phrase.ts";
import type { Value } from "./csv.ts";
import type { FileSort } from "./registry.ts";

/** Our workbook has no properties or theme. A spreadsheet adds those on saving, so an edited one does not match. */
export const WORKBOOK: FileSort = {
  what: phrase.output.workbook,
  mark: /^PK\cC\cD\cT\0\0\0.{8,22}\[Content_Types\]\.xml(?!.*(?:docProps|xl\/theme)\/)/s,
};

const WIDTH = { least: 8, most: 40 };

/** The CSV's table with a type on each cell, so that a spreadsheet keeps the zeros of a name such as 00202301. */
export async function renderXlsx(rows: Value[][]): Promise<Uint8Array> {
  // The library's entry for Node writes a zip whose two sets of headers disagree, which a strict reader refuses.
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  const cells = rows.map((row) =>
    row.map((value) => (typeof value === "string" ? value && { value, format: "@" } : value)),
  );
  const columns = rows[0].map((_, at) => ({
    width: Math.min(WIDTH.most, Math.max(WIDTH.least, ...rows.map((row) => String(row[at] ?? "").length + 2))),
  }));
  const workbook = await writeWorkbook(cells, { sheet: "grades", columns, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await workbook.arrayBuffer());
}
