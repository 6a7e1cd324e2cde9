// A wrong arithmetic operator, `i++` for `++i`, or `min` for `max`.

import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { isCondition } from "../syntax/shapes.ts";
import { type Edit, replace, rewrite } from "./edit.ts";

const OPERATORS: Record<string, readonly string[] | undefined> = {
  "+": ["-"],
  "-": ["+"],
  "++": ["--"],
  "--": ["++"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "&": ["&&", "|"],
  "|": ["&"],
  "/": ["%"],
  "%": ["/"],
};

const NAMES: Record<string, string | undefined> = { min: "max", max: "min", front: "back", back: "front" };

const mayBeBoolean = (node: Node | undefined): boolean => node !== undefined && (node.is("call") || isCondition(node));

export function* arithmetic(code: Code): Iterable<Edit> {
  for (const node of code.root.all("binary", "update", "assignment"))
    for (const other of OPERATORS[node.operator ?? ""] ?? [])
      yield rewrite(code, 3, node, replace(node, other, node.tokens[0]));
  for (const node of code.root.all("update").filter(({ parent }) => !parent?.is("statement", "loop"))) {
    const [{ text }, operator = ""] = [node.children[0], node.operator];
    yield rewrite(code, 3, node, replace(node, node.text.startsWith(operator) ? text + operator : operator + text));
    yield rewrite(code, 2, node, replace(node, `${text}${operator[0]}1`));
  }
  // `ok = f()` in a loop, where `ok |= f()` was meant.
  for (const node of code.root.all("assignment").filter((node) => node.operator === "=" && node.inside("loop")))
    if (mayBeBoolean(node.children[1]) && node.parent?.is("statement") && node.children[0].is("name"))
      yield rewrite(code, 3, node, replace(node, "|=", node.tokens[0]));
  for (const node of code.root.all("name")) {
    const other = Object.hasOwn(NAMES, node.text) && !code.variables.of(node) ? NAMES[node.text] : undefined;
    if (other) yield rewrite(code, 2, node.inside("call") ?? node, replace(node, other));
  }
}
