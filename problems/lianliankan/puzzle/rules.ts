import { COST } from "../../../harness/model/input.ts";
import { type Domain, leastCells } from "./domain.ts";

/** What decides an answer, and which inputs a program may be blamed on. */
export interface Rules extends Domain {
  readonly turns: number;
  /** Whether the line may run around the outside of the board. */
  readonly border: boolean;
  /** The answer to a query that names one tile twice. The statement leaves it open. */
  readonly sameCell: "yes" | "no" | "either";
  readonly maxTile: number;
}

export const BOUNDS = { rows: 1000, cols: 999, queries: 49, kind: 2 ** 31 - 1, turns: 20 } as const;

export const JUDGE_LIMITS = {
  java: { cpuSeconds: 20, memoryMb: 64 },
  others: { cpuSeconds: 10, memoryMb: 32 },
} as const;

/** The statement sets no bound on an input, so every fixed buffer is wrong in theory. We generate nothing longer. */
export const LONGEST_INPUT = { bytes: 12_000_000, queries: 100_000 } as const;

export const HDU_RULES: Rules = { turns: 2, border: false, sameCell: "either", maxTile: BOUNDS.kind };

/** The most cells that any game's board is taken to have. */
export const GAME_CELLS = 1000;

/** The least size that a game allows counts as small too, as nothing smaller can be tried. */
export function isSmall(cells: number, domain: Domain): boolean {
  return cells <= Math.max(COST.small, Math.min(GAME_CELLS, leastCells(domain)));
}

/** The highest kind that every program can be expected to read, even one character at a time. */
export const PLAIN_KIND = 9;

/** The rules without a game's domain, so that they allow every input of the statement. */
export function unbounded({ turns, border, sameCell, maxTile }: Rules): Rules {
  return { turns, border, sameCell, maxTile };
}

/** The rules of the puzzle, or of a report on it. */
export function rulesIn({ rules }: { readonly rules?: object }): Rules {
  return rules as Rules;
}
