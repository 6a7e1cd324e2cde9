// The cases around a small one, for shrinking many failures side by side.
import { COST, spread } from "../../harness/model/input.ts";
import { halvings } from "../../harness/shrink/chunks.ts";
import type { Neighbourhood } from "../../harness/shrink/side-by-side.ts";
import { emptyScope, evaluate } from "../../spec/evaluate.ts";
import { add } from "../../spec/int.ts";
import type { Roles } from "../../spec/roles.ts";
import type { Case, Layout, Table, Values } from "../../spec/spec.ts";
import type { Edit } from "./edits.ts";
import { everywhere, refit } from "./edits.ts";
import { changeAll, changeOne, clearItems, dropItems } from "./reductions.ts";
import type { InputSource } from "./source.ts";
import { NARROW } from "./source.ts";

const MOST_NEIGHBOURS = 300;
const RANDOM_CASES = { packed: 3000, alone: 100 };
const MOST_PLACES = 64;

/** Two items that lie side by side change places. */
const swapNeighbours: Edit = function* (block, values) {
  for (const [slot, part] of block.entries()) {
    if (part.kind !== "field" || part.dimensions.length === 0) continue;
    const table = values[slot] as Table;
    const { items, cols } = table;
    for (const [at, item] of items.entries()) {
      for (const next of [(at + 1) % cols > 0 ? at + 1 : items.length, at + cols])
        if (next < items.length && items[next] !== item)
          yield values.with(slot, { ...table, items: items.with(at, items[next]).with(next, item) });
    }
  }
};

const swapRounds: Edit = function* (block, values) {
  for (const [slot, part] of block.entries()) {
    const rounds = part.kind === "repeat" ? (values[slot] as Values[]) : [];
    for (let at = 1; at < rounds.length; at++)
      yield values.with(slot, rounds.with(at, rounds[at - 1]).with(at - 1, rounds[at]));
  }
};

/** Moves an edge or a query to the next vertex or item, which may leave one unused, so that it can be dropped. */
function movePosition({ positions, cells }: Roles): Edit {
  return function* (block, values) {
    for (const [slot, part] of cells.size > 0 ? [] : block.entries())
      if (part.kind === "field" && part.dimensions.length === 0 && positions.has(part))
        for (const step of [-1, 1]) yield values.with(slot, Number(values[slot]) + step);
  };
}

/** A pair of values that names a cell of a grid moves to the next one, and what the cell holds moves with it. */
function* withCellMoved({ body }: Layout, { cells }: Roles, values: Values): Iterable<Values> {
  for (const { grid, row, col } of cells.values()) {
    const table = grid.depth === 0 ? (values[grid.slot] as Table) : undefined;
    const [firstRow, firstCol] = grid.dimensions.map(({ first }) => Number(evaluate(first, emptyScope())));
    const moves: [from: number, to: number][] = [];
    const move: Edit = function* (block, round) {
      if (!table || !block.includes(row)) return;
      const [r, c] = [Number(round[row.slot]), Number(round[col.slot])];
      const place = (atRow: number, atCol: number): number => (atRow - firstRow) * table.cols + atCol - firstCol;
      for (const [toRow, toCol] of [
        [r - 1, c],
        [r + 1, c],
        [r, c - 1],
        [r, c + 1],
      ]) {
        if (toCol < firstCol || toCol >= firstCol + table.cols || table.items[place(toRow, toCol)] === undefined)
          continue;
        moves.push([place(r, c), place(toRow, toCol)]);
        yield round.with(row.slot, toRow).with(col.slot, toCol);
      }
    };
    for (const moved of everywhere(move, body, values, MOST_PLACES)) {
      const [from, to] = moves[moves.length - 1];
      if (table?.items[from] !== undefined)
        yield moved.with(grid.slot, { ...table, items: table.items.with(to, table.items[from]).with(from, 0) });
    }
  }
}

function refitAll({ layout }: InputSource, all: Iterable<Values>): Case[] {
  return [...all].flatMap((values) => refit(layout, values) ?? []);
}

function edited({ layout }: InputSource, { values }: Case, ...edits: Edit[]): Values[] {
  return edits.flatMap((edit) => [...everywhere(edit, layout.body, values, MOST_PLACES)]);
}

/** Edits that keep a case's size, but may let a later edit reduce it. */
function sideways(source: InputSource, one: Case): Values[] {
  const { layout, roles } = source;
  return [
    ...edited(source, one, swapNeighbours, swapRounds, movePosition(roles)),
    ...withCellMoved(layout, roles, one.values),
  ];
}

/** The cases that differ from the given one by one small edit. */
export function casesNear(source: InputSource, one: Case): Case[] {
  const { roles } = source;
  const nudges = [1, -1].map((step) => changeOne(roles, (value) => add(value, step), MOST_PLACES));
  return refitAll(source, [
    ...sideways(source, one),
    ...edited(source, one, ...nudges, dropItems(roles, 1, MOST_PLACES)),
  ]);
}

export function neighbourhoodOf(
  source: InputSource,
  failure: Case,
  mayRaise: boolean,
): Neighbourhood<Case> | undefined {
  const { layout, roles } = source;
  if (failure.isRaw || failure.cost > COST.small || failure.cost <= 2) return undefined;
  const isWide = mayRaise && failure.weight > 100 * failure.cost;
  return {
    async starts(siblings, failing, wanted, packed, random) {
      const failures = [failure, ...siblings.filter(({ cost }) => cost <= COST.small)];
      for (const { length } of source.small.slice(1, -1)) {
        const scale = isWide ? { length, literals: [] } : { length, magnitude: NARROW };
        const fresh = Array.from({ length: RANDOM_CASES[packed ? "packed" : "alone"] / source.small.length }, () =>
          source.draw(String(random.fraction()), scale, 1),
        );
        if (failures.length < wanted) failures.push(...(await failing(fresh.flat())));
      }
      if (failures.length >= wanted) return failures.sort((a, b) => a.cost - b.cost);
      return [...failures, ...(await failing(spread(casesNear(source, failure), MOST_NEIGHBOURS)))];
    },
    alike: (singles) => singles,
    down: (one) =>
      refitAll(source, [
        ...changeAll(roles, (value) => Math.sign(Number(value)))(layout.body, one.values),
        ...edited(
          source,
          one,
          ...halvings(one.cost).map((count) => dropItems(roles, count, MOST_PLACES)),
          clearItems(4, MOST_PLACES),
          clearItems(1, MOST_PLACES),
        ),
      ]),
    sideways: (one) => refitAll(source, sideways(source, one)),
  };
}
