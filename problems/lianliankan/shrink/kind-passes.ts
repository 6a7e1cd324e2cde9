import { EDGE_KINDS } from "../../../generators/boards/parts/edge-kinds.ts";
import type { Pass } from "../../../harness/shrink/target.ts";
import type { Input, Puzzle } from "../puzzle/board.ts";
import { kindsIn, renumbered, repainted } from "../puzzle/kinds.ts";
import { sizeOf } from "../puzzle/size.ts";

const MOST_KINDS = 4;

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

/** Lowers all kinds together, which keeps any collision between two of them, and then each kind alone. */
export function lowerKinds(amount: number): Pass<Puzzle> {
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
