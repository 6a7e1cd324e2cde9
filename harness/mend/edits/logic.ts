// Mistakes with `and`, `or`, `not`, `true` and `false`.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { atomsOf, conditionOf, isComparison, isNegation, logicOf, ungrouped } from "../syntax/shapes.ts";
import { type Change, type Edit, edit, quote, replace, rewrite } from "./edit.ts";
import { dropOperand, unwrapped } from "./writing.ts";

function swapped({ grammar: { words } }: Code, node: Node): Change {
  return replace(node, logicOf(node) === "and" ? words.or : words.and, node.tokens[0]);
}

/** The operators of `a && b && c`, given the last of them. */
function chainOf(node: Node): Node[] {
  const [left] = node.children;
  return logicOf(left) === logicOf(node) ? [...chainOf(left), node] : [node];
}

export function parenthesised(anchor: Node, first: Node, last: Node): Change[] {
  return [
    { anchor, start: first.start, end: first.start, text: "(" },
    { anchor, start: last.end, end: last.end, text: ")" },
  ];
}

function* operators(code: Code): Iterable<Edit> {
  for (const node of code.root.all("binary").filter(logicOf)) {
    const [left, right] = node.children;
    const chain = chainOf(node);
    yield rewrite(code, 1, node, swapped(code, node));
    if (chain.length > 1) {
      yield rewrite(code, 2, node, ...chain.map((link) => swapped(code, link)));
      yield rewrite(code, 2, node, swapped(code, node), ...parenthesised(node, left.children[1], right));
    }
    for (const side of [left, right]) yield edit(code, 3, phrase.edit.dropTest(quote(side.text)), dropOperand(side));
  }
}

/** The tests and the operators of a condition from left to right, as far as no parentheses group them. */
function flattened(node: Node): Node[] {
  return logicOf(node) ? [...flattened(node.children[0]), node, ...flattened(node.children[1])] : [node];
}

/** `and` binds tighter than `or`, which the author may not have meant. */
function* precedence(code: Code): Iterable<Edit> {
  for (const whole of code.root.all("binary").filter((node) => logicOf(node) === "or" && !logicOf(node.parent))) {
    const parts = flattened(whole);
    const tests = parts.flatMap((_, at) => (at % 2 === 0 ? [at] : []));
    for (const first of tests)
      for (const last of tests.filter((at) => at > first)) {
        const neighbours = [parts[first - 1], parts[last + 1]].map(logicOf);
        if (neighbours.includes("and") && parts.slice(first, last).some((part) => logicOf(part) === "or"))
          yield rewrite(code, last - first === 2 ? 1 : 2, whole, ...parenthesised(whole, parts[first], parts[last]));
      }
  }
}

export function* logic(code: Code): Iterable<Edit> {
  const { words } = code.grammar;
  yield* operators(code);
  yield* precedence(code);
  for (const group of code.root.all("group").filter((node) => logicOf(node.parent) && logicOf(ungrouped(node))))
    yield rewrite(code, 3, group, replace(group, words.not + group.text));
  for (const node of code.root.all("unary").filter(isNegation))
    yield rewrite(code, 2, node, replace(node, node.children[0].text));
  for (const atom of code.conditions.flatMap(atomsOf).filter((node) => !isComparison(node) && !isNegation(node)))
    if (!atom.is("binary", "update", "assignment")) yield rewrite(code, 3, atom, replace(atom, words.not + atom.text));
  for (const node of code.root.all("boolean")) {
    // Leave `while (true)` alone: the compiler relies on it to decide which code is reachable.
    if (node.inside("loop")?.field("condition")?.holds(node) && ungrouped(node.parent ?? node) === node) continue;
    yield rewrite(code, 2, node.parent ?? node, replace(node, /^t/i.test(node.text) ? words.false : words.true));
  }
  for (const branch of code.statements.filter((node) => node.is("if"))) {
    const condition = conditionOf(branch);
    if (condition)
      yield edit(code, 4, phrase.edit.alwaysTrue(quote(condition.text)), [unwrapped(code, branch, "consequence")]);
  }
}
