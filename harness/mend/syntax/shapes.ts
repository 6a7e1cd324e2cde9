// Questions about a node that need nothing but the tree.
import type { Node } from "./node.ts";

const COMPARISON = /^(?:[<>]=?|[!=]==?)$/;

export function ungrouped(node: Node): Node {
  return node.is("group") && node.children.length === 1 ? ungrouped(node.children[0]) : node;
}

/** The node with the parentheses around it, except those of an `if` or a loop. */
export function grouped(node: Node): Node {
  const { parent } = node;
  return parent?.is("group") && !parent.parent?.is("if", "loop") ? grouped(parent) : node;
}

export function logicOf(node: Node | undefined): "and" | "or" | undefined {
  if (!node?.is("binary")) return undefined;
  return node.operator === "&&" || node.operator === "and"
    ? "and"
    : node.operator === "||" || node.operator === "or"
      ? "or"
      : undefined;
}

export function isNegation(node: Node | undefined): boolean {
  return node?.is("unary") === true && (node.operator === "!" || node.operator === "not");
}

export function isComparison(node: Node): boolean {
  return node.is("binary") && COMPARISON.test(node.operator ?? "");
}

export function conditionOf(node: Node): Node | undefined {
  // Python names no part of `a if c else b`.
  const condition = node.field("condition") ?? (node.is("ternary") ? node.children[1] : undefined);
  return condition && ungrouped(condition);
}

/** Whether the node is a whole condition, or a whole comparison or chain of `and` and `or` elsewhere. */
export function isCondition(node: Node): boolean {
  const above = node.parent?.outwards().find((outer) => !outer.is("group"));
  if (!above || node.is("group", "boolean", "number")) return false;
  if (above.is("if", "loop", "ternary") && conditionOf(above) === node) return true;
  return (logicOf(node) !== undefined || isComparison(node)) && !logicOf(above) && !isNegation(above);
}

/** The tests that `and`, `or` and `not` join in a condition. A negated single test counts as one. */
export function atomsOf(condition: Node): Node[] {
  const node = ungrouped(condition);
  const joins = logicOf(node) || (isNegation(node) && logicOf(ungrouped(node.children[0])));
  return joins ? node.children.flatMap(atomsOf) : [node];
}

export function isStatement(node: Node): boolean {
  const inHead = node.parent?.is("loop") && node.role !== "body";
  const standsAlone = node.is("statement", "declaration", "if", "loop", "return", "break", "continue");
  return standsAlone && !inHead && node.operator !== "elif";
}

export function statementOf(node: Node): Node | undefined {
  return node.outwards().find(isStatement);
}

/** Whether a statement stands in a list of statements, and is not the braceless body of an `if` or a loop. */
export function isInBlock({ parent }: Node): boolean {
  return !parent?.is("if", "loop");
}

export function statementsIn(body: Node | undefined): Node[] {
  return !body ? [] : body.is("block") ? body.children.filter(isStatement) : [body];
}

export function isJump(node: Node): boolean {
  return node.is("return", "break", "continue");
}

/** An `if` with no `else` that ends in a jump. */
export function isGuard(node: Node): boolean {
  const last = statementsIn(node.field("consequence")).at(-1);
  return node.is("if") && !node.field("alternative") && last !== undefined && isJump(last);
}

export function argumentsOf(call: Node): Node[] {
  return call.children.find((child) => child.is("arguments"))?.children ?? [];
}

/** `push` in `queue.push(x)`. */
export function calleeOf(call: Node): string {
  const end = call.children.find((child) => child.is("arguments"))?.start ?? call.end;
  return /(\w+)\s*$/.exec(call.text.slice(0, end - call.start))?.[1] ?? "";
}

export function nameOf(definition: Node): string | undefined {
  const named = definition.field("name") ?? definition.field("declarator") ?? definition.parent?.children[0];
  return named?.all("name")[0]?.text;
}

/** `a` in `a[i][j].b`. */
export function baseOf(node: Node): Node {
  return node.is("subscript", "member") ? baseOf(node.children[0]) : node;
}

/** `i` and `j` in `a[i][j]`. */
export function indicesOf(node: Node): Node[] {
  return node.is("subscript") ? [...indicesOf(node.children[0]), ...node.children.slice(1)] : [];
}

/** Whether the node is all of `a[i][j]`, and not just its `a[i]`. */
export function isElement(node: Node): boolean {
  return node.is("subscript") && !(node.parent?.is("subscript") && node.parent.children[0] === node);
}

export function isTarget(node: Node): boolean {
  const { parent } = node;
  if (parent?.is("list")) return isTarget(parent);
  return parent?.is("update") || (parent?.is("assignment") === true && parent.children[0] === node);
}

export function integerOf(node: Node): number | undefined {
  return /^-?(?:0|[1-9]\d*)$/.test(node.text) && node.is("number", "unary") ? Number(node.text) : undefined;
}

/** Whether the node is the literal -1, 0 or 1. */
export function isNearZero(node: Node): boolean {
  return Math.abs(integerOf(node) ?? Number.NaN) <= 1;
}

export function isConstant(node: Node): boolean {
  return node.is("number", "boolean") || integerOf(node) !== undefined;
}

/** Whether the node is part of an array's length, where the array is declared or made. */
export function isSize(node: Node): boolean {
  const repeatsList = ({ parent, role }: Node): boolean =>
    role === "right" && parent?.operator === "*" && parent.children[0].is("list");
  return node.outwards().some((outer) => outer.role === "size" || outer.role === "dimensions" || repeatsList(outer));
}

/** A statement with the loops that do nothing but repeat it. */
export function withItsLoops(statement: Node): Node {
  const loop = statement.inside("loop");
  const body = statementsIn(loop?.field("body"));
  return loop && body.length === 1 && body[0] === statement ? withItsLoops(loop) : statement;
}

/** All of a loop but its body. */
export function headOf(loop: Node): Node[] {
  return loop.children.filter(({ role }) => role !== "body");
}

/** Whether the node may be written to: it is assigned, read into, swapped, or has its address taken. */
export function isWritten(node: Node): boolean {
  const call = node.parent?.is("arguments") ? node.parent.parent : undefined;
  return (
    isTarget(node) ||
    /^(?:>>|&)$/.test(node.parent?.operator ?? "") ||
    (call !== undefined && /^(?:swap|read)/.test(calleeOf(call)))
  );
}

export function callsOf(definition: Node, root: Node): Node[] {
  const name = nameOf(definition);
  return root.all("call").filter((call) => calleeOf(call) === name);
}
