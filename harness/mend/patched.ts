import { diffLines } from "diff";
import { allChanges, applied, type Edit } from "./edits/edit.ts";

/** The user's text after some edits. */
export interface Patched {
  readonly text: string;
  /** In the order in which they were made, with the lines of the user's own file. */
  readonly edits: readonly Pick<Edit, "what" | "lines">[];
}

/** For each line of a changed text, the line of the original that it is, or that it stands in place of. */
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

export function withEdit(original: string, { text, edits }: Patched, edit: Edit): Patched {
  const places = originalLines(original, text);
  return {
    text: applied(text, allChanges(edit)),
    edits: [...edits, { what: edit.what, lines: edit.lines.map((line) => places[line]) }],
  };
}
