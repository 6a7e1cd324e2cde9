/** How far a command goes with each failure. */
export interface Effort {
  /** Whether to change later inputs so that a known fault does not hide others. */
  readonly steers: boolean;
  /** Whether to go beyond one greedy shrink, to the side-by-side search and the proof. */
  readonly thorough: boolean;
  /** Whether to go on to proofs of more than a few thousand queries. */
  readonly longProofs?: boolean;
  /** How many queries a diagnosis may ask. With none, it names no fault. */
  readonly probes: number;
  readonly chargesResources: boolean;
  readonly stopsAtFirst: boolean;
}

export const FULL_EFFORT: Effort = {
  steers: true,
  thorough: true,
  longProofs: true,
  probes: 5000,
  chargesResources: true,
  stopsAtFirst: false,
};
