import type { ChalkInstance } from "chalk";
import type { Finding } from "../../harness/model/report.ts";
import { locate } from "../../puzzle/select.ts";
import { manyLines, oneLine } from "../plain-text.ts";
import {
  describeAnswers,
  describeCollision,
  describeQuery,
  describeSize,
  inputOf,
  place,
  type Scene,
  sceneOf,
} from "../scene.ts";
import { drawScene } from "./drawing.ts";
import { field, indent, paintVerdict, paragraphs, sideBySide, wrap } from "./layout.ts";

const MOST_PASTED = { lines: 40, characters: 3000 };
const NARROW_COLS = 12;
const NOTICE_CHARACTERS = 80;

/** Whether the input is short enough for a terminal. If not, it belongs in a file. */
export function fitsTerminal({ input }: Pick<Finding, "input">): boolean {
  return input.length <= MOST_PASTED.characters && input.split("\n").length <= MOST_PASTED.lines;
}

function pictures(finding: Finding, scene: Scene, paint: ChalkInstance): string[] {
  const main = drawScene(scene, paint);
  if (!main) return scene.path ? [`The right path: ${scene.path.map(place).join(" → ")}`] : [];
  const caption = (words: string): string => paint.dim(words);
  const captioned = [caption(scene.path ? "the right path" : "the board"), ...main];
  const beside = (left: string[], right: string[]): string[] =>
    scene.board.cols <= NARROW_COLS ? sideBySide(left, right) : [...left, "", ...right];

  const collision = finding.trace?.collision;
  const rival = collision && drawScene({ ...scene, path: collision.rival }, paint, collision.cell);
  if (rival)
    return beside(captioned, [
      caption(collision.rival.length > 0 ? "the route that gets to X first" : "X is where it is refused"),
      ...rival,
    ]);
  const input = inputOf(finding);
  const before = input[locate(input, finding.focus?.query ?? 0).board - 1];
  const earlier = before && drawScene({ board: before.board }, paint);
  return earlier ? beside([caption("the board before"), ...earlier], captioned) : captioned;
}

/** A shrunk input on one line, to go on with while its diagnosis is worked out. */
export function renderNotice(solver: string, finding: Finding, paint: ChalkInstance): string {
  const input =
    finding.input.length <= NOTICE_CHARACTERS ? ` (${finding.input.trimEnd().replaceAll("\n", " / ")})` : "";
  return `${paint.dim(oneLine(`${solver} fails on ${describeSize(finding)}${input}. Working out why…`))}\n\n`;
}

export function renderFinding(
  solver: string,
  finding: Finding,
  { repeat, fix }: { repeat?: string; fix?: string },
  paint: ChalkInstance,
): string {
  const { verdict, message, detail, diagnosis, minimality, facts, trace } = finding;
  const title = [`${paintVerdict(verdict, paint)}  ${paint.bold(oneLine(solver))}`, ...indent(wrap(oneLine(message)))];
  const details = detail === undefined ? undefined : manyLines(detail).split("\n");
  const again = field("Repeat", repeat === undefined ? undefined : [oneLine(repeat)], paint);
  const scene = sceneOf(finding);
  if (!scene) return paragraphs(title, indent(details ?? []), again);

  const line = (label: string, text: string | undefined): string[] => field(label, text && oneLine(text), paint);
  const fields = [
    ...line("Query", describeQuery(finding, scene)),
    ...line("Expected", describeAnswers(finding.expected, finding)),
    ...line("Got", describeAnswers(finding.actual, finding)),
    ...field("Detail", details, paint),
    ...line("Why", diagnosis?.summary),
    ...line("Where", trace?.collision && describeCollision(trace.collision)),
    ...line("Cure", diagnosis?.advice),
    ...line("Probes", facts.join(" ")),
    ...line(
      "Size",
      `${describeSize(finding)}. ${minimality.level === "proved" ? "Proved smallest. Scope:" : `Minimality is ${minimality.level}:`} ${minimality.scope}.`,
    ),
    ...field("Saved as", finding.file === undefined ? undefined : [oneLine(finding.file)], paint),
    ...again,
  ];
  // At the left edge, so that what is copied is a valid input.
  const pasted = fitsTerminal(finding) ? [`  ${paint.dim("Input")}`, manyLines(finding.input.trimEnd())] : [];
  const next = fix ? ["  To find the line and get a patch, run:", `    ${oneLine(fix)}`] : [];
  return paragraphs(title, indent(pictures(finding, scene, paint)), [...fields, ...pasted], next);
}
