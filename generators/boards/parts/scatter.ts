// Random boards, and random queries on them.
import { type Board, EMPTY, filledBoard, type Puzzle, type Shape } from "../../../problems/lianliankan/puzzle/board.ts";
import { BOUNDS, PLAIN_KIND, type Rules } from "../../../problems/lianliankan/puzzle/rules.ts";
import type { Random } from "../../random-source.ts";

export function plainKinds(rules: Rules, wanted: number = PLAIN_KIND): number {
  return Math.min(wanted, PLAIN_KIND, rules.maxTile);
}

/** Each cell holds a tile with probability `density`. Two cells always hold kind 1, so that there is a pair. */
export function scatter(random: Random, { rows, cols }: Shape, density: number, kinds: number): Board {
  const board = filledBoard(rows, cols);
  const { cells } = board;
  for (let index = 0; index < cells.length; index++) {
    const roll = random.fraction();
    if (roll < density) cells[index] = 1 + Math.floor((roll / density) * kinds);
  }
  const first = random.below(cells.length);
  cells[first] = 1;
  cells[otherThan(random, first, cells.length)] = 1;
  return board;
}

function otherThan(random: Random, taken: number, bound: number): number {
  return (taken + 1 + random.below(bound - 1)) % bound;
}

/** For each tile that has a partner, the list of all tiles of its kind. */
function partnersOf({ cells }: Board): number[][] {
  const byKind: number[][] = [];
  const groups: number[][] = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === EMPTY) continue;
    byKind[cells[index]] ??= [];
    byKind[cells[index]].push(index);
    groups.push(byKind[cells[index]]);
  }
  return groups.filter((group) => group.length > 1);
}

/** Up to 49 queries, nine in ten of them on two tiles of one kind. */
export function askAtRandom(random: Random, board: Board, rules: Rules): Puzzle | undefined {
  const groups = partnersOf(board);
  const cells = board.cells.length;
  const testsSameCell = rules.sameCell !== "either";
  if (cells === 1) return testsSameCell ? { board, starts: [0], goals: [0] } : undefined;
  const starts: number[] = [];
  const goals: number[] = [];
  // With few tiles there are few pairs, and more queries would only repeat them.
  const wanted = Math.min(BOUNDS.queries, Math.max(1, groups.length * (groups.length - 1)));
  while (starts.length < wanted) {
    const roll = random.fraction();
    if (roll < 0.1 || groups.length === 0) {
      const start = random.below(cells);
      starts.push(start);
      goals.push(testsSameCell && roll < 0.03 ? start : otherThan(random, start, cells));
    } else {
      const group = random.pick(groups);
      const first = random.below(group.length);
      starts.push(group[first]);
      goals.push(group[otherThan(random, first, group.length)]);
    }
  }
  return { board, starts, goals };
}

const PAIRS_TO_TRY = 60;

/** Tries random pairs of one kind, and asks the ones that `wanted` accepts. */
export function askWhere(
  random: Random,
  board: Board,
  wanted: (start: number, goal: number) => boolean,
): Puzzle | undefined {
  const groups = partnersOf(board);
  const starts: number[] = [];
  const goals: number[] = [];
  const tries = Math.min(PAIRS_TO_TRY, groups.length * (groups.length - 1));
  for (let tried = 0; tried < tries && starts.length < BOUNDS.queries; tried++) {
    const group = random.pick(groups);
    const first = random.below(group.length);
    const start = group[first];
    const goal = group[otherThan(random, first, group.length)];
    let asked = false;
    for (let at = 0; at < starts.length; at++) asked ||= starts[at] === start && goals[at] === goal;
    if (asked || !wanted(start, goal)) continue;
    starts.push(start);
    goals.push(goal);
  }
  return starts.length > 0 ? { board, starts, goals } : undefined;
}
