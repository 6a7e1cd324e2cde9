// Inputs that tell the faults of one family apart, as each fault fails a different subset of them. Their searches are
// easy, so that a second fault in the search does not interfere.

import { farCorner } from "../../../generators/boards/parts/far-corner.ts";
import type { Family } from "../../../solvers/zoo/fault.ts";
import { filledBoard, type Input, type Puzzle, puzzleOf } from "../puzzle/board.ts";
import { BOUNDS, HDU_RULES } from "../puzzle/rules.ts";
import { repeatLastQuery, sliceQueries, withinQueryBound } from "../puzzle/select.ts";
import { sketch } from "../puzzle/sketch.ts";
import { inGap, stretch } from "../puzzle/stretch.ts";

const alone = (puzzles: readonly Puzzle[]): Input[] => puzzles.map((puzzle) => [puzzle]);

function ends(): Input[] {
  const ask = "1 1 1 3";
  const rows = ["0 0 0", "1 0 2", "2 0 1", "1 0 0", "0 0 1", "1 0 1"];
  const walled = ["0", "1"].flatMap((first) =>
    ["0", "2"].map((last) => sketch(`3 3 3 3 3 / 3 ${first} 3 ${last} 3 / 3 3 3 3 3`, "2 2 2 4")),
  );
  return alone([...rows.map((row) => sketch(row, ask)), ...walled]);
}

function kinds(): Input[] {
  // Several queries each, so that a program that has lost its place cannot pass by luck.
  const twoPairs = (kind: number): Puzzle =>
    sketch(`${kind} 0 ${kind} 1 0 1`, "1 1 1 3", "1 3 1 4", "1 4 1 6", "1 1 1 6", "1 6 1 4");
  const once = (kind: number): Puzzle => sketch(`${kind} ${kind} 1 1`, "1 1 1 2", "1 3 1 4", "1 1 1 4", "1 4 1 3");
  const twice = (kind: number): Puzzle => sketch(`${kind} ${kind} 1 1`, "1 1 1 2", "1 1 1 2", "1 3 1 4");
  const unequal = (first: number, second: number): Puzzle =>
    sketch(`1 1 ${first} ${second} 2 2`, "1 1 1 2", "1 3 1 4", "1 5 1 6");
  return alone([
    ...[9, 10, 12, 99].map(twoPairs),
    ...[256, 65_536, 2 ** 30 + 1].map(once),
    ...[127, 300].map(twice),
    unequal(3, 259),
    unequal(3, 65_539),
    unequal(2 ** 24, 2 ** 24 + 1),
  ]);
}

function history(): Input[] {
  const gap = sketch("1 0 0 1", "1 1 1 4");
  const walledIn = "3 3 3 3 3 / 3 2 3 2 3 / 3 3 3 3 3";
  const bend = sketch("1 0 0 / 2 2 0 / 2 2 1", "1 1 3 3");
  return [
    [gap],
    [bend],
    [sketch("1 2", "1 1 1 2"), sketch("2 1", "1 1 1 2")],
    [repeatLastQuery(gap, 2)],
    // One pair asked both ways; a pair behind another; a YES, and then a NO far from it.
    [sketch("3 1 3 / 3 0 3 / 3 0 3 / 3 0 3 / 3 1 3", "1 2 5 2", "5 2 1 2")],
    [sketch("3 3 3 3 3 3 / 3 2 1 1 2 3 / 3 3 3 3 3 3", "2 3 2 4", "2 2 2 5")],
    [sketch(`1 1 3 3 3 / ${walledIn}`, "1 1 1 2", "3 2 3 4")],
    [sketch("0 0 0 / 0 0 0 / 0 0 0", "1 1 1 2"), sketch("1 2 1", "1 1 1 3")],
    [sketch("1 1 2 2", "1 1 1 2", "1 3 1 4")],
    // A YES that leaves entries in the queue, one of which leads to the next query's goal.
    [sketch("2 3 3 2 3 / 3 3 3 0 3 / 3 3 3 0 3 / 2 0 0 1 1", "4 4 4 5", "1 1 1 4", "1 1 4 1")],
    [sketch("1 1 0 0 2 / 3 0 3 3 3 / 3 0 3 3 3 / 3 2 3 3 2", "1 2 1 1", "4 5 1 5", "1 2 1 1", "4 5 4 2")],
    withinQueryBound(repeatLastQuery(gap, 600)),
  ];
}

function size(): Input[] {
  const solid = (rows: number, cols: number, first: number): Puzzle => {
    const board = filledBoard(rows, cols, 2);
    board.cells.set([1, 0, 1], first);
    return puzzleOf(board, [
      [first, first + 2],
      [first + 2, first],
      [first, first + 3],
    ]);
  };
  const { rows, cols } = BOUNDS;
  const corridors = farCorner({ rows: 900, cols: 900 }, HDU_RULES);
  // A search of short reach fails on the open boards too, and only this detour tells it from a small queue.
  const deep = stretch(
    sketch("1 1 1 / 0 0 0", "1 1 1 3"),
    { rows: 601, cols: 3 },
    inGap(() => 1),
  );
  const detour =
    deep &&
    stretch(
      deep,
      { rows: 900, cols: 900 },
      inGap(() => 0),
    );
  const open = filledBoard(400, 400);
  open.cells.fill(1, 398 * 400, 399 * 400 - 1)[0] = 1;
  open.cells[399 * 400 + 200] = 1;
  const nearby = filledBoard(240, 240);
  nearby.cells.fill(1, 238 * 240, 239 * 240 - 1)[0] = 1;
  nearby.cells[239 * 240] = 1;
  return alone([
    solid(900, 900, 0),
    solid(900, 900, 900 * 900 - 4),
    solid(rows, cols, rows * cols - 4),
    ...(corridors ? [sliceQueries(corridors, 0, 2)] : []),
    puzzleOf(open, [[0, 399 * 400 + 200]]),
    puzzleOf(nearby, [[0, 239 * 240]]),
    ...(detour ? [detour] : []),
  ]);
}

function output(): Input[] {
  return alone([
    sketch("1 1", "1 1 1 2"),
    sketch("1 2", "1 1 1 2"),
    sketch("0 0", "1 1 1 2"),
    sketch("2 2 2 2 2 / 2 1 2 1 2 / 2 2 2 2 2", "2 2 2 4"),
  ]);
}

export const PROBES = { ends, kinds, history, size, output } satisfies Partial<Record<Family, () => Input[]>>;
