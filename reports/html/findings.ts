import type { Finding, Report } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { describeFinding, inBrief } from "../describe.ts";
import { isShort } from "../inputs.ts";
import type { Field, View } from "../view.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { gzipOf, type PackedInputs } from "./packed-inputs.ts";
import { badge } from "./verdicts.ts";

/** In characters. A longer input is offered as a file. */
const LONGEST_COPIED = 100_000;

/** Submissions with the very same finding share one card. */
export interface Card {
  readonly id: string;
  readonly finding: Finding;
  readonly solvers: string[];
}

/** The card of each finding. One with no diagnosis has a card of its own, as like symptoms need not share a cause. */
export function cardsOf({ results }: Report, prefix = ""): Map<Finding, Card> {
  const shared = new Map<string, Card>();
  const cards = new Map<Finding, Card>();
  for (const { solver, findings } of results) {
    for (const finding of findings) {
      const id = `${prefix}finding-${cards.size + 1}`;
      const key = finding.diagnosis ? JSON.stringify({ ...finding, file: undefined }) : id;
      const card = shared.get(key) ?? { id, finding, solvers: [] };
      card.solvers.push(solver);
      shared.set(key, card);
      cards.set(finding, card);
    }
  }
  return cards;
}

export function fieldList(fields: readonly Field[]): Markup {
  const texts = ({ texts, verbatim }: Field): Content =>
    verbatim ? html`<pre>${texts.join("\n")}</pre>` : texts.map((text) => html`<p>${text}</p>`);
  return html`<dl>${fields.map((field) => html`<dt>${field.label}</dt><dd>${texts(field)}</dd>`)}</dl>`;
}

export function inputBox(input: string, isHidden: boolean, { page }: Catalogue): Markup {
  return html`<div class="input"><pre${isHidden && html` hidden`}>${input}</pre><button type="button" class="copy" data-copied="${page.copied}" data-selected="${page.selected}">${page.copy}</button> <span role="status"></span></div>`;
}

export function drawCard(
  { id, finding, solvers }: Card,
  report: Report,
  words: Catalogue,
  view: View,
  inputs: PackedInputs,
): Markup {
  const { page } = words;
  const description = describeFinding(finding, words, view);
  const { title, answers, evidence, size } = description;
  const fields = [...answers, ...description.fields];
  const input = size && [
    fieldList([...fields, { label: words.report.input, texts: [size] }]),
    finding.input.length > LONGEST_COPIED
      ? inputs.button(gzipOf(finding.input), "finding.in", words)
      : inputBox(finding.input, !isShort(finding), words),
    html`<details class="evidence"><summary>${page.evidence}</summary>${fieldList(evidence)}</details>`,
  ];
  return html`<article id="${id}" tabindex="-1"><h4>${badge(finding.verdict, words, [finding])} ${title}</h4><ul class="names">${solvers.map((solver) => html`<li>${solver}</li>`)}</ul>
<div class="columns">${view.drawOnPage?.(finding, report, words)}<div>${input || fieldList(fields)}</div></div></article>`;
}

/** The cards under their causes, the commonest first, and then those that have none. */
export function findingSections(
  cards: Iterable<Card>,
  report: Report,
  words: Catalogue,
  view: View,
  inputs: PackedInputs,
): Content {
  const { page } = words;
  const all = [...new Set(cards)];
  const causes = new Map<string, Card[]>();
  for (const card of all.filter(({ finding }) => finding.diagnosis)) {
    const cause = inBrief(card.finding, words);
    causes.set(cause, [...(causes.get(cause) ?? []), card]);
  }
  const sharing = (group: readonly Card[]): number => new Set(group.flatMap(({ solvers }) => solvers)).size;
  const draw = (group: readonly Card[]): Content => group.map((card) => drawCard(card, report, words, view, inputs));
  const sections = [...causes]
    .sort(([, a], [, b]) => sharing(b) - sharing(a))
    .map(
      ([cause, group]) =>
        html`<section><h3>${cause} <span class="quiet">${page.submissions(sharing(group))}</span></h3>${draw(group)}</section>`,
    );
  const others = all.filter(({ finding }) => !finding.diagnosis);
  return [
    sections.length > 0 && html`<h2>${page.knownFaults}</h2>${sections}`,
    others.length > 0 && html`<h2>${page.otherFindings}</h2>${draw(others)}`,
  ];
}
