// Typos that still compile.
import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import { atomsOf, isComparison, statementOf } from "../syntax/shapes.ts";
import { type Edit, edit, replace, rewrite } from "./edit.ts";

export function* typos(code: Code): Iterable<Edit> {
  for (const node of code.conditions.flatMap(atomsOf).filter((atom) => atom.is("assignment")))
    yield rewrite(code, 0, node, replace(node, node.operator === "=" ? "==" : "!=", node.tokens[0]));
  for (const node of code.root.all("binary"))
    if (node.operator === "==" && node.parent?.is("statement"))
      yield rewrite(code, 0, node, replace(node, "=", node.tokens[0]));
  for (const node of code.root.all("assignment").filter(({ text }) => /^[^=]+=[-+]\s/.test(text)))
    yield rewrite(code, 1, node, replace(node, node.text.replace(/=([-+])/, "$1=")));
  // `'0'` for `0`, or the reverse.
  for (const node of code.root
    .all("number", "character", "string")
    .filter(({ parent }) => parent && isComparison(parent)))
    if (/^(?:0|'0'|"0")$/.test(node.text) && /'0'|"0"/.test(code.text))
      yield rewrite(code, 1, node.parent ?? node, replace(node, node.is("number") ? "'0'" : "0"));
  for (const node of code.root.all("if", "loop")) {
    const body = node.field("consequence") ?? node.field("body");
    const isEmpty = body ? body.text === ";" : node.text.endsWith(";");
    const anchor = statementOf(node)?.parent;
    if (isEmpty && anchor && !node.field("alternative"))
      yield edit(code, 0, phrase.edit.deleteSemicolon, [{ anchor, start: node.end - 1, end: node.end, text: "" }]);
  }
}
