// The words for what `fix` found, which the terminal and the page share.

import type { Patch, Result, Suspect } from "../harness/model/report.ts";
import type { Catalogue } from "../words/en/catalogue.ts";
import { worded } from "../words/phrase.ts";

/** The numbered lines around a suspect, with a mark at its own. */
export function excerptRows({ line, excerpt }: Suspect): { row: string; isSuspect: boolean }[] {
  const width = String(line + excerpt.lines.length).length;
  return excerpt.lines.map((text, at) => {
    const number = excerpt.firstLine + at;
    const isSuspect = number === line;
    return { row: `${isSuspect ? ">" : " "} ${String(number).padStart(width)} | ${text}`, isSuspect };
  });
}

export function describePatch(patch: Patch, words: Catalogue): { title: string; tested: string; left?: string } {
  const { mend } = words;
  const { complete, unchecked, slow, tested, left } = worded(patch, words);
  const title = slow ? mend.slow : complete ? mend.complete : unchecked ? mend.unproven : mend.partial;
  return { title, tested: complete || unchecked ? mend.passed(tested) : mend.ran(tested), left };
}

/** Why no line is named, or no patch given, for a program that has a finding. */
export function describeShortfall({ mend, findings }: Result, words: Catalogue): string | undefined {
  if (!mend || findings.length === 0) return undefined;
  const { stopped, editsTried, patches, suspects } = mend;
  if (stopped) return words.mend.stopped(worded(stopped, words), editsTried > 0);
  if (patches.length > 0) return undefined;
  if (suspects.length === 0 && findings[0].unrecognised) return words.mend.otherProblem;
  return suspects.length > 0 ? words.mend.noPatch(editsTried) : words.mend.noEvidence(editsTried);
}
