import type { SearchStep, Trace } from "../../harness/model/report.ts";
import { count } from "../../puzzle/wording.ts";
import { place, type Scene } from "../scene.ts";
import { drawBoard } from "./board.ts";
import { html, type Markup } from "./markup.ts";

const DIRECTIONS: Record<string, [word: string, down: number, right: number]> = {
  U: ["up", -1, 0],
  R: ["right", 0, 1],
  D: ["down", 1, 0],
  L: ["left", 0, -1],
};

function drawStep(step: SearchStep, at: number, { wrongStep }: Trace): Markup {
  const [word, down, right] = DIRECTIONS[step.direction] ?? ["on", 0, 0];
  const fate = step.taken ? "taken" : "refused";
  const words = `Step ${word} into ${place(step)} with ${count(step.turns, "turn")}: ${fate}.${at === wrongStep ? " This was the right path." : ""}`;
  // Off-centre, so that the steps there and back between two cells do not overlap.
  const head = step.taken ? "m-.14 -.09l.14 .09l-.14 .09" : "m0 -.1v.2";
  const turn = (Math.atan2(down, right) * 180) / Math.PI;
  return html`<path class="step ${fate}" data-words="${words}" transform="translate(${step.col} ${step.row}) rotate(${turn})" d="M-.85 .12H${step.taken ? -0.2 : -0.45}${head}"/>`;
}

/** The page's script shows the steps one at a time. Without it, all of them show. */
export function stepThrough(scene: Scene, trace: Trace): Markup {
  const { steps, wrongStep, cutShort } = trace;
  const jump =
    wrongStep === undefined
      ? html`<button type="button" data-go="${steps.length}">Go to the end</button>`
      : html`<button type="button" data-go="${wrongStep + 1}">Go to the mistake</button>`;
  return html`<details class="stepper"><summary>Step through the search</summary>
${drawBoard(
  scene,
  steps.map((step, at) => drawStep(step, at, trace)),
)}
<div class="controls"><button type="button" data-by="-1">Back</button><input type="range" min="0" max="${steps.length}" value="0" aria-label="Step of the search"><button type="button" data-by="1">Next</button>${jump}</div>
<p class="narration" aria-live="polite"></p>
<p class="quiet">An arrow is a step taken, and a dotted line with a bar is a step refused.${cutShort && ` Only the first ${steps.length} are recorded.`}</p></details>`;
}
