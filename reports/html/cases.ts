// The tests of `regress`: what each tries, and the dialogs that show where a submission failed one.

import type { FailedQuery, Report, Result } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { worded } from "../../words/phrase.ts";
import { closeUpLegend } from "../describe.ts";
import { caseTitle } from "../outline.ts";
import { drawPicture } from "./board.ts";
import { badge, fieldList } from "./findings.ts";
import { type Content, html, type Markup } from "./markup.ts";

export function legend({ cases }: Report, words: Catalogue): Content {
  const items = cases?.map((found) => html`<li>${caseTitle(found, words)}</li>`);
  return items && html`<details class="legend" open><summary>${words.page.legend}</summary><ol>${items}</ol></details>`;
}

function drawQuery(failed: FailedQuery, verdict: string, words: Catalogue): Markup {
  const { finding, page, report } = words;
  const { board, query, start, goal, path, message, expected, actual } = failed;
  const name = finding.numbered(query + 1, board > 0 ? board + 1 : null);
  const lead = actual === expected ? page.lastQuery : verdict === "WA" ? page.firstWrong : page.firstUnanswered;
  const fields = [
    { label: report.query, texts: [finding.answered(lead, name), finding.ends(start, goal)] },
    { label: report.expected, texts: [expected] },
    { label: report.got, texts: [actual ?? finding.nothing] },
  ];
  const picture = drawPicture({ caption: path ? finding.rightPath : finding.board, scene: failed }, words);
  return html`<p>${badge(verdict)} ${worded(message, words)}</p>${fieldList(fields)}${picture}<p class="quiet">${report.sentences([page.key, ...closeUpLegend(failed, words)])}</p>`;
}

/** A class fails the same tests in the same few ways, so like failures share one dialog. */
export class Dialogs {
  private readonly made = new Map<string, { id: string; markup: Markup }>();

  constructor(
    private readonly report: Report,
    private readonly words: Catalogue,
  ) {}

  /** The id of the dialog for a test that the result failed. */
  idFor({ failedCases, failedQueries }: Result, test: number): string {
    const { words, made } = this;
    const found = (this.report.cases ?? [])[test];
    const [verdict = "", failed] = [failedCases?.[found.id], failedQueries?.[found.id]];
    const key = JSON.stringify([test, verdict, failed]);
    const known = made.get(key);
    if (known) return known.id;

    const id = `case-${made.size + 1}`;
    const without = verdict === "CE" ? words.finding.compileError : words.page.notStored;
    const title = words.finding.answered(words.report.test(test + 1), caseTitle(found, words));
    const markup = html`<dialog id="${id}" aria-labelledby="${id}-title"><form method="dialog"><button>${words.page.close}</button></form><h3 id="${id}-title">${title}</h3><p class="names"></p>${failed ? drawQuery(failed, verdict, words) : html`<p>${badge(verdict)} ${without}</p>`}</dialog>\n`;
    made.set(key, { id, markup });
    return id;
  }

  all(): Content {
    return [...this.made.values()].map(({ markup }) => markup);
  }
}
