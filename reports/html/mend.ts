import type { Patch, Result, Suspect } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { worded } from "../../words/phrase.ts";
import { describePatch, describeShortfall, excerptRows } from "../mend.ts";
import { type Content, html, type Markup } from "./markup.ts";

function suspect(found: Suspect, words: Catalogue): Markup {
  const { file, line, why } = found;
  const rows = excerptRows(found).map(({ row, isSuspect }) => (isSuspect ? html`<mark>${row}\n</mark>` : `${row}\n`));
  const reason = worded(why, words)
    .split("`")
    .map((part, at) => (at % 2 === 1 ? html`<code>${part}</code>` : part));
  return html`<li><code>${file}:${line}</code> ${reason}<pre>${rows}</pre></li>`;
}

function patch(found: Patch, words: Catalogue): Markup {
  const { title, tested, left } = describePatch(found, words);
  const [oldName, newName, ...lines] = found.diff.replace(/\n$/, "").split(/\r?\n/);
  const rows = lines.map((line) =>
    line.startsWith("+") ? html`<ins>${line}\n</ins>` : line.startsWith("-") ? html`<del>${line}\n</del>` : `${line}\n`,
  );
  // The text on the page has lost its tabs and line ends, so the exact bytes come as a file.
  const file = `data:text/x-diff;base64,${Buffer.from(found.diff).toString("base64")}`;
  return html`<article><h4>${title}</h4><p>${tested} ${left}</p><pre class="diff">${oldName}\n${newName}\n${rows}</pre><button type="button" class="copy" data-copied="${words.page.copied}" data-selected="${words.page.selected}">${words.mend.copy}</button> <a href="${file}" download="linkdiff.patch">${words.mend.download}</a> <span role="status"></span></article>`;
}

export function mendSection(result: Result, words: Catalogue): Content {
  const { suspects = [], patches = [] } = result.mend ?? {};
  const shortfall = describeShortfall(result, words);
  return [
    (suspects.length > 0 || shortfall !== undefined) && html`<h2>${words.mend.heading}</h2>`,
    suspects.length > 0 && html`<ol class="suspects">${suspects.map((one) => suspect(one, words))}</ol>`,
    patches.map((one) => patch(one, words)),
    shortfall && html`<p>${shortfall}</p>`,
  ];
}
