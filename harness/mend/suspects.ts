import { phrase, type Text } from "../../words/phrase.ts";
import type { Suspect } from "../model/report.ts";
import type { Patched } from "./patched.ts";
import type { Candidate } from "./round.ts";
import { doubtOf, isClean } from "./sieve.ts";

export type Clue = Pick<Suspect, "line" | "why">;

const MOST_SUSPECTS = 5;
const LINES_AROUND = 2;
/** So that cost orders the edits that mend about as much, and no others. */
const COST_WEIGHT = 0.05;

export function cluesOfCure({ edits }: Patched): Clue[] {
  const clues = edits.map(({ what, lines }) =>
    lines.map((line) => ({ line, why: phrase.mend.cures(what, edits.length) })),
  );
  return [...clues.flatMap((own) => own.slice(0, 1)), ...clues.flat()];
}

function effectOf({ edit, evidence, slow }: Candidate): Text {
  const { mended, left, broken } = evidence;
  if (isClean(evidence)) return phrase.mend.mendsAll(edit.what, Boolean(slow));
  return phrase.mend.mendsSome(edit.what, mended, mended + left, broken);
}

/** First the edits that mend the failure and break nothing, and then those that mend most. */
export function cluesOfCandidates(candidates: readonly Candidate[]): Clue[] {
  const rank = (one: Candidate): number => doubtOf(one.evidence) + COST_WEIGHT * one.edit.cost;
  const harmless = candidates.filter(({ evidence }) => evidence.broken === 0);
  // Beside a whole mend, an edit that breaks right answers is no evidence.
  return (harmless.some(({ evidence }) => doubtOf(evidence) < 1) ? harmless : candidates)
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((one) => one.edit.lines.slice(0, 2).map((line) => ({ line, why: effectOf(one) })));
}

/** The first clue to each line. */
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
