// What each number of a spec is for, which decides how it is drawn and how it shrinks.

import { fieldsIn, isBare, partsOf } from "./evaluate.ts";
import type { Block, Dimension, Expression, Field, Graph, Layout, Repeat } from "./spec.ts";

/** A program can keep an array of this size. A field with a greater bound is a plain value, and not a size. */
const LARGEST_TABLE = 1_000_000;

/** A grid, and the two fields that name a row and a column of it. They may come in either order. */
export interface Cell {
  readonly grid: Field;
  readonly row: Field;
  readonly col: Field;
}

export interface Roles {
  /** The fields that give the length of a list, a grid or a repeat. */
  readonly lengths: ReadonlySet<Field>;
  /** The sizes of things that the input does not list, such as a count of vertices. They are among `lengths` too. */
  readonly ranges: ReadonlySet<Field>;
  /** The fields that a length bounds, as n bounds x in `1 <= x <= n`, each with that length. */
  readonly positions: ReadonlyMap<Field, Field>;
  /** The positions that name a cell of a grid, together with the next field. */
  readonly cells: ReadonlyMap<Field, Cell>;
  /** The positions that start a range on their line, as l does in `l r`. */
  readonly starts: ReadonlySet<Field>;
  /** The positions that come before their own index or round, as the parents in a tree do. */
  readonly parents: ReadonlySet<Field>;
  /** The lengths that count the edges of a graph. */
  readonly edgeCounts: ReadonlyMap<Field, Graph>;
  /** The fields that hold an end of an edge, each with its graph and the field of the edge's second end. */
  readonly ends: ReadonlyMap<Field, { readonly graph: Graph; readonly to: Field }>;
}

function partsIn(block: Block): (Field | Repeat)[] {
  return block.flatMap((part) => (part.kind === "repeat" ? [part, ...partsIn(part.body)] : part));
}

/** Whether the repeat stands for one branch of a "one of". */
export function isOneOfBranch({ count }: Repeat): boolean {
  return (
    count.kind === "operation" && count.operands[0].kind === "value" && count.operands[0].field.implied?.kind === "sort"
  );
}

export function fieldsOf(block: Block): Field[] {
  return partsIn(block).filter((part) => part.kind === "field");
}

export function isSizedBy({ first, last }: Dimension, length: Field): boolean {
  return [first, last].flatMap(fieldsIn).includes(length);
}

/** The field that a bound equals, give or take a constant. An index or a round's number stands for its last value. */
function fieldsTrackedBy(bound: Expression, field: Field): Field[] {
  if (bound.kind === "constant") return [];
  if (bound.kind === "index") return fieldsTrackedBy(field.dimensions[bound.dimension].last, field);
  if (bound.kind === "value")
    return bound.field.implied?.kind === "round" ? fieldsTrackedBy(bound.field.upper[0], field) : [bound.field];
  const { operator, operands } = bound;
  return (operator === "+" || operator === "-") && operands[1].kind === "constant"
    ? fieldsTrackedBy(operands[0], field)
    : [];
}

export function rolesOf({ body }: Layout): Roles {
  const parts = partsIn(body);
  const fields = fieldsOf(body);
  const sizes = parts.flatMap((part) =>
    part.kind === "repeat" ? part.count : part.dimensions.flatMap(({ first, last }) => [first, last]),
  );
  const lengths = new Set(
    sizes.flatMap(fieldsIn).filter(({ implied }) => implied?.kind !== "sort" && implied?.kind !== "round"),
  );
  const ends = new Map<Field, { graph: Graph; to: Field }>();
  for (const to of fields) {
    for (const graph of to.rules.filter((rule) => rule.kind === "graph")) {
      for (const end of [graph.from ?? to, to]) ends.set(end, { graph, to });
    }
  }
  const isTableSize = (field: Field): boolean =>
    field.dimensions.length === 0 &&
    field.depth === 0 &&
    !field.decimals &&
    field.upper.some((bound) => bound.kind === "constant" && bound.value <= LARGEST_TABLE);
  const named = fields.filter(
    (field) => ends.has(field) || (field.depth > 0 && field.dimensions.length === 0 && !lengths.has(field)),
  );
  const ranges = new Set(
    named.flatMap((field) =>
      field.upper
        .flatMap((bound) => fieldsTrackedBy(bound, field))
        .filter((size) => !lengths.has(size) && isTableSize(size)),
    ),
  );
  for (const range of ranges) lengths.add(range);
  const positions = new Map<Field, Field>();
  const cells = new Map<Field, Cell>();
  for (const field of fields) {
    const length = field.upper.flatMap((bound) => fieldsTrackedBy(bound, field)).find((named) => lengths.has(named));
    if (length && !lengths.has(field) && !field.implied) positions.set(field, length);
  }
  for (const [at, field] of fields.entries()) {
    const next = fields[at + 1];
    if (field.endsLine || !next || cells.has(fields[at - 1])) continue;
    const fits = ({ grid, row, col }: Cell): boolean =>
      [row, col].every((one, axis) => {
        const side = one.dimensions.length === 0 && positions.get(one);
        return side && grid.dimensions.length === 2 && isSizedBy(grid.dimensions[axis], side);
      });
    const ways = fields.slice(0, at).flatMap((grid) => [
      { grid, row: field, col: next },
      { grid, row: next, col: field },
    ]);
    const cell = ways.find(fits);
    if (cell) cells.set(field, cell);
  }
  const isStart = (field: Field): boolean =>
    fields.some(
      (later) => later.line === field.line && later.slot > field.slot && positions.get(later) === positions.get(field),
    );
  const edgeCounts = new Map<Field, Graph>();
  for (const { count, body: edge } of parts.filter((part) => part.kind === "repeat"))
    for (const end of edge) {
      const graph = end.kind === "field" ? ends.get(end)?.graph : undefined;
      if (graph?.from && isBare(count) && !fieldsIn(graph.vertices.last).includes(count.field))
        edgeCounts.set(count.field, graph);
    }
  const isIndexOrRound = (part: Expression): boolean =>
    part.kind === "index" || (part.kind === "value" && part.field.implied?.kind === "round");
  const parents = new Set([...positions.keys()].filter(({ upper }) => upper.flatMap(partsOf).some(isIndexOrRound)));
  return {
    lengths,
    ranges,
    positions,
    cells,
    ends,
    edgeCounts,
    parents,
    starts: new Set([...positions.keys()].filter(isStart)),
  };
}
