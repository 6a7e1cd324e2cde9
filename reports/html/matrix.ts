import type { Finding, Report, Result } from "../../harness/model/report.ts";
import { VERDICTS } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { worded } from "../../words/phrase.ts";
import { withCommas } from "../../words/wording.ts";
import { inBrief, shownVerdict } from "../describe.ts";
import { describeScore, isGraded, othersWithSourceOf, programOf } from "../grades.ts";
import { casesPassed, headline } from "../outline.ts";
import type { View } from "../view.ts";
import { Dialogs, legend } from "./cases.ts";
import type { Card } from "./findings.ts";
import { type Content, html, type Markup } from "./markup.ts";
import type { PackedInputs } from "./packed-inputs.ts";
import { badge } from "./verdicts.ts";

function marks(result: Result, { cases = [] }: Report, dialogs: Dialogs, { page }: Catalogue): Content {
  const { solver, failedCases, uncheckedCases } = result;
  return cases.map(({ id }, at) => {
    if (!failedCases || result.verdict === "MISSING") return html`<td data-value="3"></td>`;
    if (failedCases[id])
      return html`<td class="fail" data-value="0"><button type="button" data-opens="${dialogs.idFor(result, at)}" aria-label="${page.fails(solver, at + 1)}">✕</button></td>`;
    return uncheckedCases?.includes(id)
      ? html`<td class="unchecked" data-value="1" aria-label="${page.unchecked}" title="${page.unchecked}">?</td>`
      : html`<td class="pass" data-value="2" aria-label="${page.passes}">·</td>`;
  });
}

const SHOWN_TWINS = 3;

function gradeCells(result: Result, report: Report, words: Catalogue): [score: Markup, program: Markup] {
  const twins = othersWithSourceOf(result, report);
  const flag = twins.length > 0 && words.grade.sameAs(twins.slice(0, SHOWN_TWINS), twins.length - SHOWN_TWINS);
  return [
    html`<td class="number" data-value="${result.grade?.score}">${describeScore(result, words)}</td>`,
    html`<td class="program">${programOf(result)}${flag && html`<p class="twins">${flag}</p>`}</td>`,
  ];
}

function headings(whole: Report, words: Catalogue, { unit }: View): Content {
  const { cases, changes } = whole;
  const { page, report, grade } = words;
  const heading = (name: string): Markup => html`<th scope="col"><button type="button">${name}</button></th>`;
  return [
    (isGraded(whole)
      ? [grade.student, grade.score, report.verdict, report.result, grade.program]
      : [page.submission, report.verdict, report.result]
    ).map(heading),
    changes && heading(page.sinceBaseline),
    heading(cases ? page.passedOf(cases.length) : report[unit]),
    cases?.map((found, at) => {
      const title = words.finding.answered(report.test(at + 1), worded(found.tries, words));
      return html`<th scope="col" class="test"><button type="button" title="${title}" aria-label="${title}">${at + 1}</button></th>`;
    }),
  ];
}

export function filters(results: readonly Result[], rows: number, words: Catalogue): Markup {
  const { page, report } = words;
  const verdicts = VERDICTS.filter((verdict) => results.some((one) => one.verdict === verdict));
  return html`<div class="filters"><label>${page.filter} <input id="filter" type="search" placeholder="${page.filterBy}" data-verdicts="${VERDICTS.join(" ")}"></label>
<label>${report.verdict} <select id="verdict"><option value="">${page.anyVerdict}</option>${verdicts.map((verdict) => html`<option value="${verdict}">${shownVerdict(verdict, words)}</option>`)}</select></label> <span id="shown" role="status" class="quiet" data-words="${page.shown("#", rows)}"></span></div>`;
}

/** The order of rows: results with findings, then unjudged ones, then passes. */
function rankOf({ findings, verdict }: Result): number {
  return findings.length > 0 ? 0 : verdict === "AC" ? 2 : 1;
}

export function matrix(
  report: Report,
  cards: ReadonlyMap<Finding, Card>,
  words: Catalogue,
  view: View,
  inputs: PackedInputs,
  linkTo?: (student: string) => string,
): Markup {
  const { results, cases, changes } = report;
  const { page } = words;
  const dialogs = new Dialogs(report, words, view, inputs);
  const link = (finding: Finding, text: string): Markup => html`<a href="#${cards.get(finding)?.id}">${text}</a>`;

  const row = (result: Result): Markup => {
    const { solver, verdict, findings } = result;
    const causes = findings.map((finding) => link(finding, inBrief(finding, words)));
    const names = findings.map(({ diagnosis }) => [diagnosis?.fault, diagnosis?.twins].flat().join(" "));
    const score = cases ? casesPassed(report, result) : result.queries;
    const change = changes?.find((one) => one.solver === solver);
    const name = linkTo
      ? html`<a href="${linkTo(solver)}">${solver}</a>`
      : findings[0]
        ? link(findings[0], solver)
        : solver;
    const [points, program] = isGraded(report) ? gradeCells(result, report, words) : [];
    return html`<tr data-verdict="${verdict}" data-faults="${names.join(" ")}"><th scope="row">${name}</th>${points}<td>${badge(verdict, words, findings)}</td><td class="faults">${causes.length > 0 && verdict !== "INCOMPLETE" ? causes : headline(result, words)}</td>${program}${
      changes && html`<td>${change && words.report[change.status]}</td>`
    }<td class="number" data-value="${score}">${score !== undefined && withCommas(score)}</td>${marks(result, report, dialogs, words)}</tr>\n`;
  };

  const rows = (isGraded(report) ? results : results.toSorted((a, b) => rankOf(a) - rankOf(b))).map(row);
  return html`${filters(
    results,
    results.length,
    words,
  )}${cases && html`<p class="quiet">${page.marks}</p>`}<p id="more" hidden>${page.scrollOn}</p>
<div class="scroll" tabindex="0" role="region" aria-label="${page.table}"><table id="matrix"><thead><tr>${headings(report, words, view)}</tr></thead><tbody>${rows}</tbody></table></div>
${legend(report, words)}${dialogs.all()}`;
}
