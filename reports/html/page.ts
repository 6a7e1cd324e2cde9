import { createHash } from "node:crypto";
import type { Report, Result } from "../../harness/model/report.ts";
import { describeRules } from "../../puzzle/rules.ts";
import { count } from "../../puzzle/wording.ts";
import { describeChange, describePerformance, describeTried } from "../scene.ts";
import { badge, faultSections, groupByFault } from "./findings.ts";
import { type Content, html, Markup } from "./markup.ts";
import { matrix } from "./matrix.ts";
import { mendSection } from "./mend.ts";

function remarks(result: Result): Content {
  const { solver, warnings, notes, reason, proof, repeat } = result;
  const lines = [
    reason,
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...notes,
    proof?.holds && `Proved: it passes ${proof.scope}.`,
  ];
  const facts = [
    describeTried(result) && `Tried: ${describeTried(result)}.`,
    describePerformance(result),
    repeat && html`<code>${repeat}</code>`,
  ];
  return html`<details${warnings.length > 0 && html` open`}><summary>${solver}</summary><ul>${[...lines, ...facts].map((line) => line && html`<li>${line}</li>`)}</ul></details>`;
}

function changeList({ changes = [] }: Report): Content {
  const changed = changes.filter((change) => change.status !== "unchanged" || describeChange(change) !== "");
  const items = changed.map(
    (change) =>
      html`<li><b>${change.status}</b> ${change.solver} <span class="quiet">${describeChange(change)}</span></li>`,
  );
  return changed.length > 0 && html`<h2>Since the baseline</h2><ul>${items}</ul>`;
}

/** One file that needs no network. `asset` gives the text of a file in assets/. */
export function renderHtml(report: Report, asset: (name: string) => string): string {
  const { command, results, rules, seed, notes, interrupted, shard, format } = report;
  const groups = groupByFault(results);
  const script = asset("report.js");
  // Should any text ever escape its escaping, the browser still runs our script alone and fetches nothing.
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const tally = [...new Set(results.map(({ verdict }) => verdict))]
    .sort()
    .map(
      (verdict) =>
        html`<span>${badge(verdict)} ${results.filter((result) => result.verdict === verdict).length}</span>`,
    );
  const notices = [
    ...notes,
    interrupted && "Interrupted: this is only what was found so far.",
    shard && `This is shard ${shard.index} of ${shard.count}.`,
  ];
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="linkdiff-format" content="${format}">
<title>linkdiff ${command}</title><style>${new Markup(asset("report.css"))}</style></head>
<body><main><h1>linkdiff ${command}</h1>
<p class="quiet">${count(results.length, "submission")}. Rules: ${describeRules(rules)}.${command !== "regress" && ` Seed ${seed}.`}</p>
<p class="tally">${tally}</p>${notices.map((notice) => notice && html`<p class="notice">${notice}</p>`)}
${matrix(report, groups)}${changeList(report)}${results.map(mendSection)}
${groups.length > 0 && html`<h2>Faults</h2>${faultSections(groups)}`}
<h2>What was tried</h2>${results.map(remarks)}
</main><script type="module">${new Markup(script)}</script></body></html>
`.text;
}
