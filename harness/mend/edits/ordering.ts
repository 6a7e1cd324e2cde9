import { digest } from "../../digest.ts";
import type { Code } from "../syntax/code.ts";
import type { Edit } from "./edit.ts";
import { applied } from "./edit.ts";
import { siblings } from "./siblings.ts";

/** Every edit that gives a text of its own, the cheapest first, with each made at its sibling places too. */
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
