import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { argumentsOf, calleeOf, indicesOf, isConstant, isElement, isSize, isWritten } from "../syntax/shapes.ts";
import { holdsNumber } from "../syntax/variables.ts";
import { type Edit, replace, rewrite } from "./edit.ts";
import { spaced } from "./writing.ts";

function isNumeric({ variables }: Code, node: Node): boolean {
  const variable = variables.of(node);
  return variable ? holdsNumber(variable) : node.is("member") && !node.parent?.is("call");
}

function addsOrSubtractsOne(node: Node): boolean {
  return node.is("binary") && /^[-+]$/.test(node.operator ?? "") && node.children[1]?.text === "1";
}

/** The expressions that may be one too large or too small, with their costs. */
function* places(code: Code): Iterable<[Node, number]> {
  for (const call of code.root.all("call"))
    for (const argument of argumentsOf(call))
      if (calleeOf(call) === "range") yield [argument, 1];
      else if (isNumeric(code, argument)) yield [argument, 4];
  for (const node of code.root.all("name")) if (isSize(node) && node.inside("function")) yield [node, 2];
  for (const node of code.root.all().filter(({ role }) => role === "value" || role === "right")) {
    if (node.parent?.is("binary") && node.parent.children[0].is("list")) yield [node, 2];
    else if (node.parent?.is("binary", "loop")) continue;
    else if (node.inside("loop", "block")?.is("loop")) yield [node, 2];
    else if (isNumeric(code, node)) yield [node, 3];
  }
  for (const element of code.root.all("subscript").filter(isElement))
    for (const index of indicesOf(element)) yield [index, 4];
}

export function* offByOne(code: Code): Iterable<Edit> {
  for (const node of code.root.all("binary").filter(addsOrSubtractsOne))
    yield rewrite(code, 1, node, replace(node, node.children[0].text));
  for (const [node, cost] of places(code)) {
    if (isConstant(node) || addsOrSubtractsOne(node) || isWritten(node)) continue;
    for (const sign of "+-") {
      const text = node.text + spaced(code, ` ${sign} 1`);
      yield rewrite(code, cost, node.parent ?? node, replace(node, node.parent?.is("binary") ? `(${text})` : text));
    }
  }
}
