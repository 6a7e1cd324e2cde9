import { readFileSync } from "node:fs";
import { TextWriter, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { DomUtils, parseDocument } from "htmlparser2";

const { getElementsByTagName, textContent } = DomUtils;

/** The first sheet's rows, each with its values by column letter. A text cell gives a string, and any other a number. */
export async function workbookRows(path) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(readFileSync(path)))).getEntries();
  const elements = async (name, tag) => {
    const xml = await entries.find(({ filename }) => filename === name).getData(new TextWriter());
    return getElementsByTagName(tag, parseDocument(xml, { xmlMode: true }));
  };
  const texts = (await elements("xl/sharedStrings.xml", "si")).map(textContent);
  const valueIn = (cell) => (cell.attribs.t === "s" ? texts[textContent(cell)] : Number(textContent(cell)));
  return (await elements("xl/worksheets/sheet1.xml", "row")).map(({ children }) =>
    Object.fromEntries(children.filter(textContent).map((cell) => [cell.attribs.r[0], valueIn(cell)])),
  );
}
