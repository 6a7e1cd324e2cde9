import { EDGE_KINDS } from "../../generators/parts/edge-kinds.ts";
import { type Board, EMPTY, type Input, mapKinds } from "../../puzzle/board.ts";
import { PLAIN_KIND } from "../../puzzle/rules.ts";
import { sizeOf } from "../../puzzle/size.ts";
import type { Pass } from "./pass.ts";

const MOST_KINDS = 4;

function repainted(input: Input, change: (kind: number) => number): Input {
  const boards = new Map<Board, Board>();
  for (const { board } of input) if (!boards.has(board)) boards.set(board, mapKinds(board, change));
  return input.map((puzzle) => ({ ...puzzle, board: boards.get(puzzle.board) ?? puzzle.board }));
}

/** Those at the ends of queries first. */
function kindsIn(input: Input): number[] {
  const kinds = new Set<number>();
  for (const { board, starts, goals } of input) for (const cell of [...starts, ...goals]) kinds.add(board.cells[cell]);
  for (const { board } of input) for (const kind of board.cells) kinds.add(kind);
  kinds.delete(EMPTY);
  return [...kinds];
}

/** With kinds from 1 to 9, which stay distinct as far as nine go. */
export function renumbered(input: Input): Input {
  const ranks = new Map(kindsIn(input).map((kind, rank) => [kind, Math.min(rank + 1, PLAIN_KIND)]));
  return repainted(input, (kind) => ranks.get(kind) ?? kind);
}

export function* simplifyKinds(input: Input): Iterable<Input> {
  const { highestKind } = sizeOf(input);
  if (highestKind <= 1) return;
  const kinds = kindsIn(input);
  for (const only of [1, ...EDGE_KINDS.filter((kind) => kind <= highestKind)]) yield repainted(input, () => only);
  yield renumbered(input);
  for (const kept of kinds.slice(0, MOST_KINDS)) {
    yield repainted(input, (kind) => (kind === kept ? kind : 1));
    yield repainted(input, (kind) => (kind === kept ? 1 : kind));
  }
}

/** Lowers all kinds together, which keeps a collision, and then each alone. */
export function lowerKinds(amount: number): Pass {
  return function* (input) {
    if (sizeOf(input).highestKind <= amount) return;
    yield repainted(input, (kind) => (kind > amount ? kind - amount : kind));
    for (const lowered of kindsIn(input)
      .filter((kind) => kind > amount)
      .slice(0, MOST_KINDS)) {
      yield repainted(input, (kind) => (kind === lowered ? kind - amount : kind));
    }
  };
}
