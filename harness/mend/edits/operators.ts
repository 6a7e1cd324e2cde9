// A formula with the wrong operator or function, or with its parentheses in the wrong place.

import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { isComparison, logicOf } from "../syntax/shapes.ts";
import { contextOf, isArithmetic } from "../syntax/values.ts";
import { type Edit, exchange, replace, rewrite } from "./edit.ts";
import { parenthesised } from "./logic.ts";

const OPERATORS: Record<string, readonly string[] | undefined> = {
  "+": ["*"],
  "-": ["*", "/"],
  "*": ["+", "/", "-"],
  "/": ["*", "-"],
  "//": ["%", "/", "*"],
  "%": ["//"],
  "&": ["%"],
  "^": ["|", "&", "**"],
  "|": ["^"],
  "<<": [">>"],
  ">>": ["<<"],
  "=": ["+=", "-="],
  "+=": ["*="],
  "*=": ["+=", "="],
  "-=": ["="],
};
const PYTHON_ONLY = ["//", "**"];
const TWINS = [
  ...["lower_bound upper_bound", "bisect_left bisect_right", "bisect bisect_left", "find rfind", "indexOf lastIndexOf"],
  ...["ceil floor", "ceil round", "floor round", "abs fabs", "abs llabs", "any all"],
  ...["first second", "begin rbegin", "less greater", "tolower toupper", "lower upper"],
].flatMap((pair) => [pair.split(" "), pair.split(" ").reverse()]);

export function* operators(code: Code): Iterable<Edit> {
  const { pythonic } = code.grammar;
  for (const node of code.root.all("binary", "assignment")) {
    const [{ operator = "", tokens, children }, isAssignment] = [node, node.is("assignment")];
    if (isAssignment ? !node.parent?.is("statement") || children[0].is("list") : !isArithmetic(node)) continue;
    for (const other of OPERATORS[operator] ?? [])
      if (pythonic || !PYTHON_ONLY.includes(other)) yield rewrite(code, 3, node, replace(node, other, tokens[0]));
    if (pythonic && operator.startsWith("/") && !operator.startsWith("//"))
      yield rewrite(code, 1.5, node, replace(node, `/${operator}`, tokens[0]));
    if (isAssignment || children.length !== 2) continue;
    if (/^[-/%]/.test(operator)) yield rewrite(code, 2.5, node, ...exchange(children[0], children[1]));
    for (const side of children) yield rewrite(code, 2.8, node, replace(node, side.text));
  }
  for (const node of code.root.all("name"))
    for (const [, other] of TWINS.filter(([name]) => name === node.text && !code.variables.of(node)))
      yield rewrite(code, 1.5, contextOf(node), replace(node, other));
}

/** Parentheses that are missing, or that are too many. */
export function* grouping(code: Code): Iterable<Edit> {
  for (const node of code.root.all("binary").filter((one) => isArithmetic(one) || isComparison(one))) {
    const [left, right] = node.children;
    const around = (first: Node, last: Node): Edit => rewrite(code, 2.4, node, ...parenthesised(node, first, last));
    const isOpen = (side: Node | undefined): side is Node =>
      side?.is("binary") === true && side.children.length === 2 && !logicOf(side);
    if (isOpen(left) && isArithmetic(node)) yield around(left.children[1], right);
    if (isOpen(right) && isArithmetic(node)) yield around(left, right.children[0]);
    for (const side of isArithmetic(node) ? [left, right] : [])
      if (side?.is("group") && isArithmetic(side.children[0]))
        yield rewrite(code, 3, node, replace(side, side.children[0].text));
  }
}
