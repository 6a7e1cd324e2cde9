// The tests of `regress`: what each tries, and the dialogs that show where a submission failed one.

import type { FailedQuery, FailingRun, Report, Result } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { worded } from "../../words/phrase.ts";
import type { View } from "../view.ts";
import { fieldList, inputBox } from "./findings.ts";
import { type Content, html, type Markup } from "./markup.ts";
import type { PackedInputs } from "./packed-inputs.ts";
import { badge } from "./verdicts.ts";

export function legend({ cases }: Report, words: Catalogue): Content {
  const items = cases?.map((found) => html`<li>${worded(found.tries, words)}</li>`);
  return items && html`<details class="legend" open><summary>${words.page.legend}</summary><ol>${items}</ol></details>`;
}

function drawFailure(failed: FailedQuery, verdict: string, input: Content, words: Catalogue, view: View): Markup {
  const { message, detail } = failed;
  const { fields, picture } = view.failedQuery(failed, verdict, words);
  const own = detail
    ? [{ label: words.report.detail, texts: worded(detail, words).split(/\r?\n/), verbatim: true }]
    : [];
  return html`<p>${badge(verdict, words)} ${worded(message, words)}</p>${fieldList([...own, ...fields])}${input}${picture}`;
}

/** A class fails the same tests in the same few ways, so equal failures share one dialog. */
export class Dialogs {
  private readonly made = new Map<string, { id: string; markup: Markup }>();

  constructor(
    private readonly report: Report,
    private readonly words: Catalogue,
    private readonly view: View,
    private readonly inputs: PackedInputs,
    private readonly prefix = "",
  ) {}

  /** The id of the dialog for a test that the result failed. */
  idFor({ failedCases, failedQueries }: Result, test: number): string {
    const { words, made } = this;
    const found = (this.report.cases ?? [])[test];
    const [verdict = "", failed] = [failedCases?.[found.id], failedQueries?.[found.id]];
    const input = failed?.run && this.inputOf(failed.run, test + 1);
    const key = JSON.stringify([test, verdict, input, { ...failed, run: { ...failed?.run, gzip: undefined } }]);
    const known = made.get(key);
    if (known) return known.id;

    const id = `${this.prefix}case-${made.size + 1}`;
    const without = verdict === "CE" ? words.finding.compileError : words.page.notStored;
    const title = words.finding.answered(words.report.test(test + 1), worded(found.tries, words));
    const markup = html`<dialog id="${id}" aria-labelledby="${id}-title"><form method="dialog"><button>${words.page.close}</button></form><h3 id="${id}-title">${title}</h3><p class="names"></p>${failed ? drawFailure(failed, verdict, input, words, this.view) : html`<p>${badge(verdict, words)} ${without}</p>`}</dialog>\n`;
    made.set(key, { id, markup });
    return id;
  }

  all(): Content {
    return [...this.made.values()].map(({ markup }) => markup);
  }

  private inputOf({ input, gzip }: FailingRun, test: number): Markup {
    const { words } = this;
    if (input !== undefined) return inputBox(input, false, words);
    if (gzip === undefined) return html`<p>${this.view.tooLarge(test, words)}</p>`;
    return this.inputs.button(gzip, `test-${test}.in`, words);
  }
}
