// The expressions of a program that stand for numbers.

import { type Change, replace } from "../edits/edit.ts";
import type { Code } from "./code.ts";
import type { Node } from "./node.ts";
import {
  baseOf,
  calleeOf,
  grouped,
  indicesOf,
  isComparison,
  isElement,
  isSize,
  isTarget,
  isWritten,
} from "./shapes.ts";
import type { Variable } from "./variables.ts";
import { holdsNumber } from "./variables.ts";

const ARITHMETIC = /^(?:[-+*/%^&|]|\/\/|\*\*|<<|>>)$/;
const STREAM = /^(?:std\s*::\s*)?(?:cin|cout|cerr)\b/;
const NUMERIC_CALL =
  /^(?:len|strlen|size|length|l*abs|fabs|min|max|sum|int|ord|count|pow|sqrt|gcd|ceil|floor|round|index|bisect\w*)$/;
const MOST_TERMS = 8;
const PRINTS = /^(?:print|println|printf|puts|putchar|write|log)$/;

export function isArithmetic(node: Node | undefined): boolean {
  return node?.is("binary") === true && ARITHMETIC.test(node.operator ?? "") && !STREAM.test(node.text);
}

export function isPrint(node: Node): boolean {
  return node.is("call") ? PRINTS.test(calleeOf(node)) : node.is("binary") && /^(?:std\s*::\s*)?cout\b/.test(node.text);
}

/** Whether the node is a direct argument of a print. */
export function isPrinted({ parent }: Node): boolean {
  const whole = parent?.is("arguments") ? parent.parent : parent;
  return whole !== undefined && isPrint(whole);
}

export function hasSideEffects(node: Node): boolean {
  return (
    node.all("update", "assignment").length > 0 || node.all("call").some((call) => !NUMERIC_CALL.test(calleeOf(call)))
  );
}

export function isNumeric(code: Code, node: Node): boolean {
  const { variables } = code;
  if (node.is("number")) return true;
  if (node.is("group", "unary"))
    return node.children.length === 1 && /^[-(]$/.test(node.operator ?? "") && isNumeric(code, node.children[0]);
  if (node.is("binary")) return isArithmetic(node) && node.children.every((side) => !side.is("string", "list"));
  if (node.is("call")) {
    const own = code.functions.get(calleeOf(node));
    return (
      NUMERIC_CALL.test(calleeOf(node)) ||
      (own !== undefined &&
        /int|long|double|ll|^$/i.test(own.field("type")?.text ?? "") &&
        !node.parent?.is("statement"))
    );
  }
  if (node.is("member"))
    return !node.parent?.is("call", "member", "subscript") && variables.of(baseOf(node)) !== undefined;
  if (node.is("subscript"))
    return (
      isElement(node) &&
      !node.parent?.is("member") &&
      !/:/.test(node.text) &&
      (code.grammar.pythonic === true || (variables.of(baseOf(node))?.rank ?? 0) <= indicesOf(node).length)
    );
  const variable = node.is("name") ? variables.of(node) : undefined;
  return variable !== undefined && variable.node !== node && holdsNumber(variable);
}

/**
 * The numeric expressions whose values are used, in the order of the text.
 * Array lengths, case labels and macros are left out, as they must be constant.
 */
export function valuesIn(code: Code): Node[] {
  const isFixed = (node: Node): boolean =>
    (isSize(node) && !code.grammar.pythonic) ||
    node.parent?.type === "case_statement" ||
    node.inside("macro") !== undefined;
  const isOperandOrCallee = ({ parent, role }: Node): boolean =>
    (parent?.is("unary") === true && parent.operator !== "!" && parent.operator !== "not") || role === "function";
  const isAssigned = (node: Node): boolean => isTarget(node) || (isWritten(node) && !isArithmetic(node.parent));
  return code.root
    .all()
    .filter(
      (node) =>
        isNumeric(code, node) &&
        !isAssigned(node) &&
        !isFixed(node) &&
        !isOperandOrCallee(node) &&
        !node.parent?.is("statement", "if", "loop"),
    );
}

/** Whether the node is a whole expression, and not an operand of arithmetic. */
export function isWhole(node: Node): boolean {
  return !node.is("group") && !isArithmetic(grouped(node).parent);
}

const PRECEDENCE = ["|", "^", "&", "<< >>", "+ -", "* / % //", "**"].map((level) => level.split(" "));

function precedenceOf(operator: string | undefined): number {
  return PRECEDENCE.findIndex((level) => level.includes(operator ?? ""));
}

/** The node's text as an operand of `operator`, in parentheses if precedence needs them. */
export function operand(node: Node, operator: string): string {
  const isLoose = node.is("ternary") || (node.is("binary") && precedenceOf(node.operator) < precedenceOf(operator));
  return isLoose ? `(${node.text})` : node.text;
}

/** Replaces a node with `text`, whose loosest operator is `operator`, in parentheses only if precedence needs them. */
export function replaceWith(node: Node, text: string, operator: string): Change {
  const { parent } = node;
  const [outer, own] = [precedenceOf(parent?.operator), precedenceOf(operator)];
  const isSplit =
    parent?.is("binary") &&
    (own < 0 || outer > own || (outer === own && parent.children[0] !== node) || (isComparison(parent) && own < 3));
  return replace(node, isSplit || parent?.is("unary") || parent?.type === "cast_expression" ? `(${text})` : text);
}

/** A literal's value, whatever its suffix or its separators. */
export function numberOf(node: Node): number {
  return Number(
    node.text
      .trim()
      .replace(/[_']/g, "")
      .replace(/(?<!^0x.*)[ulf]+$|[ul]+$/i, ""),
  );
}

/** The comparison, call or statement around a small node, to quote when that node is changed. */
export function contextOf(node: Node): Node {
  const isEnough = (outer: Node): boolean =>
    outer !== node && outer.is("binary", "call", "assignment", "subscript", "statement", "declaration", "return");
  return node.outwards().find((outer) => isEnough(outer) || outer.parent?.is("if", "loop", "block")) ?? node;
}

/** The numeric variables in scope at a place, the one with the nearest use first. */
export function numericNamesAt(code: Code, place: Node): string[] {
  const visible = code.variables.visibleAt(place);
  const gapOf = ({ node, uses }: Variable): number =>
    uses.reduce(
      (least, { start }) => Math.min(least, Math.abs(start - place.start)),
      Math.abs(node.start - place.start),
    );
  const isSet = ({ node, value, scope }: Variable): boolean =>
    scope !== visible[0].scope || (node.start < place.start && !value?.holds(place));
  return visible
    .filter((one) => holdsNumber(one) && isSet(one))
    .map((one) => ({ name: one.name, gap: gapOf(one) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_TERMS)
    .map(({ name }) => name);
}
