// Grids, trees and graphs on the page.

import type { Content, Markup } from "../../../reports/html/markup.ts";
import { html } from "../../../reports/html/markup.ts";
import type { GraphSketch, GridSketch, Sketch } from "./sketch.ts";
import { childrenOf } from "./sketch.ts";

const RADIUS = 14;
const STEP = 64;
const MARGIN = 48;
const CHARACTER = 8;

type Point = readonly [x: number, y: number];

function drawGrid({ name, first, cells, marked }: GridSketch): Markup {
  const head = cells[0].map((_, col) => html`<th scope="col">${first[1] + col}</th>`);
  const rows = cells.map(
    (row, at) =>
      html`<tr><th scope="row">${first[0] + at}</th>${row.map((text, col) => html`<td>${marked.has(`${at} ${col}`) ? html`<mark>${text}</mark>` : text}</td>`)}</tr>`,
  );
  return html`<table class="cells"><tr><th>${name}</th>${head}</tr>${rows}</table>`;
}

/** A tree has its leaves side by side and each parent above its children. Any other graph lies on a circle. */
function placesOf(graph: GraphSketch): Map<number, Point> {
  const { root, vertices } = graph;
  const places = new Map<number, Point>();
  // The labels of two sibling edges lie half as far apart as their lower ends.
  const gap = Math.max(1.5 * STEP, ...graph.edges.map(({ label }) => 2 * CHARACTER * (label.length + 1)));
  let leaves = 0;
  const place = (vertex: number, depth: number, parent?: number): number => {
    const below = childrenOf(graph, vertex, parent).map((child) => place(child.vertex, depth + 1, vertex));
    const x = below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : gap * leaves++;
    places.set(vertex, [x, STEP * depth]);
    return x;
  };
  if (root !== undefined) place(root, 0);
  const radius = Math.max(gap / 1.5, (STEP * vertices.length) / 4);
  for (const [at, vertex] of root === undefined ? vertices.entries() : []) {
    const angle = (2 * Math.PI * at) / vertices.length;
    places.set(vertex, [radius * (1 + Math.sin(angle)), radius * (1 - Math.cos(angle))]);
  }
  return places;
}

function towards([x, y]: Point, [toX, toY]: Point, distance: number, aside = 0): Point {
  const length = Math.hypot(toX - x, toY - y);
  const [alongX, alongY] = [(toX - x) / length, (toY - y) / length];
  return [x + alongX * distance - alongY * aside, y + alongY * distance + alongX * aside];
}

const at = (point: Point): string => point.map(Math.round).join(" ");

/** `parallels` is how many earlier edges join the same two vertices. Each bends further out than the last. */
function drawEdge(from: Point, to: Point, label: string, parallels: number, isDirected: boolean, side: number): Markup {
  const isLoop = from === to;
  const half = Math.hypot(to[0] - from[0], to[1] - from[1]) / 2;
  const bend: Point = isLoop
    ? [from[0], from[1] - 56 - 14 * parallels]
    : towards(from, to, half, side * 40 * Math.ceil(parallels / 2) * (-1) ** parallels);
  const [start, end] = [towards(from, bend, RADIUS, isLoop ? -8 : 0), towards(to, bend, RADIUS, isLoop ? 8 : 0)];
  const [x, y] = [0, 1].map((axis) => Math.round((start[axis] + 2 * bend[axis] + end[axis]) / 4));
  const head =
    isDirected &&
    html`<polygon points="${[end, towards(end, bend, 10, 4), towards(end, bend, 10, -4)].map(at).join(" ")}"/>`;
  return html`<path d="M${at(start)}Q${at(bend)} ${at(end)}"/>${head}${label && html`<text class="label" x="${x}" y="${y}">${label}</text>`}`;
}

function drawGraph(graph: GraphSketch): Markup {
  const places = placesOf(graph);
  const pairs = graph.edges.map(({ ends }) => ends.toSorted().join());
  const edges = graph.edges.map(({ ends, label }, index) => {
    const [from, to] = ends.map((vertex) => places.get(vertex) ?? ([0, 0] as const));
    const parallels = pairs.slice(0, index).filter((pair) => pair === pairs[index]).length;
    return drawEdge(from, to, label, parallels, graph.isDirected, ends[0] < ends[1] ? 1 : -1);
  });
  const vertices = [...places].map(
    ([vertex, point]) => html`<g transform="translate(${at(point)})"><circle r="${RADIUS}"/><text>${vertex}</text></g>`,
  );
  const [xs, ys] = [0, 1].map((axis) => [...places.values()].map((point) => Math.round(point[axis])));
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [width, height] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  const inWords = graph.edges.map(({ ends }) => ends.join(graph.isDirected ? "→" : "–")).join(", ");
  return html`<svg class="graph" role="img" aria-label="${inWords}" width="${width}" viewBox="${left} ${top} ${width} ${height}">${edges}${vertices}</svg>`;
}

export function drawSketch({ lines, pictures }: Sketch): Content {
  return html`<div class="figures"><pre>${lines.join("\n")}</pre>${pictures.map((picture) => html`<figure>${picture.kind === "grid" ? drawGrid(picture) : drawGraph(picture)}</figure>`)}</div>`;
}
