// Everything here is a promise to users: add little, and never rename or remove.
export type { LinkFunction } from "../harness/run/link-function.ts";
export type { Cell } from "../puzzle/board.ts";
export { type ArbitraryOptions, puzzleArbitrary } from "./arbitrary.ts";
export { assertLink, type CheckOptions, checkLink, type Finding, type LinkModule, type Result } from "./check-link.ts";
export { findPath, type Puzzle, type RuleOptions, readInput, writeInput } from "./plain.ts";
