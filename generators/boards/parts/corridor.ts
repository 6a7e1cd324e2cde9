// Boards that are solid but for one planted route.

import { type Cell, EMPTY, filledBoard, type Puzzle, type Shape } from "../../../problems/lianliankan/puzzle/board.ts";
import type { Rules } from "../../../problems/lianliankan/puzzle/rules.ts";
import type { Phrase } from "../../../words/phrase.ts";
import type { Random } from "../../random-source.ts";
import { type Generator, sidesBetween } from "../generator.ts";
import { plainKinds } from "./scatter.ts";

/** A quarter turn clockwise, or anticlockwise. */
type Turn = 1 | -1;

const STEPS: readonly Cell[] = [
  { row: -1, col: 0 },
  { row: 0, col: 1 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
];

export function randomTurns(random: Random, count: number): Turn[] {
  return Array.from({ length: count }, () => (random.chance(0.5) ? 1 : -1));
}

/** The cells of a route along these corners, ends included. */
export function cellsAlong({ cols }: Shape, corners: readonly Cell[]): number[] {
  const route = [corners[0].row * cols + corners[0].col];
  for (let leg = 1; leg < corners.length; leg++) {
    const { row, col } = corners[leg];
    const stride = Math.sign(row - corners[leg - 1].row) * cols + Math.sign(col - corners[leg - 1].col);
    for (let cell = route[route.length - 1]; cell !== row * cols + col; cell += stride) route.push(cell + stride);
  }
  return route;
}

/** Whether a route comes next to itself, which would open a short cut. */
function touchesItself({ cols }: Shape, route: readonly number[]): boolean {
  const places = new Map(route.map((cell, place) => [cell, place]));
  const apart = (place: number, neighbour: number): boolean => Math.abs((places.get(neighbour) ?? place) - place) > 1;
  return (
    places.size < route.length ||
    route.some((cell, place) => apart(place, cell + cols) || (cell % cols < cols - 1 && apart(place, cell + 1)))
  );
}

/**
 * A random route with exactly these turns. Under the border rule it avoids the edges, where a path outside would
 * compete.
 */
export function randomRoute(random: Random, shape: Shape, turns: readonly Turn[], rules: Rules): number[] | undefined {
  const margin = rules.border ? 1 : 0;
  let at = {
    row: random.between(margin, shape.rows - 1 - margin),
    col: random.between(margin, shape.cols - 1 - margin),
  };
  if (Math.min(shape.rows, shape.cols) <= 2 * margin) return undefined;
  let heading = random.below(4);
  const corners = [at];
  for (const turn of [0, ...turns]) {
    heading = (heading + turn + 4) % 4;
    const room = [at.row, shape.cols - 1 - at.col, shape.rows - 1 - at.row, at.col][heading] - margin;
    if (room < 1) return undefined;
    const length = random.between(1, turns.length > 3 ? Math.min(room, 3) : room);
    at = { row: at.row + length * STEPS[heading].row, col: at.col + length * STEPS[heading].col };
    corners.push(at);
  }
  const route = cellsAlong(shape, corners);
  return touchesItself(shape, route) ? undefined : route;
}

/** A solid board with the route cut into it, and its two ends asked both ways round. */
export function walled(shape: Shape, route: readonly number[], rules: Rules): Puzzle {
  const board = filledBoard(shape.rows, shape.cols, plainKinds(rules, 2));
  for (const cell of route) board.cells[cell] = EMPTY;
  const ends = [route[0], route[route.length - 1]];
  for (const end of ends) board.cells[end] = 1;
  return { board, starts: ends, goals: ends.toReversed() };
}

/** Puts a tile on the route between its ends, unless they are adjacent. */
export function block(random: Random, { board }: Puzzle, route: readonly number[], rules: Rules): void {
  if (route.length > 2)
    board.cells[route[random.between(1, route.length - 2)]] = random.between(1, plainKinds(rules, 2));
}

export function plantedPath(name: string, summary: Phrase, turns: (first: Turn) => Turn[]): Generator {
  return {
    name,
    summary,
    shape: sidesBetween(2, 8),
    make(random, shape, rules) {
      const route = randomRoute(random, shape, turns(random.chance(0.5) ? 1 : -1), rules);
      if (!route) return undefined;
      const puzzle = walled(shape, route, rules);
      if (random.chance(1 / 3)) block(random, puzzle, route, rules);
      return puzzle;
    },
  };
}
