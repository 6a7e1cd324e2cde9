// Small integers that are off by one or two, and wrong entries in a table of directions.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { integerOf, isComparison, isNearZero, isSize, statementOf } from "../syntax/shapes.ts";
import { type Change, type Edit, edit, exchange, quote, replace, rewrite } from "./edit.ts";

/** Larger numbers are sizes or stand for infinity, and one more or less changes nothing. */
const LARGEST = 12;

function smallIntegers({ root }: Code): Node[] {
  return root.all("number", "unary").filter((node) => {
    const isEndless = node.parent?.is("group") && node.parent.parent?.is("loop");
    const isWhole = !node.parent || integerOf(node.parent) === undefined;
    return Math.abs(integerOf(node) ?? Number.NaN) <= LARGEST && isWhole && !isEndless && !isSize(node);
  });
}

/** Tables of steps, such as `{0, 1, 0, -1}` or `{{0, 1}, {1, 0}}`. */
function* directionTables(code: Code): Iterable<Edit> {
  for (const list of code.root
    .all("list")
    .filter(({ children }) => children.length > 1 && children.every(isNearZero))) {
    const table = list.parent?.is("list") ? list.parent : list;
    for (const [at, step] of list.children.entries()) {
      for (const other of ["-1", "0", "1"]) yield rewrite(code, 1, table, replace(step, other));
      for (const later of list.children.slice(at + 1)) yield rewrite(code, 2, table, ...exchange(step, later));
    }
  }
}

export function* constants(code: Code): Iterable<Edit> {
  yield* directionTables(code);
  const integers = smallIntegers(code);
  const moved = (node: Node, by: number): Change => replace(node, String((integerOf(node) ?? 0) + by));
  for (const [at, node] of integers.entries()) {
    const context = node.parent?.is("arguments") ? node.parent.parent : node.parent;
    const isLimit = node.parent !== undefined && isComparison(node.parent);
    const cost = isLimit || node.inside("loop", "block")?.is("loop") ? 1 : 2;
    for (const by of [1, -1]) yield rewrite(code, cost, context ?? node, moved(node, by));
    // A table of minimums must start above any value that is stored in it.
    if (!isLimit && /memset|fill|\*/.test(context?.text ?? ""))
      yield rewrite(code, 3, context ?? node, replace(node, "9"));
    for (const by of isLimit ? [2, -2] : []) yield rewrite(code, 4, context ?? node, moved(node, by));

    // A search that starts with direction 0 and 0 turns may need both lowered, to -1.
    const next = integers.at(at + 1);
    if (
      next &&
      !isLimit &&
      next.line <= node.line + 1 &&
      !statementOf(node)?.is("if", "loop") &&
      statementOf(next)?.parent === statementOf(node)?.parent
    )
      yield edit(code, 3, phrase.edit.lowerBoth(quote(node.text), quote(next.text)), [
        moved(node, -1),
        moved(next, -1),
      ]);
  }
  for (const macro of code.root.all("macro")) {
    const value = macro.field("value");
    const number = Number(value?.text);
    if (value && Math.abs(number) <= LARGEST)
      for (const by of [1, -1]) yield rewrite(code, 2, macro, replace(value, String(number + by)));
  }
}
