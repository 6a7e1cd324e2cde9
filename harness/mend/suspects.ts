// Turns patches and screened edits into a ranked list of suspect lines.

import { phrase, type Text } from "../../words/phrase.ts";
import type { Suspect } from "../model/report.ts";
import { isClean } from "./evidence.ts";
import type { Patched } from "./patched.ts";
import type { Candidate } from "./round.ts";

export type Clue = Pick<Suspect, "line" | "why">;

const MOST_SUSPECTS = 5;
/** The share of the wrong answers that an edit must mend for its line to be named. */
const LEAST_SHARE = 0.2;
const LINES_AROUND = 2;
/** Small, so that cost only breaks near ties. */
const COST_WEIGHT = 0.05;

export function cluesOfCure({ edits }: Patched): Clue[] {
  const clues = edits.map(({ what, lines }) =>
    lines.map((line) => ({ line, why: phrase.mend.cures(what, edits.length) })),
  );
  return [...clues.flatMap((own) => own.slice(0, 1)), ...clues.flat()];
}

/**
 * Small edits that mend every answer but are slow, on lines that the cure changes too.
 * They point at the bug itself.
 */
export function cluesOfSlowEdits({ edits }: Patched, candidates: readonly Candidate[]): Clue[] {
  const changed = edits.flatMap(({ lines }) => lines);
  return cluesOfCandidates(
    candidates.filter(
      ({ edit, evidence, slow }) => slow && isClean(evidence) && edit.cost <= 1 && changed.includes(edit.lines[0]),
    ),
  );
}

export function cluesOfPromisingPatch({ edits }: Patched): Clue[] {
  return edits.flatMap(({ what, lines }) => lines.map((line) => ({ line, why: phrase.mend.promising(what) })));
}

function effectOf({ edit, evidence, slow }: Candidate): Text {
  const { mended, left, broken } = evidence;
  if (isClean(evidence)) return phrase.mend.mendsAll(edit.what, Boolean(slow));
  return phrase.mend.mendsSome(edit.what, mended, mended + left, broken);
}

/** The edit that leaves the least share of the wrong answers comes first. */
export function byShareLeft(first: Candidate, second: Candidate): number {
  const rank = ({ evidence: { mended, left }, edit }: Candidate): number =>
    left / (left + mended) + COST_WEIGHT * edit.cost;
  return rank(first) - rank(second);
}

/** An edit of a right line often mends a few answers by luck, or at the price of others. Neither is evidence. */
export function cluesOfCandidates(candidates: readonly Candidate[]): Clue[] {
  return candidates
    .filter(({ evidence: { mended, left, broken } }) => broken === 0 && mended >= LEAST_SHARE * (mended + left))
    .sort(byShareLeft)
    .flatMap((one) => one.edit.lines.slice(0, 2).map((line) => ({ line, why: effectOf(one) })));
}

/** Keeps the first clue for each line, and adds an excerpt of the source. */
export function suspectsOf(file: string, text: string, clues: readonly Clue[]): Suspect[] {
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  return clues
    .filter(({ line }, at) => line <= lines.length && clues.findIndex((other) => other.line === line) === at)
    .slice(0, MOST_SUSPECTS)
    .map(({ line, why }) => {
      const firstLine = Math.max(1, line - LINES_AROUND);
      return { file, line, why, excerpt: { firstLine, lines: lines.slice(firstLine - 1, line + LINES_AROUND) } };
    });
}
