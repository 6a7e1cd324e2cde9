import { digest } from "../../digest.ts";
import type { Code } from "../syntax/code.ts";
import type { Edit } from "./edit.ts";
import { applied } from "./edit.ts";
import { siblings } from "./siblings.ts";

/** Adds the edits of several sibling places at once, sorts by cost, and drops each edit whose result is not new. */
export function inOrderOfCost(code: Code, edits: readonly Edit[]): Edit[] {
  const single = edits.filter(({ changes }) => changes.length > 0);
  const [seen, ended] = [new Set<string>(), `${code.text}\n`];
  return [...single, ...siblings(single)]
    .sort((a, b) => a.cost - b.cost)
    .filter(({ changes }) => {
      const start = code.text.lastIndexOf("\n", Math.min(...changes.map((change) => change.start)) - 1) + 1;
      const end = ended.indexOf("\n", Math.max(...changes.map((change) => change.end)));
      const lines = applied(code.text, changes, start, end);
      const before = code.text.slice(start, end);
      // Most edits stay within a line, and that is far quicker to compare than the whole text.
      const key = (before + lines).includes("\n") ? digest(applied(code.text, changes)) : `${start} ${lines}`;
      return lines !== before && !seen.has(key) && seen.add(key);
    });
}
