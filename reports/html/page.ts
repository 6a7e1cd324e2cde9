import { createHash } from "node:crypto";
import type { Report, Result } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { worded } from "../../words/phrase.ts";
import type { Field } from "../describe.ts";
import { forPeople } from "../likeliest.ts";
import { describeChange, describePerformance, describeTried, noticesOf, numberOfCase } from "../outline.ts";
import { badge, cardsOf, fieldList, findingSections } from "./findings.ts";
import { type Content, html, Markup } from "./markup.ts";
import { matrix } from "./matrix.ts";
import { mendSection } from "./mend.ts";

function remarks(result: Result, words: Catalogue): Content {
  const says = words.report;
  const { solver, warnings, notes, reason, proof, repeat } = worded({ ...result, findings: [] }, words);
  const field = (label: string, ...texts: (string | false | undefined)[]): Field => ({
    label,
    texts: texts.flatMap((text) => text || []),
  });
  const fields = [
    field(says.stopped, reason),
    field(says.warning, ...warnings),
    field(says.note, ...notes),
    field(says.proved, proof?.holds && words.evidence.proved(proof.scope)),
    field(says.tried, describeTried(result, words)),
    field(says.speed, describePerformance(result, words)),
    { ...field(says.repeat, repeat), verbatim: true },
  ];
  return html`<details class="tried"${warnings.length > 0 && html` open`}><summary>${solver}</summary>${fieldList(fields.filter(({ texts }) => texts.length > 0))}</details>`;
}

function changeList(report: Report, words: Catalogue): Content {
  const items = (report.changes ?? []).flatMap((change) => {
    const tests = describeChange(change, (name) => String(numberOfCase(report, name)), words);
    if (change.status === "unchanged" && tests === "") return [];
    return html`<li><b>${words.report[change.status]}</b> ${change.solver} <span class="quiet">${tests}</span></li>`;
  });
  return items.length > 0 && html`<h2>${words.page.sinceBaseline}</h2><ul>${items}</ul>`;
}

/** One file that needs no network. `asset` gives the text of a file in assets/. */
export function renderHtml(stored: Report, words: Catalogue, asset: (name: string) => string): string {
  const report = forPeople(stored);
  const { command, results, rules, seed, format } = report;
  const { page } = words;
  const cards = cardsOf(report);
  const script = asset("report.js");
  // Should any text ever escape its escaping, the browser still runs our script alone and fetches nothing.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const tally = [...new Set(results.map(({ verdict }) => verdict))]
    .sort()
    .map(
      (verdict) =>
        html`<span>${badge(verdict)} ${results.filter((result) => result.verdict === verdict).length}</span>`,
    );
  const about = page.about(
    page.submissions(results.length),
    words.report.rules(rules.turns, rules.border),
    command === "regress" ? null : seed,
  );
  return html`<!doctype html>
<html lang="${words.report.locale}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="linkdiff-format" content="${format}">
<title>linkdiff ${command}</title><style>${new Markup(asset("report.css"))}</style></head>
<body><main><h1>linkdiff ${command}</h1>
<p class="quiet">${about}</p>
<p class="tally">${tally}</p>${noticesOf(report, words).map((notice) => html`<p class="notice">${notice}</p>`)}
${matrix(report, cards, words)}${changeList(report, words)}${results.map((result) => mendSection(result, words))}
${findingSections(cards.values(), report, words)}
<h2>${page.whatWasTried}</h2>${results.map((result) => remarks(result, words))}
</main><script type="module">${new Markup(script)}</script></body></html>
`.text;
}
