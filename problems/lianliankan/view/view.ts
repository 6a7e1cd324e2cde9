// What the reports show of boards.

import type { FailedQuery, FailingRun, Report } from "../../../harness/model/report.ts";
import { faultsOf } from "../../../reports/describe.ts";
import type { Content } from "../../../reports/html/markup.ts";
import { html } from "../../../reports/html/markup.ts";
import { oneLine } from "../../../reports/plain-text.ts";
import type { Style } from "../../../reports/terminal/layout.ts";
import { indent, sideBySide, wrap } from "../../../reports/terminal/layout.ts";
import type { Field, View } from "../../../reports/view.ts";
import type { Catalogue } from "../../../words/en/catalogue.ts";
import type { Text } from "../../../words/phrase.ts";
import type { Scene } from "../puzzle/close-up.ts";
import { isWhole, sidesOf } from "../puzzle/close-up.ts";
import { HDU_RULES, rulesIn } from "../puzzle/rules.ts";
import type { BoardFinding } from "../report.ts";
import { inputOf } from "../report.ts";
import type { FaultName } from "../words/en/fault.ts";
import { drawFigure } from "./board.ts";
import { drawPicture } from "./drawing.ts";
import { overview } from "./overview.ts";
import type { Picture, Pictures } from "./pictures.ts";
import { nameOfQuery, picturesOf } from "./pictures.ts";
import { stepThrough } from "./step-through.ts";

const SHOWN_ANSWERS = 8;

/** The last few answers, up to that of the query in focus. */
function describeAnswers(answers: readonly string[], { focus }: BoardFinding, { finding: says }: Catalogue): string {
  if (answers.length <= SHOWN_ANSWERS) return answers.join(" ") || says.nothing;
  const from = Math.max(0, Math.min((focus?.query ?? 0) + 1, answers.length) - SHOWN_ANSWERS);
  const shown = answers.slice(from, from + SHOWN_ANSWERS).join(" ");
  return says.inAll(
    `${from > 0 ? "… " : ""}${shown}${from + SHOWN_ANSWERS < answers.length ? " …" : ""}`,
    answers.length,
  );
}

function queryFields(finding: BoardFinding, { start, goal }: Scene, words: Catalogue): Field[] {
  const { verdict, expected, actual, focus } = finding;
  const ends = words.finding.ends(start, goal);
  if (verdict === "TLE" || verdict === "MLE") return [{ label: words.report.query, texts: [ends] }];
  const name = expected.length > 1 && focus && nameOfQuery(inputOf(finding), focus.query, words);
  return [
    { label: words.report.query, texts: [name ? words.finding.answered(name, ends) : ends] },
    { label: words.report.expected, texts: [describeAnswers(expected, finding, words)] },
    { label: words.report.got, texts: [describeAnswers(actual, finding, words)] },
  ];
}

function causesAndCures({ diagnosis, hint }: BoardFinding, words: Catalogue): { causes: Text[]; cures: Text[] } {
  const { finding: says, fault, report } = words;
  if (!diagnosis) return { causes: [], cures: hint ? [hint] : [] };
  const { summary, advice, otherRules } = diagnosis;
  const faults = faultsOf(diagnosis);
  if (faults.length === 0) return { causes: [otherRules ?? summary], cures: [advice] };
  const named = (name: FaultName): string => report.aside(fault.cause(name), name);
  const rules = otherRules ? [otherRules] : [];
  if (faults.length === 1) return { causes: [says.likely(named(faults[0])), ...rules], cures: faults.map(fault.cure) };
  return {
    causes: [says.either(faults.length), ...faults.map((name, at) => says.option(at + 1, named(name))), ...rules],
    cures: faults.map((name, at) => `${at + 1}. ${fault.cure(name)}`),
  };
}

function closeUpLegend(scene: Scene, words: Catalogue): string[] {
  return isWhole(scene) ? [] : [words.finding.closeUp(...sidesOf(scene))];
}

function legendOf({ trace, badPath }: BoardFinding, { focus, leftOut }: Pictures, words: Catalogue): string[] {
  return [
    ...closeUpLegend(focus, words),
    ...(leftOut > 0 ? [words.finding.leftOut(leftOut)] : []),
    ...(badPath?.cell ? [words.finding.brokenAt] : []),
    ...(trace?.collision ? [words.finding.collision(trace.collision.rivalTurns, trace.collision.rightTurns)] : []),
  ];
}

/** Two paragraphs: the pictures, whose lines are numbered from `firstLine`, and what they show. */
export function drawInTerminal(finding: BoardFinding, { words, paint }: Style, firstLine = 1): string[][] {
  const pictures = picturesOf(finding, words);
  if (!pictures) return [];
  const captioned = (picture: Picture): string[] => [
    (picture.isMarked ? paint.bold.red : paint.dim)(oneLine(picture.caption)),
    ...drawPicture(picture, paint, firstLine),
  ];
  const key = words.report.sentences([words.report.key, ...legendOf(finding, pictures, words)]);
  return [indent(sideBySide(pictures.all.map(captioned))), indent(wrap(key))];
}

function drawOnPage(finding: BoardFinding, report: Report, words: Catalogue): Content {
  const pictures = picturesOf(finding, words);
  if (!pictures) return undefined;
  const drawn = [pictures.all.map((picture) => drawFigure(picture, words)), overview(pictures, words)];
  const key = words.report.sentences([words.page.key, ...legendOf(finding, pictures, words)]);
  const steps = finding.trace && stepThrough(pictures.focus, finding.trace, rulesIn(report), words);
  return html`<div><div class="figures">${drawn}</div><p class="quiet">${key}</p>${steps}</div>`;
}

/** Whether one query is to blame. An older report has no `run` to say so, and then only a plainly wrong answer counts. */
function hasCulprit({ run, expected, actual }: FailedQuery, verdict: string): boolean {
  return run ? run.focus !== undefined : verdict === "WA" && actual !== expected && /^(?:YES|NO)$/.test(actual ?? "");
}

function describeInput({ queries, focus, failsAlone }: FailingRun, { page, report }: Catalogue): string {
  if (queries === 1) return page.failsAlone;
  if (focus === undefined) return page.failsTogether(queries);
  return report.sentences([...(failsAlone === false ? [page.notAlone] : []), page.failsAmong(focus + 1, queries)]);
}

function failedQuery(failed: FailedQuery & Scene, verdict: string, words: Catalogue): ReturnType<View["failedQuery"]> {
  const { finding, page, report } = words;
  const { board, query, start, goal, path, expected, actual, run } = failed;
  const isShown = hasCulprit(failed, verdict);
  const name = page.ofTest(finding.numbered(query + 1, board > 0 ? board + 1 : null));
  const fields = [
    isShown ? { label: report.query, texts: [name, finding.ends(start, goal)] } : [],
    isShown ? { label: report.expected, texts: [expected] } : [],
    isShown || run?.output ? { label: report.got, texts: [run?.output || actual || finding.nothing] } : [],
    { label: report.input, texts: [run ? describeInput(run, words) : page.notStored] },
  ];
  const picture =
    isShown &&
    html`${drawFigure({ caption: path ? finding.rightPath : finding.board, scene: failed }, words)}<p class="quiet">${report.sentences([page.key, ...closeUpLegend(failed, words)])}</p>`;
  return { fields: fields.flat(), picture };
}

export const boardView: View = {
  unit: "queries",
  about: (report, words) => words.report.underRules(words.report.rules(rulesIn(report).turns, rulesIn(report).border)),
  footnotes(report, words) {
    const { turns, border } = rulesIn(report);
    const isCompared = report.command === "compare" && report.results.some(({ verdict }) => verdict === "AC");
    return [
      ...(isCompared ? [words.report.compared] : []),
      ...(turns !== HDU_RULES.turns || border ? [this.about(report, words)] : []),
    ];
  },
  answers(finding, words) {
    const pictures = picturesOf(finding, words);
    return pictures ? queryFields(finding, pictures.focus, words) : [];
  },
  causes: causesAndCures,
  drawInTerminal,
  drawOnPage,
  tooLarge: (test, words) => words.page.tooLarge(test),
  failedQuery,
};
