// What a person needs in order to trace an input: each value beside its name, and its grids and graphs.

import { evaluate } from "../../../spec/evaluate.ts";
import { isNamed } from "../../../spec/fields.ts";
import type { Edge } from "../../../spec/graphs.ts";
import type { Int } from "../../../spec/int.ts";
import { spelled } from "../../../spec/print.ts";
import type { Roles } from "../../../spec/roles.ts";
import { isOneOfBranch } from "../../../spec/roles.ts";
import type { Block, Case, Expression, Field, Table, Values } from "../../../spec/spec.ts";
import { clip } from "../../../words/wording.ts";

/** Beyond these, a picture would not help. */
const MOST = { rounds: 12, items: 30, side: 24, vertices: 24, edges: 40, characters: 90 };

export interface GridSketch {
  readonly kind: "grid";
  readonly name: string;
  readonly first: readonly [row: number, col: number];
  readonly cells: readonly (readonly string[])[];
  /** The cells that later values name, each as its row and column from 0. */
  readonly marked: Set<string>;
}

export interface GraphSketch {
  readonly kind: "graph";
  readonly vertices: readonly number[];
  /** A label is the rest of the edge's line, such as its weight. */
  readonly edges: readonly { readonly ends: Edge; readonly label: string }[];
  readonly isDirected: boolean;
  /** Set only for a tree. */
  readonly root?: number;
}

export interface Sketch {
  readonly lines: string[];
  readonly pictures: (GridSketch | GraphSketch)[];
}

function listed(field: Field, items: readonly Int[]): string {
  const text = spelled(field, items.slice(0, MOST.items)) + (items.length > MOST.items ? " …" : "");
  return field.isSpelled ? `"${text}"` : `[${text}]`;
}

class Sketcher {
  readonly sketch: Sketch = { lines: [], pictures: [] };
  private readonly rounds: Values[] = [];
  private readonly grids = new Map<Field, GridSketch>();

  constructor(private readonly roles: Roles) {}

  block(block: Block, values: Values, depth: number, indent: string): void {
    const { lines } = this.sketch;
    let words: string[] = [];
    /** How many parts to skip: the words of a repeat's closing line, which are not worth showing. */
    let skipped = 0;
    this.rounds[depth] = values;
    for (const [slot, part] of block.entries()) {
      if (skipped-- > 0) continue;
      if (part.kind === "field") {
        words.push(...this.field(part, values));
        if (part.endsLine && words.length > 0) lines.push(clip(indent + words.join("  "), MOST.characters));
        if (part.endsLine) words = [];
        continue;
      }
      const rounds = values[slot] as Values[];
      for (const round of rounds.slice(0, MOST.rounds))
        this.block(part.body, round, depth + 1, isOneOfBranch(part) ? indent : `${indent}  `);
      if (rounds.length > MOST.rounds) lines.push(`${indent}  …`);
      this.edges(part.body, rounds);
      skipped = part.closing?.length ?? 0;
    }
  }

  private number(expression: Expression): number {
    return Number(evaluate(expression, { rounds: this.rounds, indexes: [] }));
  }

  private field(field: Field, values: Values): string[] {
    const [{ name, dimensions }, value] = [field, values[field.slot] as Int | Table];
    if (field.implied) return [];
    if (typeof value !== "object") {
      const cell = this.roles.cells.get(field);
      const grid = cell && this.grids.get(cell.grid);
      if (cell)
        grid?.marked.add(
          [cell.row, cell.col].map(({ slot }, axis) => Number(values[slot]) - grid.first[axis]).join(" "),
        );
      return [(isNamed(field) ? `${name} = ` : "") + spelled(field, [value])];
    }
    const { rows, cols, items } = value;
    if (dimensions.length === 1) {
      this.parents(field, items);
      return [`${name} = ${listed(field, items)}`];
    }
    if (items.length > 0 && Math.max(rows, cols) <= MOST.side) {
      const cells = Array.from({ length: rows }, (_, row) =>
        items.slice(row * cols, (row + 1) * cols).map((item) => spelled(field, [item])),
      );
      const grid: GridSketch = {
        kind: "grid",
        name,
        cells,
        marked: new Set(),
        first: [this.number(dimensions[0].first), this.number(dimensions[1].first)],
      };
      this.grids.set(field, grid);
      this.sketch.pictures.push(grid);
    }
    return [`${name} = ${rows}×${cols}`];
  }

  private edges(body: Block, rounds: readonly Values[]): void {
    const fields = body.filter((part) => part.kind === "field");
    const { graph, to } = fields.flatMap((field) => this.roles.ends.get(field) ?? [])[0] ?? {};
    if (!graph?.from || !to || rounds.length > MOST.edges) return;
    const { from, vertices, isDirected, isAcyclic, isConnected } = graph;
    const others = fields.filter(
      (field) => field.line === to.line && field !== from && field !== to && field.dimensions.length === 0,
    );
    const edges = rounds.map((round) => ({
      ends: [Number(round[from.slot]), Number(round[to.slot])] as const,
      label: others.map((field) => spelled(field, [round[field.slot] as Int])).join(" "),
    }));
    const first = this.number(vertices.first);
    this.graph(first, this.number(vertices.last), {
      edges,
      isDirected,
      root: isAcyclic && isConnected && !isDirected ? first : undefined,
    });
  }

  /** A list is of parents if the spec says so, or if each item is an index before its own. */
  private parents(field: Field, items: readonly Int[]): void {
    const [own, graph] = [this.number(field.dimensions[0].first), this.roles.ends.get(field)?.graph];
    if (!graph && !(this.roles.parents.has(field) && items.every((item, at) => item >= own - 1 && item < own + at)))
      return;
    const [first, last] = graph
      ? [this.number(graph.vertices.first), this.number(graph.vertices.last)]
      : [own - 1, own + items.length - 1];
    const edges = items
      .slice(0, MOST.edges)
      .flatMap((item, at) =>
        item < first || item > last ? [] : { ends: [Number(item), own + at] as const, label: "" },
      );
    const isRoot = (vertex: number): boolean => edges.every(({ ends }) => ends[1] !== vertex);
    this.graph(first, last, { edges, isDirected: false, root: edges.map(({ ends }) => ends[0]).find(isRoot) ?? first });
  }

  private graph(first: number, last: number, rest: Omit<GraphSketch, "kind" | "vertices">): void {
    if (last - first >= MOST.vertices || rest.edges.length === 0) return;
    this.sketch.pictures.push({
      kind: "graph",
      vertices: Array.from({ length: last - first + 1 }, (_, at) => first + at),
      ...rest,
    });
  }
}

export function sketchOf(body: Block, roles: Roles, { values }: Case): Sketch {
  const sketcher = new Sketcher(roles);
  sketcher.block(body, values, 0, "");
  return sketcher.sketch;
}

/** A vertex's neighbours other than `parent`, each with the label of its edge. In a tree, those are its children. */
export function childrenOf(
  { edges }: GraphSketch,
  vertex: number,
  parent?: number,
): { vertex: number; label: string }[] {
  return edges
    .flatMap(({ ends: [a, b], label }) =>
      a === vertex ? { vertex: b, label } : b === vertex ? { vertex: a, label } : [],
    )
    .filter((child) => child.vertex !== parent)
    .sort((a, b) => a.vertex - b.vertex);
}
