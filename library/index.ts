// Everything here is a promise to users: add little, and never rename or remove.
export type { LinkFunction, PathFunction } from "../harness/run/link-function.ts";
export type { Cell } from "../puzzle/board.ts";
export { puzzleArbitrary } from "./arbitrary.ts";
export { assertLink, checkLink, type Finding, type LinkModule, type Result } from "./check-link.ts";
export { findPath } from "./find-path.ts";
export type { ArbitraryOptions, CheckOptions, RuleOptions } from "./options.ts";
export type { Puzzle } from "./plain.ts";
export { readInput, writeInput } from "./text.ts";
