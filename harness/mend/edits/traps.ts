// The pitfalls of one language, which its `Grammar` lists.

import type { Code } from "../syntax/code.ts";
import { type Edit, replace, rewrite } from "./edit.ts";

/** Longer nodes are not matched against the patterns. */
const LONGEST = 200;

export function* languageTraps(code: Code): Iterable<Edit> {
  const traps = code.grammar.traps.filter(([, , onlyIf]) => onlyIf?.test(code.text) ?? true);
  for (const node of code.root.all().filter((one) => one.end - one.start <= LONGEST && one.parent?.text !== one.text))
    for (const [pattern, replacement] of traps)
      if (pattern.test(node.text)) yield rewrite(code, 1, node, replace(node, node.text.replace(pattern, replacement)));
}
