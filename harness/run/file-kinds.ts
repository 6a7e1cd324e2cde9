// Classifies files by their names alone.
import { basename } from "node:path";
import { languageOf } from "./languages/registry.ts";
import { HEADER } from "./neighbours.ts";
import { TEXT_FILE } from "./pasted.ts";

/** Source in a language that we do not build. It is reported as SKIPPED, and never silently left out. */
export const OTHER_SOURCE = /\.(?:kt|rb|php|hs|lua|pl|swift|scala)$/i;

export function mayHoldSource(path: string): boolean {
  return Boolean(languageOf(path)) || [OTHER_SOURCE, HEADER, TEXT_FILE].some((sort) => sort.test(path));
}

/** A README or one of Java's info files, which is never a submission. */
export function isAboutProgram(path: string): boolean {
  return /^(?:readme.*\.md|(?:module|package)-info\.java)$/i.test(basename(path));
}
