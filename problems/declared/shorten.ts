// Taking items out of a case, so that what is left means as nearly the same as it can.

import { fieldsIn, isBare } from "../../spec/evaluate.ts";
import { Components } from "../../spec/graphs.ts";
import type { Int } from "../../spec/int.ts";
import { clamp, subtract } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import { fieldsOf, isSizedBy } from "../../spec/roles.ts";
import type { Block, Field, Graph, Repeat, Table, Values } from "../../spec/spec.ts";
import { mapValues } from "./edits.ts";

/** Removes `count` items or vertices from a length, starting at `from`, which counts from 0. */
interface Cut {
  readonly length: Field;
  readonly from: number;
  readonly count: number;
}

/** The number that a position gives to the first item. */
function baseOf({ lower, dimensions }: Field): number {
  const startsLater = dimensions.some(({ first }) => first.kind === "constant" && first.value === 1);
  return !startsLater && lower.some((bound) => bound.kind === "constant" && bound.value === 0) ? 0 : 1;
}

/** A list that is shorter than its length, as `p[2..n]` is, is taken to lack its first items. */
function startIn(size: number, held: number, { from, count }: Cut): number {
  return Math.max(0, Math.min(from - (size === held - 1 ? 1 : 0), size - count));
}

function withoutLines({ rows, cols, items }: Table, isRow: boolean, held: number, cut: Cut): Table {
  const size = isRow ? rows : cols;
  const [start, lost] = [startIn(size, held, cut), Math.min(cut.count, size)];
  if (isRow) return { rows: rows - lost, cols, items: items.toSpliced(start * cols, lost * cols) };
  return { rows, cols: cols - lost, items: items.filter((_, at) => at % cols < start || at % cols >= start + lost) };
}

/** Each removed vertex is merged into a neighbour that stays, so a tree stays a tree and a graph stays connected. */
function contracted(
  rounds: readonly Values[],
  { from: u, isSimple, isDirected }: Graph,
  v: Field,
  { from, count }: Cut,
): Values[] {
  const [slots, first] = [[u?.slot ?? 0, v.slot], from + baseOf(v)];
  const isRemoved = (vertex: number): boolean => vertex >= first && vertex < first + count;
  const [components, seen] = [new Components(first, first + count - 1), new Set<string>()];
  const endsOf = (round: Values): number[] => slots.map((slot) => components.find(Number(round[slot])));
  const kept = rounds.filter((round) => {
    const [a, b] = endsOf(round);
    return !(isRemoved(a) ? components.join(a, b) : isRemoved(b) && components.join(b, a));
  });
  return kept.flatMap((round) => {
    const [a, b] = endsOf(round);
    const key = isDirected || a < b ? `${a} ${b}` : `${b} ${a}`;
    const isNewLoop = a === b && round[slots[0]] !== round[slots[1]];
    if (isRemoved(a) || isRemoved(b) || isNewLoop || (isSimple && seen.has(key))) return [];
    seen.add(key);
    return [round.with(slots[0], a).with(slots[1], b)];
  });
}

/** In a list of parents, the children of a removed vertex get that vertex's parent. */
function reparented(table: Table, field: Field, held: number, { from, count }: Cut): Table {
  const [first, offset] = [from + baseOf(field), baseOf(field) + held - table.items.length];
  const components = new Components(first, first + count - 1);
  for (let vertex = first; vertex < first + count; vertex++)
    components.join(vertex, Number(table.items[vertex - offset] ?? vertex));
  return { ...table, items: table.items.map((item) => components.find(Number(item))) };
}

/** Closes the gaps in a permutation that has lost items, and keeps their relative order. */
function renumbered(table: Table, field: Field): Table {
  const base = Number(field.lower.some((bound) => bound.kind === "constant" && bound.value === 1));
  const ranks = new Map(table.items.toSorted((a, b) => Number(a) - Number(b)).map((item, rank) => [item, base + rank]));
  return { ...table, items: table.items.map((item) => ranks.get(item) ?? item) };
}

/**
 * Cuts every list, grid and repeat of that length. A position beyond the cut moves down, so that it names the same
 * item.
 */
export function shortened(roles: Roles, block: Block, values: Values, cut: Cut): Values {
  const { length, from, count } = cut;
  const held = Number(values[length.slot]);
  const isOwn = (field: Field): boolean =>
    roles.positions.get(field) === length && field.dimensions.length === 1 && isSizedBy(field.dimensions[0], length);
  const isPermutation = (field: Field): boolean => isOwn(field) && field.rules.some(({ kind }) => kind === "distinct");
  const counts = new Map<Field, Int>([[length, held - count]]);
  const cutRounds = (repeat: Repeat, rounds: readonly Values[]): readonly Values[] => {
    const edge = fieldsOf(repeat.body)
      .flatMap(
        (field) =>
          (field.depth === length.depth + 1 && roles.positions.get(field) === length && roles.ends.get(field)) || [],
      )
      .find(({ graph }) => graph.from);
    if (!edge)
      return fieldsIn(repeat.count).includes(length)
        ? rounds.toSpliced(startIn(rounds.length, held, cut), count)
        : rounds;
    const kept = contracted(rounds, edge.graph, edge.to, cut);
    if (isBare(repeat.count) && repeat.count.field !== length) counts.set(repeat.count.field, kept.length);
    return kept;
  };
  const cutBlock = (parts: Block, old: Values): Values =>
    parts.map((part, slot) => {
      if (part.kind === "repeat")
        return cutRounds(part, old[slot] as Values[]).map((round) => cutBlock(part.body, round));
      if (!part.dimensions.some((dimension) => isSizedBy(dimension, length))) return old[slot];
      const whole =
        isOwn(part) && !isPermutation(part) && from > 0
          ? reparented(old[slot] as Table, part, held, cut)
          : (old[slot] as Table);
      const rest = part.dimensions.reduce(
        (table, dimension, axis) =>
          isSizedBy(dimension, length)
            ? withoutLines(table, axis === 0 && part.dimensions.length === 2, held, cut)
            : table,
        whole,
      );
      return isPermutation(part) ? renumbered(rest, part) : rest;
    });
  return mapValues(block, cutBlock(block, values), (value, field) => {
    if (roles.positions.get(field) !== length || isPermutation(field)) return counts.get(field) ?? value;
    const first = from + baseOf(field);
    return value < first ? value : clamp(subtract(value, count), first, value);
  });
}

/** Cuts each length down to `most`, keeping the first items or the last. */
export function cutDownTo(roles: Roles, block: Block, values: Values, most: number, keepsFirst: boolean): Values {
  return fieldsOf(block)
    .filter((field) => field.depth === 0 && roles.lengths.has(field))
    .reduce((left, length) => {
      const count = Number(left[length.slot]) - most;
      return count > 0 ? shortened(roles, block, left, { length, from: keepsFirst ? most : 0, count }) : left;
    }, values);
}
