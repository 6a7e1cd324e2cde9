import { diffLines } from "diff";
import { allChanges, applied, type Edit } from "./edits/edit.ts";

/** The user's text after some edits. */
export interface Patched {
  readonly text: string;
  /** In the order in which they were made. Their lines are numbered as in the user's own file. */
  readonly edits: readonly Pick<Edit, "what" | "lines">[];
}

/** Maps each line number of the changed text to the line of the original that it is, or that it replaces. */
function originalLines(original: string, changed: string): number[] {
  const lines = [0];
  let [next, replaced] = [1, 0];
  for (const { added, removed, count } of diffLines(original, changed)) {
    for (let at = 0; at < count && !removed; at++)
      lines.push(added ? next - replaced + Math.max(0, Math.min(at, replaced - 1)) : next + at);
    replaced = removed ? count : 0;
    if (!added) next += count;
  }
  return lines;
}

function untouchedLines(original: string, changed: string): Set<number> {
  const [lines, places] = [original.split("\n"), originalLines(original, changed)];
  return new Set(changed.split("\n").flatMap((line, at) => (lines[places[at + 1] - 1] === line ? places[at + 1] : [])));
}

/** Applies one more edit. A line that the edit restores to its original text is no longer blamed. */
export function withEdit(original: string, before: Patched, edit: Edit): Patched {
  const text = applied(before.text, allChanges(edit));
  const places = originalLines(original, before.text);
  const [was, is] = [before.text, text].map((changed) => untouchedLines(original, changed));
  const edits = [...before.edits, { what: edit.what, lines: edit.lines.map((line) => places[line]) }];
  return {
    text,
    edits: edits.map(({ what, lines }) => ({ what, lines: lines.filter((line) => was.has(line) || !is.has(line)) })),
  };
}
