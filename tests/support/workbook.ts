import { readFileSync } from "node:fs";
import { TextWriter, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { create } from "xmlbuilder2";

/** The first sheet's rows, each with its values by column letter. A text cell gives a string, and any other a number. */
export async function workbookRows(path) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(readFileSync(path)))).getEntries();
  const elements = async (name, tag) => {
    const xml = await entries.find(({ filename }) => filename === name).getData(new TextWriter());
    return [...create(xml).root().node.getElementsByTagName(tag)];
  };
  const decoded = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
  const texts = (await elements("xl/sharedStrings.xml", "si")).map(({ textContent }) => decoded(textContent));
  const valueIn = (cell) => (cell.getAttribute("t") === "s" ? texts[cell.textContent] : Number(cell.textContent));
  return (await elements("xl/worksheets/sheet1.xml", "row")).map(({ children }) =>
    Object.fromEntries(
      [...children].filter(({ textContent }) => textContent).map((cell) => [cell.getAttribute("r")[0], valueIn(cell)]),
    ),
  );
}
