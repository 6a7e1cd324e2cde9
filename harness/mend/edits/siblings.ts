// Makes one edit at several places, as a mistake is often made twice: for rows and for columns, or in copied code.
import { phrase } from "../../../words/phrase.ts";
import type { Edit } from "./edit.ts";

const MOST_COST = 3;

function together(edits: readonly Edit[], extra: number): Edit {
  const [first] = edits;
  return {
    cost: Math.max(...edits.map(({ cost }) => cost)) + extra,
    what: phrase.edit.together(first.what, edits.length),
    changes: edits.flatMap(({ changes }) => changes),
    lines: [...new Set(edits.flatMap(({ lines }) => lines))],
  };
}

export function* siblings(edits: readonly Edit[]): Iterable<Edit> {
  const families = new Map<string, Edit[]>();
  for (const one of edits)
    if (one.siblingKey && one.cost <= MOST_COST)
      families.set(one.siblingKey, [...(families.get(one.siblingKey) ?? []), one]);
  for (const family of families.values()) {
    family.sort((a, b) => a.changes[0].start - b.changes[0].start);
    for (const [at, one] of family.entries()) {
      const [next, second] = family.slice(at + 1, at + 3);
      if (next) yield together([one, next], 1);
      if (second) yield together([one, second], 3);
      if (family[at + 3]) yield together(family.slice(at, at + 4), 2);
    }
    if (family.length > 2) yield together(family, 2);
  }
}
