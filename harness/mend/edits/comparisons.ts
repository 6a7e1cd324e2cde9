import type { Code } from "../syntax/code.ts";
import { isComparison } from "../syntax/shapes.ts";
import { type Edit, replace, rewrite } from "./edit.ts";

/** For each operator, its replacements and their costs. */
const OTHERS: Record<string, Record<string, number> | undefined> = {
  "<": { "<=": 1, ">": 3, "!=": 4, ">=": 4, "==": 5 },
  "<=": { "<": 1, ">=": 3, "==": 4, ">": 4 },
  ">": { ">=": 1, "<": 3, "!=": 4, "<=": 4, "==": 5 },
  ">=": { ">": 1, "<=": 3, "==": 4, "<": 4 },
  "==": { "!=": 2, "<=": 2, ">=": 2, ">": 3, "<": 4 },
  "!=": { "==": 2, "<": 4, ">": 4 },
  "===": { "!==": 2, "<=": 2, ">=": 2, ">": 3, "<": 4 },
  "!==": { "===": 2, "<": 4, ">": 4 },
};

export function* comparisons(code: Code): Iterable<Edit> {
  for (const node of code.root.all("binary").filter(isComparison))
    for (const token of node.tokens)
      for (const [other, cost] of Object.entries(OTHERS[token.text] ?? {}))
        yield rewrite(code, cost, node, replace(node, other, token));
}
