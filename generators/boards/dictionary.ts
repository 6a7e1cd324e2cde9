// Inputs on both sides of the numbers that a program names, as a fuzzer uses a dictionary.

import { COST } from "../../harness/model/input.ts";
import {
  filledBoard,
  type Input,
  mapKinds,
  type Puzzle,
  puzzleOf,
  type Shape,
} from "../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS, LONGEST_INPUT, PLAIN_KIND, type Rules } from "../../problems/lianliankan/puzzle/rules.ts";
import { repeatLastQuery } from "../../problems/lianliankan/puzzle/select.ts";
import { sketch } from "../../problems/lianliankan/puzzle/sketch.ts";
import { inGap, stretch } from "../../problems/lianliankan/puzzle/stretch.ts";
import { flip, transpose } from "../../problems/lianliankan/puzzle/symmetry.ts";
import { Random } from "../random-source.ts";
import { farCorner } from "./parts/far-corner.ts";
import { askAtRandom, scatter } from "./parts/scatter.ts";
import { multiplierCollisions, SWEPT_MULTIPLIER } from "./sweeps/colliding-queries.ts";
import { manyBoards, manyQueries } from "./sweeps/long-runs.ts";

const MOST_NUMBERS = 40;
const CELL_BUDGET = 2_000_000;
const QUERY_BUDGET = 30_000;
const LONGEST_DETOUR = 520;
const MOST_BOARDS = 5000;

const around = (number: number): number[] => [number - 1, number, number + 1];

/** As many of the items, cheapest first, as the budget pays for. */
function affordable<T>(items: readonly T[], cost: (item: T) => number, budget: number): T[] {
  let spent = 0;
  return items
    .toSorted((a, b) => cost(a) - cost(b))
    .filter((item) => {
      spent += cost(item);
      return spent <= budget;
    });
}

/** The number as an end, as a wall, and as the difference between two kinds. */
function withKinds(number: number, rules: Rules): Puzzle[] {
  const random = new Random("dictionary", number);
  const boardsOf = (kind: number, other: number): Puzzle[] => {
    const plain = [
      sketch("1 0 1 2 1 0 2", "1 1 1 3", "1 3 1 5", "1 3 1 4", "1 5 1 7", "1 4 1 7"),
      sketch("2 1 2 / 0 0 0", "1 1 1 3", "1 3 1 1"),
      askAtRandom(random, scatter(random, { rows: 3, cols: 3 }, 0.45, 2), rules) ?? [],
    ].flat();
    return plain.map((puzzle) => ({ ...puzzle, board: mapKinds(puzzle.board, (was) => (was === 1 ? kind : other)) }));
  };
  return around(number)
    .filter((kind) => kind <= rules.maxTile)
    .flatMap((kind) => boardsOf(kind, 1))
    .concat(number < rules.maxTile ? boardsOf(1, number + 1) : []);
}

/** A U-shaped route whose legs are this long, in each direction. */
function detours(length: number): Puzzle[] {
  const shape = { rows: length + 1, cols: 3 };
  const down = stretch(
    sketch("1 1 1 / 0 0 0", "1 1 1 3"),
    shape,
    inGap(() => 1),
  );
  return (down ? [down, flip(down)] : []).flatMap((puzzle) => [puzzle, transpose(puzzle)]);
}

/** The squarest board with just so many cells, or else the least that has more. */
function shapeWith(cells: number): Shape {
  for (let cols = Math.floor(Math.sqrt(cells)); cols * BOUNDS.rows >= cells && cols > 0; cols--)
    if (cells % cols === 0) return { rows: cells / cols, cols };
  return { rows: Math.ceil(cells / BOUNDS.cols), cols: BOUNDS.cols };
}

/** Two queries whose keys are equal modulo the number, or if it multiplies one end. */
function collisions(number: number): Puzzle[] {
  const { rows, cols } = shapeWith(number + 2 * BOUNDS.cols);
  const last = rows * cols - 1;
  const puzzle = puzzleOf(filledBoard(rows, cols, 1), [
    [last - 1, last],
    [last - 1, last - number],
    [last, last - number],
  ]);
  return rows <= BOUNDS.rows
    ? [{ ...puzzle, starts: [...puzzle.starts, ...puzzle.goals], goals: [...puzzle.goals, ...puzzle.starts] }]
    : [];
}

/** Each input is for a process of its own. Numbers up to 9 are left to the small boards. */
export function* inputsAround(literals: readonly number[], rules: Rules, large: boolean): Iterable<Input> {
  const numbers = [...new Set(literals)].filter((number) => number > PLAIN_KIND).slice(0, MOST_NUMBERS);
  const within = (most: number): number[] => [...new Set(numbers.flatMap(around))].filter((number) => number <= most);
  const mostCells = large ? BOUNDS.rows * BOUNDS.cols : COST.large;
  const cellsOf = ({ rows, cols }: Shape): number => rows * cols;
  const fits = (shape: Shape): boolean =>
    shape.rows <= BOUNDS.rows && shape.cols <= BOUNDS.cols && cellsOf(shape) <= mostCells;

  yield numbers.flatMap((number) => withKinds(number, rules));
  const gap = sketch("1 0 1", "1 1 1 3");
  const blocked = sketch("1 1 1", "1 1 1 3");
  yield [
    ...within(BOUNDS.queries).flatMap((queries) => [gap, blocked].map((puzzle) => repeatLastQuery(puzzle, queries))),
    ...within(LONGEST_DETOUR).flatMap(detours),
  ];

  // The numbers themselves are paired as rows and columns, and their neighbours make squares.
  const sides = numbers.filter((number) => number <= BOUNDS.rows);
  const shapes = [
    ...sides.flatMap((rows) => sides.map((cols) => ({ rows, cols }))),
    ...within(BOUNDS.rows).map((side) => ({ rows: side, cols: side })),
    ...within(mostCells).map(shapeWith),
  ];
  const distinct = [...new Map(shapes.filter(fits).map((shape) => [`${shape.rows} ${shape.cols}`, shape])).values()];
  yield affordable(distinct, cellsOf, CELL_BUDGET).flatMap((shape) => farCorner(shape, rules) ?? []);
  const multipliers = numbers.filter((number) => number > SWEPT_MULTIPLIER && number + 2 <= BOUNDS.cols);
  if (multipliers.length > 0) yield multiplierCollisions(multipliers).flatMap((puzzle) => [puzzle, transpose(puzzle)]);
  const moduli = numbers.filter((number) => number > BOUNDS.cols && number + 2 * BOUNDS.cols <= mostCells);
  yield affordable(moduli, Number, CELL_BUDGET / 4)
    .flatMap(collisions)
    .filter(({ board }) => fits(board));

  const counts = numbers.filter((number) => number > BOUNDS.queries && number < LONGEST_INPUT.queries);
  for (const count of affordable(counts, Number, QUERY_BUDGET)) {
    yield manyQueries(count + 1);
    if (count <= MOST_BOARDS) yield manyBoards(count + 4, [count]);
  }
}
