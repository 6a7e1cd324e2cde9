import { type Content, html, type Markup } from "../../../reports/html/markup.ts";
import type { Catalogue } from "../../../words/en/catalogue.ts";
import { sameCell } from "../puzzle/board.ts";
import { isWhole, type Scene } from "../puzzle/close-up.ts";
import type { Rules } from "../puzzle/rules.ts";
import type { SearchStep, Trace } from "../report.ts";
import { drawSheet } from "./board.ts";
import { type Sheet, sheetOf } from "./sheet.ts";

const DEGREES = new Map(Object.entries({ R: 0, D: 90, L: 180, U: 270 }));

/** A trace on its board. */
interface Search {
  readonly trace: Trace;
  readonly scene: Scene;
  readonly sheet: Sheet;
  readonly rules: Rules;
}

function fateOf(step: SearchStep, at: number, { trace, scene, sheet, rules }: Search, says: Catalogue["step"]): string {
  if (!step.taken) return says[step.refusal ?? "refused"];
  const { row, col } = sheet.place(step);
  if (!sameCell(step, scene.goal))
    return sheet.kinds[row]?.[col] === undefined && !rules.border ? says.outside : says.taken;
  const isAccepted = trace.ending === "found" && (trace.faultyStep === undefined || trace.faultyStep <= at);
  return step.turns > rules.turns && !isAccepted ? says.thrownAway(step.turns, rules.turns) : says.arrives;
}

function narration(step: SearchStep, at: number, search: Search, { step: says, report }: Catalogue): string {
  const { steps, wrongStep, faultyStep, cutShort, ending } = search.trace;
  const end = cutShort ? says.cutShort : ending && says[ending];
  return report.sentences([
    says.step(at + 1, steps.length, step.direction, step, step.turns),
    fateOf(step, at, search, says),
    ...(at === wrongStep ? [says.mistake] : []),
    ...(at === faultyStep ? [ending === "gave-up" ? says.tooSoon : says.forbidden] : []),
    ...(at === steps.length - 1 && end ? [end] : []),
  ]);
}

function drawStep(step: SearchStep, at: number, search: Search, words: Catalogue): Markup {
  const { row, col } = search.sheet.place(step);
  const isMistake = at === (search.trace.wrongStep ?? search.trace.faultyStep);
  // Off-centre, so that the steps there and back between two cells do not overlap.
  const arrow = step.taken ? "H-.3m-.14 -.09l.14 .09l-.14 .09" : "H-.45m0 -.1v.2";
  return html`<g class="step ${step.taken ? "taken" : "refused"}" data-words="${narration(step, at, search, words)}" transform="translate(${col} ${row}) rotate(${DEGREES.get(step.direction) ?? 0})"><path d="M-.85 .12${arrow}"/>${isMistake && html`<circle class="mistake" cx="-.5" cy=".12" r=".3"/>`}</g>`;
}

/** A search is offered only if one of its steps is the mistake. The page's script shows them one at a time. */
export function stepThrough(scene: Scene, trace: Trace, rules: Rules, words: Catalogue): Content {
  const { steps, wrongStep, faultyStep } = trace;
  const mistake = wrongStep ?? faultyStep;
  if (mistake === undefined || !isWhole(scene)) return undefined;
  const says = words.step;
  const search = { trace, scene, rules, sheet: sheetOf(scene, steps) };
  const button = (text: string, go: number): Markup => html`<button type="button" data-go="${go}">${text}</button>`;
  return html`<details class="stepper"><summary>${says.title}</summary>
${drawSheet(
  scene,
  search.sheet,
  steps.map((step, at) => drawStep(step, at, search, words)),
  says.title,
)}
<div class="controls"><button type="button" data-by="-1">${says.back}</button><input type="range" min="0" max="${steps.length}" value="0" aria-label="${says.slider}"><button type="button" data-by="1">${says.next}</button>${button(says.toMistake, mistake + 1)}${button(says.toEnd, steps.length)}</div>
<p class="narration" aria-live="polite" data-words="${says.notBegun}"></p>
<p class="quiet">${says.key}</p></details>`;
}
