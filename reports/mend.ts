// The words for what `fix` found, which the terminal and the page share.
import type { Patch, Result } from "../harness/model/report.ts";
import { count } from "../puzzle/wording.ts";

export function patchTitle({ complete, slow }: Patch): string {
  if (slow) return "A slow patch: it shows where the fault is, and is not the cure";
  return complete ? "A patch that mends it" : "A partial patch";
}

export function describePatch({ complete, tested }: Patch): string {
  return `${complete ? "No wrong answer and no crash in" : "It ran"} ${tested}.`;
}

/** Why no line is named, or no patch given, for a program that has a finding. */
export function describeShortfall({ mend, findings }: Result): string | undefined {
  if (!mend || findings.length === 0) return undefined;
  if (mend.stopped) return `fix stopped${mend.editsTried > 0 ? "" : " before any edit"}: ${mend.stopped}.`;
  if (mend.patches.length > 0) return undefined;
  const edits = count(mend.editsTried, "edit");
  return mend.suspects.length > 0
    ? `There is no patch: none of ${edits} mends the program.`
    : `None of ${edits} mends this failure, so there is no evidence against any line.`;
}
