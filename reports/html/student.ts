// A page to hand out. It is made from one student's result, so it cannot name anybody else.

import type { Finding, Group, GroupScore, Report, Result } from "../../harness/model/report.ts";
import type { Catalogue } from "../../words/en/catalogue.ts";
import { phrase, worded } from "../../words/phrase.ts";
import { describeGroup, describeScore, fullMarks } from "../grades.ts";
import { describeChange, forPeople, headline, numberOfCase } from "../outline.ts";
import type { Asset } from "../registry.ts";
import type { View } from "../view.ts";
import { Dialogs } from "./cases.ts";
import { documentOf } from "./document.ts";
import { cardsOf, drawCard, fieldList } from "./findings.ts";
import type { Content } from "./markup.ts";
import { html, type Markup } from "./markup.ts";
import { PackedInputs } from "./packed-inputs.ts";
import { badge, verdictKey } from "./verdicts.ts";

/** All that is told of a failure on a hidden test. The program's own words could hold the test. */
function withheld(finding: Finding): Finding {
  const { verdict, kind, signature, rarity, minimality, message, diagnosis, hint, size = "" } = finding;
  const hiddenFinding = phrase.grade.hiddenFinding(size);
  return {
    ...{ verdict, kind, signature, rarity, minimality },
    ...{ input: "", expected: [], actual: [], assumed: [], facts: [], diagnosis: null },
    message: rarity === "costly" ? phrase.report.sentences([message, hiddenFinding]) : hiddenFinding,
    hint: diagnosis?.advice ?? (rarity === "costly" ? hint : undefined),
  };
}

/** The report as its one student may see it. */
function forStudent(own: Result, { format, command, problem, seed, rules, cases, groups }: Report): Report {
  const shown = own.findings.filter(({ hidden }) => !hidden);
  // Hidden findings differ only in their verdict once they are withheld, so one of each is kept.
  const others = [...shown, ...own.findings].filter(
    (one, at, all) => one.hidden && all.findIndex(({ verdict }) => verdict === one.verdict) === at,
  );
  return forPeople({
    ...{ format, command, problem, seed, rules, groups, notes: [] },
    cases: cases?.map((test) => (test.hidden ? { ...test, tries: phrase.grade.hiddenTest } : test)),
    results: [{ ...own, findings: [...shown, ...others.map(withheld)] }],
  });
}

/** The tests of one group, or with no group, the tests that carry no points. */
function groupSection(group: Group | undefined, report: Report, dialogs: Dialogs, words: Catalogue): Content {
  const { grade: says, page } = words;
  const [result] = report.results;
  const scoreIn = (name?: string): GroupScore | undefined => result.grade?.groups.find((one) => one.name === name);
  const score = scoreIn(group?.name);
  const tests = [...(report.cases ?? []).entries()].filter(([, found]) => scoreIn(found.group) === score);
  const isUnchecked = (id: string): boolean => result.uncheckedCases?.includes(id) ?? false;
  const items = tests.map(([at, found]) => {
    const verdict = result.failedCases?.[found.id];
    const mark =
      verdict && !found.hidden
        ? html`<button type="button" class="mark" data-opens="${dialogs.idFor(result, at)}" aria-label="${page.fails(result.solver, at + 1)}">✕</button>`
        : html`<span class="mark">${verdict ? "✕" : isUnchecked(found.id) ? "?" : "✓"}</span>`;
    return html`<li>${mark} ${words.finding.answered(words.report.test(at + 1), worded(found.tries, words))} ${found.hidden && verdict && badge(verdict, words)}</li>`;
  });
  const right = tests.filter(([, { id }]) => !result.failedCases?.[id] && !isUnchecked(id));
  const passed = says.passedOf(right.length, tests.length);
  const title =
    group && score
      ? html`<b>${worded(group.title, words)}</b> ${says.earned(score.earned, score.points)} <span class="quiet">${score.status === "unchecked" ? words.report.clauses([passed, page.unchecked]) : passed}</span>`
      : html`<b>${says.ungrouped}</b> <span class="quiet">${passed}</span>`;
  return (
    tests.length > 0 &&
    html`<details class="group ${score?.status}"><summary>${title}</summary>${group && html`<p>${describeGroup(group, words)}</p>`}<ul>${items}</ul></details>`
  );
}

/** One student's marks on one problem. Its ids begin with `prefix`, so that a page can hold several. */
export function studentSection(own: Result, whole: Report, words: Catalogue, view: View, prefix = ""): Markup {
  const report = forStudent(own, whole);
  const [result] = report.results;
  const { solver, verdict, grade } = result;
  const change = whole.changes?.find((one) => one.solver === solver);
  const since = change && describeChange(change, (name) => String(numberOfCase(report, name)), words);
  const fields = [
    { label: words.grade.program, texts: grade?.program ? [grade.program] : [] },
    { label: words.page.sinceBaseline, texts: change ? [words.report[change.status], since || []].flat() : [] },
    { label: words.report.warning, texts: worded(result.warnings, words) },
    { label: words.report.note, texts: worded(result.notes, words) },
  ];
  const inputs = new PackedInputs(prefix);
  const dialogs = new Dialogs(report, words, view, inputs, prefix);
  const groups =
    verdict === "MISSING" || !grade?.groups.length ? [] : report.groups?.filter(({ points }) => points > 0);
  const score = describeScore(result, words);
  const tests =
    groups &&
    groups.length > 0 &&
    html`<h2>${words.grade.groups}</h2><p class="quiet">${words.report.sentences([words.grade.marks, words.grade.uncheckedEarnsNone])}</p>${[...groups, undefined].map((group) => groupSection(group, report, dialogs, words))}`;
  // The usual headline for MISSING ends with advice for the teacher, which is left out here.
  const summary = headline(result, { ...words, grade: { ...words.grade, missing: (found) => found } });
  const step = verdict === "MISSING" && html`<p class="notice">${words.grade.handInAgain}</p>`;
  const cards = [...cardsOf(report, prefix).values()].map((card) =>
    drawCard({ ...card, solvers: [] }, report, words, view, inputs),
  );
  return html`<p class="score">${score ? words.grade.outOf(score, fullMarks(report)) : words.grade.notScored}</p>
<p>${badge(verdict, words)} ${summary}</p>${step}${fieldList(fields.filter(({ texts }) => texts.length > 0))}
${tests}${cards.length > 0 && html`<h2>${words.grade.findings}</h2>`}${cards}${dialogs.all()}${inputs.all()}`;
}

export function keySection(results: readonly Result[], words: Catalogue): Markup {
  return html`<h2>${words.verdictKey.title}</h2>${verdictKey(results, words)}`;
}

export function renderStudent(own: Result, whole: Report, words: Catalogue, view: View, asset: Asset): string {
  return documentOf(
    own.solver,
    html`${studentSection(own, whole, words, view)}${keySection([own], words)}`,
    words,
    asset,
  );
}
