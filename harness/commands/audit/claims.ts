// The verdict that a package claims for each of its programs.

import { resolve, sep } from "node:path";
import type { Failure } from "../../model/report.ts";

export type Claim = keyof typeof MATCHING_VERDICTS;

/**
 * The verdicts that satisfy each claim. A judge also gives RE for too much memory or output, and whether time or memory
 * runs out first depends on the machine.
 */
const MATCHING_VERDICTS = {
  AC: [],
  WA: ["WA", "OLE"],
  TLE: ["TLE", "MLE"],
  RE: ["RE", "MLE", "OLE"],
  rejected: ["WA", "TLE", "RE", "MLE", "OLE"],
} satisfies Record<string, Failure[]>;

/** The ICPC's folders, and Polygon's tags. */
const WORDS: readonly (readonly [RegExp, Claim])[] = [
  [/^(?:accepted|main)$/, "AC"],
  [/^(?:wrong.answer|presentation.error)$/, "WA"],
  [/^time.limit.exceeded$/, "TLE"],
  [/^(?:run.time.error|memory.limit.exceeded)$/, "RE"],
  [/^(?:rejected|partially.accepted|brute.force|wrong)$/, "rejected"],
];

export function claimIn(word: string): Claim | undefined {
  return WORDS.find(([pattern]) => pattern.test(word.toLowerCase()))?.[1];
}

/** A package keeps a program in a folder named for its claim, either directly or in a subfolder. */
export function claimAt(path: string): Claim | undefined {
  const folders = resolve(path)
    .split(sep)
    .slice(-3, -1)
    .filter((folder) => folder !== "main");
  return folders.flatMap((folder) => claimIn(folder) ?? []).at(-1);
}

/** With no claim, any failure will do. */
export function matchesClaim(verdict: Failure, claim: Claim = "rejected"): boolean {
  return MATCHING_VERDICTS[claim].some((one) => one === verdict);
}
