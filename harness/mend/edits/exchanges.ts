// Arguments, indices or items of a list in the wrong order.

import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { argumentsOf, indicesOf, isConstant, isElement } from "../syntax/shapes.ts";
import { areAlike } from "../syntax/variables.ts";
import { type Edit, exchange, rewrite } from "./edit.ts";

function isAlike({ variables }: Code, first: Node, second: Node): boolean {
  const [a, b] = [variables.of(first), variables.of(second)];
  const isNumber = (node: Node): boolean =>
    isConstant(node) ||
    node.is("binary", "member", "unary") ||
    (variables.of(node)?.rank === 0 && !variables.of(node)?.isObject);
  return a && b ? areAlike(a, b) : isNumber(first) && isNumber(second);
}

export function* exchanges(code: Code): Iterable<Edit> {
  for (const call of code.root.all("call")) {
    const values = argumentsOf(call).filter((node) => !node.is("string") && !node.text.startsWith("sizeof"));
    for (const [at, first] of values.entries())
      for (const [gap, second] of values.slice(at + 1, at + 3).entries())
        if (isAlike(code, first, second)) yield rewrite(code, 3 + gap, call, ...exchange(first, second));
  }
  // A table of words or characters whose order is its meaning.
  for (const list of code.root
    .all("list")
    .filter(({ children }) => children.every((item) => item.is("string", "character"))))
    for (const [at, item] of list.children.slice(1).entries())
      yield rewrite(code, 3, list, ...exchange(list.children[at], item));
  for (const element of code.root.all("subscript").filter(isElement)) {
    const [row, col] = indicesOf(element);
    if (col) yield rewrite(code, 2, element, ...exchange(row, col));
  }
}
