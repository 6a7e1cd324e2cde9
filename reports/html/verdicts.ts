import type { Finding, Result } from "../../harness/model/report.ts";
import { VERDICTS } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { isGuessed, shownVerdict } from "../describe.ts";
import { type Content, html, type Markup } from "./markup.ts";

export function badge(verdict: string, words: Catalogue, findings?: readonly Finding[]): Markup {
  return html`<span class="badge ${verdict}">${shownVerdict(verdict, words, findings)}</span>`;
}

/** How many results have each verdict. */
export function tallyOf(results: readonly Result[], words: Catalogue): Content {
  return VERDICTS.flatMap((verdict) =>
    [false, true].map((guessed) => {
      const same = results.filter((one) => one.verdict === verdict && isGuessed(one.findings) === guessed);
      return same.length > 0 && html`<span>${badge(verdict, words, same[0].findings)} ${same.length}</span>`;
    }),
  );
}

/** Explains each verdict that a page of these results shows, in a finding or on a test too. */
export function verdictKey(results: readonly Result[], words: Catalogue): Markup {
  const says = words.verdictKey;
  const findings = results.flatMap((result) => result.findings);
  const shown = new Set([
    ...[...results, ...findings].map(({ verdict }) => verdict),
    ...results.flatMap(({ failedCases = {} }) => Object.values(failedCases)),
  ]);
  const entries = VERDICTS.filter((verdict) => shown.has(verdict)).map(
    (verdict) => html`<dt>${badge(verdict, words)}</dt><dd>${says[verdict]}</dd>`,
  );
  const guess = findings.find((finding) => isGuessed([finding]));
  const doubt = guess && html`<dt>${badge(guess.verdict, words, [guess])}</dt><dd>${says.guessed}</dd>`;
  return html`<dl class="key quiet" aria-label="${says.title}">${entries}${doubt}</dl>`;
}
