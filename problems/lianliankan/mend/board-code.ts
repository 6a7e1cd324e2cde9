import type { Code } from "../../../harness/mend/syntax/code.ts";
import type { Landmarks } from "./landmarks.ts";
import { findLandmarks } from "./landmarks.ts";
import { findSearches, type Search } from "./searches.ts";

/** A source, with what is known of it as a solution of the puzzle. */
export interface BoardCode extends Code, Landmarks {
  readonly searches: readonly Search[];
}

const cache = new WeakMap<Code, BoardCode>();

export function asBoardCode(code: Code): BoardCode {
  const known = cache.get(code);
  if (known) return known;
  const { root, variables } = code;
  const landmarks = findLandmarks(root, variables);
  const solution = { ...code, ...landmarks, searches: findSearches({ root, variables, board: landmarks.board }) };
  cache.set(code, solution);
  return solution;
}
