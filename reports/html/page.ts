import type { Report, Result } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { worded } from "../../words/phrase.ts";
import { isGraded } from "../grades.ts";
import { describeChange, describePerformance, describeTried, forPeople, noticesOf, numberOfCase } from "../outline.ts";
import type { Asset } from "../registry.ts";
import type { Field, View } from "../view.ts";
import { identicalSection, scoringSection } from "./class.ts";
import { documentOf } from "./document.ts";
import { cardsOf, fieldList, findingSections } from "./findings.ts";
import { type Content, html } from "./markup.ts";
import { matrix } from "./matrix.ts";
import { mendSection } from "./mend.ts";
import { PackedInputs } from "./packed-inputs.ts";
import { tallyOf, verdictKey } from "./verdicts.ts";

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

/** `linkTo` gives the address of a student's own page, where there is one. */
export function renderHtml(
  stored: Report,
  words: Catalogue,
  view: View,
  asset: Asset,
  linkTo?: (student: string) => string,
): string {
  const report = forPeople(stored);
  const { command, results, seed, cases } = report;
  const { page } = words;
  const [cards, inputs] = [cardsOf(report), new PackedInputs()];
  const about = page.about(
    (isGraded(report) ? words.grade.students : page.submissions)(results.length),
    view.about(report, words),
    cases ? null : seed,
  );
  const opening = view.opening?.(words);
  const body = html`<p class="quiet">${about}</p>${opening && html`<p>${opening.label}</p><pre>${opening.texts.join("\n")}</pre>`}
<p class="tally">${tallyOf(results, words)}</p>${verdictKey(results, words)}${noticesOf(report, words).map((notice) => html`<p class="notice">${notice}</p>`)}
${matrix(report, cards, words, view, inputs, linkTo)}${identicalSection(report, words)}${changeList(report, words)}${scoringSection(report, words)}${results.map((result) => mendSection(result, words))}
${findingSections(cards.values(), report, words, view, inputs)}${inputs.all()}
<h2>${page.whatWasTried}</h2>${results.map((result) => remarks(result, words))}`;
  return documentOf(`linkdiff ${command}`, body, words, asset);
}
