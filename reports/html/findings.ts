import type { Finding, Result } from "../../harness/model/report.ts";
import { count } from "../../puzzle/wording.ts";
import { describeAnswers, describeCollision, describeQuery, describeSize, type Scene, sceneOf } from "../scene.ts";
import { cross, drawBoard, isDetailed, route } from "./board.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { stepThrough } from "./step-through.ts";

/** The submissions that share a fault. Those with the very same finding share one card. */
export interface FaultGroup {
  readonly id: string;
  readonly name: string;
  readonly solvers: Set<string>;
  readonly cards: Map<string, { finding: Finding; solvers: string[] }>;
}

export function faultName({ diagnosis, verdict, kind }: Finding): string {
  return diagnosis?.fault ?? `${verdict}: ${kind}`;
}

/** The commonest first. */
export function groupByFault(results: readonly Result[]): FaultGroup[] {
  const groups = new Map<string, FaultGroup>();
  for (const { solver, findings } of results) {
    for (const finding of findings) {
      const name = faultName(finding);
      const group = groups.get(name) ?? { id: `fault-${groups.size}`, name, solvers: new Set(), cards: new Map() };
      const key = JSON.stringify([
        finding.input,
        finding.message,
        finding.detail,
        finding.actual,
        finding.diagnosis?.summary,
        finding.facts,
        finding.minimality,
      ]);
      const card = group.cards.get(key) ?? { finding, solvers: [] };
      card.solvers.push(solver);
      group.solvers.add(solver);
      group.cards.set(key, card);
      groups.set(name, group);
    }
  }
  return [...groups.values()].sort((a, b) => b.solvers.size - a.solvers.size);
}

export function badge(verdict: string): Markup {
  return html`<span class="badge ${verdict}">${verdict}</span>`;
}

function figures({ trace }: Finding, scene: Scene): Markup {
  const collision = isDetailed(scene.board) ? trace?.collision : undefined;
  const caption = `${isDetailed(scene.board) ? "" : "Overview: shaded blocks hold tiles. "}${scene.path ? "The right path" : "The two ends are circled"}`;
  const rival =
    collision &&
    html`<figure>${drawBoard(scene, [route(collision.rival, "rival"), cross(collision.cell)])}<figcaption>The route that gets to the cross first</figcaption></figure>`;
  return html`<div class="figures"><figure>${drawBoard(scene)}<figcaption>${caption}</figcaption></figure>${rival}</div>`;
}

const SHOWN_INPUT = 2000;

function card(finding: Finding, solvers: readonly string[]): Markup {
  const { verdict, message, detail, diagnosis, facts, minimality, trace, input } = finding;
  const head = html`<h4>${badge(verdict)} ${message}</h4><ul class="names">${solvers.map((solver) => html`<li>${solver}</li>`)}</ul>${detail !== undefined && html`<pre>${detail}</pre>`}`;
  const scene = sceneOf(finding);
  if (!scene) return html`<article>${head}</article>`;
  const row = (term: string, text: string | undefined): Content => text && html`<dt>${term}</dt><dd>${text}</dd>`;
  return html`<article>${head}<div class="columns"><div>${figures(finding, scene)}${trace && isDetailed(scene.board) && stepThrough(scene, trace)}</div><div><dl>${[
    row("Query", describeQuery(finding, scene)),
    row("Expected", describeAnswers(finding.expected, finding)),
    row("Got", describeAnswers(finding.actual, finding)),
    row("Why", diagnosis?.summary),
    row("Where", trace?.collision && describeCollision(trace.collision)),
    row("Cure", diagnosis?.advice),
    row("Probes", facts.join(" ")),
    row("Size", describeSize(finding)),
    row("Minimality", `${minimality.level}: ${minimality.scope}`),
  ]}</dl>
<div class="input"><pre${input.length > SHOWN_INPUT && html` hidden`}>${input}</pre><button type="button" class="copy">Copy input</button> <span role="status"></span></div></div></div></article>`;
}

export function faultSections(groups: readonly FaultGroup[]): Content {
  return groups.map(
    ({ id, name, solvers, cards }) =>
      html`<section id="${id}"><h3>${name} <span class="quiet">${count(solvers.size, "submission")}</span></h3>${[...cards.values()].map((found) => card(found.finding, found.solvers))}</section>`,
  );
}
