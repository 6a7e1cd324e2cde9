import { type Board, EMPTY, type Input, mapKinds } from "./board.ts";
import { PLAIN_KIND } from "./rules.ts";

export function repainted(input: Input, change: (kind: number) => number): Input {
  const boards = new Map<Board, Board>();
  for (const { board } of input) if (!boards.has(board)) boards.set(board, mapKinds(board, change));
  return input.map((puzzle) => ({ ...puzzle, board: boards.get(puzzle.board) ?? puzzle.board }));
}

/** The distinct kinds, beginning with those at the ends of queries. */
export function kindsIn(input: Input): number[] {
  const kinds = new Set<number>();
  for (const { board, starts, goals } of input) for (const cell of [...starts, ...goals]) kinds.add(board.cells[cell]);
  for (const { board } of input) for (const kind of board.cells) kinds.add(kind);
  kinds.delete(EMPTY);
  return [...kinds];
}

/** Renumbers the kinds from 1. The ninth and all later ones become 9. */
export function renumbered(input: Input): Input {
  const ranks = new Map(kindsIn(input).map((kind, rank) => [kind, Math.min(rank + 1, PLAIN_KIND)]));
  return repainted(input, (kind) => ranks.get(kind) ?? kind);
}
