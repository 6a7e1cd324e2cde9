import { availableParallelism } from "node:os";

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

/**
 * How hard to shrink. `brief` is one greedy descent, for the many failures of fixed tests. `quick` skips long proofs of
 * minimality.
 */
export type Effort = "brief" | "quick" | "thorough";

export interface Settings {
  readonly seed: number;
  readonly jobs: number;
  /** Whether to try inputs of more than 10,000 values, and to search for slow inputs. */
  readonly large: boolean;
  readonly duration?: number;
  readonly shard?: Shard;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly sandbox: "auto" | "required" | "off";
  readonly sanitize: boolean;
  /** Globs for what to leave out of a folder of submissions. */
  readonly exclude: readonly string[];
  /** Extra flags for each compiler, by the name that its language gives them. */
  readonly flags: Readonly<Record<string, readonly string[]>>;
}

export const DEFAULT_SETTINGS: Settings = {
  seed: 1175,
  jobs: availableParallelism(),
  large: true,
  sandbox: "auto",
  sanitize: false,
  exclude: [],
  flags: {},
};

/** Whether piece `number` of the work, counted from 0, falls to this shard. */
export function inShard(shard: Shard | undefined, number: number): boolean {
  return !shard || number % shard.count === shard.index - 1;
}
