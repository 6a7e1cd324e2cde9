// A small adversarial board at any size, with its density, kinds and queries chosen independently of its route.

import { COST } from "../../../harness/model/input.ts";
import {
  cellAt,
  EMPTY,
  holdsPair,
  type Puzzle,
  puzzleOf,
  type Query,
  queriesOf,
  type Shape,
} from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS, PLAIN_KIND, type Rules, unbounded } from "../../../problems/lianliankan/puzzle/rules.ts";
import { inGap, type Spread, stretch } from "../../../problems/lianliankan/puzzle/stretch.ts";
import { phrase } from "../../../words/phrase.ts";
import type { Random } from "../../random-source.ts";
import { draw } from "../draw.ts";
import { eitherWayUp, type Generator } from "../generator.ts";
import { cellsAlong } from "../parts/corridor.ts";
import { edgeKinds } from "../parts/edge-kinds.ts";
import { linkerFor } from "../parts/linkers.ts";
import { uniform } from "../random/uniform.ts";
import { ADVERSARIAL } from "../small-mix.ts";
import type { Choice } from "./pairwise.ts";

export const BOARD_DIMENSIONS = {
  route: ADVERSARIAL.map(({ name }) => name),
  /** Where the new lines go. */
  spread: ["evenly", "one gap", "before", "after"],
  /** From the two ends alone, through a share of the route's walls, to tiles everywhere but on the path. */
  density: ["empty", "sparse", "half", "walled", "full"],
  /** Whether one tile stands somewhere on the path. */
  blocked: [false, true],
  kinds: ["one", "digits", "edges", "widest"],
  queries: [1, 2, BOUNDS.queries],
} as const;

export type BoardChoice = Choice<typeof BOARD_DIMENSIONS>;

function spreadOf(spread: BoardChoice["spread"], random: Random): Spread {
  if (spread === "before") return inGap(() => 0);
  if (spread === "after") return inGap((lines) => lines);
  if (spread === "one gap") return inGap((lines) => random.between(1, Math.max(1, lines - 1)));
  return (lines, extra) => {
    const gaps = Math.max(1, lines - 1);
    const shares = Array.from({ length: gaps }, (_, gap) => Math.floor((extra + gap) / gaps));
    return [0, ...shares, 0].slice(0, lines + 1);
  };
}

/** A small board from the named generator, with one pair asked. A random board stands in if the rules allow none. */
export function routeOf(name: string, random: Random, rules: Rules): Puzzle {
  for (let family = ADVERSARIAL.find((generator) => generator.name === name) ?? uniform; ; family = uniform) {
    const small = draw(family, random, unbounded(rules), random.below(1000));
    const pairs =
      small && queriesOf(small).filter(([start, goal]) => start !== goal && holdsPair(small.board, start, goal));
    if (small && pairs?.length) return puzzleOf(small.board, [random.pick(pairs)]);
  }
}

/** The cells between the ends of the first pair, on a path that stays on the board. */
function pathOf({ board, starts: [start], goals: [goal] }: Puzzle, { turns }: Rules): number[] {
  const corners = linkerFor(board, turns, false).path(start, goal);
  return corners ? cellsAlong(board, corners).slice(1, -1) : [];
}

/** Puts a tile on the first pair's path: half of the time in its middle, and otherwise anywhere. */
export function blockPath(puzzle: Puzzle, random: Random, rules: Rules): void {
  const path = pathOf(puzzle, rules);
  if (path.length > 0) puzzle.board.cells[random.chance(0.5) ? path[path.length >> 1] : random.pick(path)] = 1;
}

function setDensity(puzzle: Puzzle, density: BoardChoice["density"], random: Random, rules: Rules): void {
  const { cells } = puzzle.board;
  if (density === "full") {
    const path = pathOf(puzzle, rules);
    cells.fill(1);
    for (const cell of path) cells[cell] = EMPTY;
  } else if (density !== "walled") {
    const kept = { empty: 0, sparse: 0.02, half: 0.5 }[density];
    if (kept === 0) cells.fill(EMPTY);
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] && !random.chance(kept)) cells[cell] = EMPTY;
  }
  for (const end of [...puzzle.starts, ...puzzle.goals]) cells[end] = 1;
}

/** Walls of 2³⁰ add up to 0 in 32 bits, and the widest kinds are all different. */
function setKinds(
  { board: { cells }, starts: [start], goals: [goal] }: Puzzle,
  kinds: BoardChoice["kinds"],
  random: Random,
  rules: Rules,
): void {
  const { maxTile } = rules;
  const edge = random.pick(edgeKinds(rules));
  const wall = Math.min(maxTile, random.pick([edge, random.pick(edgeKinds(rules)), 2 ** 30]));
  const kindAt = {
    one: () => 1,
    digits: () => random.between(1, Math.min(PLAIN_KIND, maxTile)),
    edges: (cell: number) => (cell === start ? edge : wall),
    widest: (cell: number) => maxTile - (cell % maxTile),
  }[kinds];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell]) cells[cell] = kindAt(cell);
  cells[goal] = cells[start];
}

/**
 * The pair both ways round, and between them random cells and neighbours. Those are seldom a
 * pair on an open board, so they cost a slow search little.
 */
function ask({ board, starts: [start], goals: [goal] }: Puzzle, queries: number, random: Random): Puzzle {
  const { length } = board.cells;
  const others = Array.from({ length: Math.max(0, queries - 2) }, (_, at): Query => {
    const from = at === 0 ? length - 1 : random.below(length);
    const step = cellAt(board, from).row > 0 && at % 3 === 1 ? board.cols : 1;
    return [from, (from + length - (at % 3 === 2 ? random.between(1, length - 1) : step)) % length];
  });
  return puzzleOf(board, [[start, goal] as const, ...others, [goal, start] as const].slice(0, queries));
}

/** A side that `shape` omits stays as the route was drawn. Undefined if the route does not fit. */
export function stretchedBoard(
  choice: BoardChoice,
  shape: Partial<Shape>,
  random: Random,
  rules: Rules,
): Puzzle | undefined {
  const route = routeOf(choice.route, random, rules);
  const { rows = route.board.rows, cols = route.board.cols } = shape;
  const puzzle = stretch(route, { rows, cols }, spreadOf(choice.spread, random));
  if (!puzzle) return undefined;
  setDensity(puzzle, choice.density, random, rules);
  if (choice.blocked) blockPath(puzzle, random, rules);
  setKinds(puzzle, choice.kinds, random, rules);
  return ask(puzzle, choice.queries, random);
}

/** A search that may turn back is cubic in the length of a corridor, so these stay well below the statement's bound. */
const LONGEST_SIDE = 300;

export const stretched: Generator = {
  name: "stretched",
  summary: phrase.builtIn.stretched,
  shape(random) {
    const between = (least: number, most: number): number => Math.round(least * (most / least) ** random.fraction());
    const length = between(10, LONGEST_SIDE);
    return eitherWayUp(random, length, between(4, Math.min(length, Math.floor(COST.large / length))));
  },
  make(random, shape, rules) {
    const { route, spread, density, kinds } = BOARD_DIMENSIONS;
    // Only walls force a search along the route, so the densities that keep them are picked most often.
    const choice = {
      route: random.pick(route),
      spread: random.pick([...spread, "evenly", "one gap"] as const),
      density: random.pick([...density, "walled", "walled", "full"] as const),
      blocked: random.chance(0.25),
      kinds: random.pick(kinds),
      queries: random.pick([2, 2, 6]),
    };
    return stretchedBoard(choice as BoardChoice, shape, random, rules);
  },
};
