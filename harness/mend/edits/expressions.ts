// A formula with a part too many or too few.

import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import {
  argumentsOf,
  baseOf,
  grouped,
  integerOf,
  isComparison,
  isConstant,
  isTarget,
  ungrouped,
} from "../syntax/shapes.ts";
import {
  contextOf,
  hasSideEffects,
  isNumeric,
  isPrinted,
  isWhole,
  numericNamesAt,
  operand,
  replaceWith,
  valuesIn,
} from "../syntax/values.ts";
import { isScalar } from "../syntax/variables.ts";
import { type Change, type Edit, replace, rewrite } from "./edit.ts";
import { type Facts, hasLargeNumbers } from "./facts.ts";
import { moduliAt } from "./literals.ts";
import { spaced } from "./writing.ts";

const NEAR_LINES = 5;

type Guess = readonly [cost: number, change: Change];

function followedBy(code: Code, node: Node, operator: string, other: string): Change {
  return replaceWith(node, operand(node, operator) + (code.isTight ? operator : ` ${operator} `) + other, operator);
}

/** Whether the node is printed, returned or stored. */
function isResult(node: Node): boolean {
  return (
    isWhole(node) && (isPrinted(node) || node.role === "value" || node.parent?.is("return", "assignment") === true)
  );
}

/** Rounding up, and a quotient that should keep its fraction. */
function* divisions(code: Code, node: Node, facts: Facts): Iterable<Guess> {
  const [left, right] = node.children;
  if (!node.is("binary") || !node.operator?.startsWith("/") || !right || hasSideEffects(right)) return;
  const divisor = integerOf(right);
  const extra = divisor === undefined ? `${right.text} - 1` : String(divisor - 1);
  yield [2.3, replace(left, `(${ungrouped(left).text}${spaced(code, ` + ${extra}`)})`)];
  const real = code.grammar.numbers.real?.(left.text);
  if (!real) return;
  const change = divisor === undefined ? replace(left, spaced(code, real)) : replace(right, `${divisor}.0`);
  yield [facts.expected.includes(".") ? 1.5 : 3, change];
}

/** A modulus that is missing. Except in Python, a remainder can also be negative. */
function* remainders(code: Code, node: Node, facts: Facts): Iterable<Guess> {
  const [{ pythonic }, percent] = [code.grammar, code.isTight ? "%" : " % "];
  const nonNegative = (remainder: string, modulus: string): string =>
    `(${remainder}${spaced(code, " + ")}${modulus})${percent}${modulus}`;
  const divisor = node.is("binary") && node.operator === "%" ? node.children[1] : undefined;
  if (divisor && !pythonic && !hasSideEffects(divisor))
    yield [/(?:^|\s)-\d/.test(facts.actual) ? 1 : 3, replace(node, nonNegative(node.text, divisor.text))];
  if (!isResult(node) || isConstant(node) || !hasLargeNumbers(facts)) return;
  for (const modulus of moduliAt(code, facts, node)) {
    yield [1.8, followedBy(code, node, "%", modulus)];
    if (!pythonic) yield [2.5, replaceWith(node, nonNegative(operand(node, "%") + percent + modulus, modulus), "%")];
  }
}

/** A missing `abs`, `min` or `max`: the value should not fall below 0, or be worse than the best so far. */
function* clamps(code: Code, node: Node): Iterable<Guess> {
  const { numbers, minAndMax } = code.grammar;
  const isDifference = node.operator === "-";
  if (isConstant(node)) return;
  if (isDifference || isResult(node)) yield [isDifference ? 2.6 : 3.2, replace(grouped(node), numbers.abs(node.text))];
  if (!isWhole(node) || hasSideEffects(node)) return;
  const inPlace = (text: string): Change => replace(node, spaced(code, text));
  if (isDifference || isResult(node)) {
    yield [2.7, inPlace(minAndMax("0", node.text)[1])];
    yield [4, inPlace(minAndMax("1", node.text)[1])];
  }
  const [target] =
    node.parent?.operator === "=" && node.role === "right" && node.inside("loop") ? node.parent.children : [];
  if (target && !target.is("list") && !hasSideEffects(target))
    for (const [at, text] of minAndMax(target.text, node.text).entries()) {
      const name = ["min", "max"][at];
      const hasStdFunction =
        text.startsWith("(") && new RegExp(`using namespace std|[^.:\\w]${name}\\(`).test(code.text);
      yield [2.9, inPlace(hasStdFunction ? `${name}(${target.text}, ${node.text})` : text)];
    }
  for (const term of isResult(node) ? numericNamesAt(code, node) : [])
    if (term !== node.text) for (const text of minAndMax(node.text, term)) yield [4.4, inPlace(text)];
}

/** A term or a factor that is missing. */
function* additions(code: Code, node: Node): Iterable<Guess> {
  const outer = grouped(node).parent;
  const isCompared = outer !== undefined && isComparison(outer);
  // A change to the other side of a comparison does the same, and reads better.
  if (node.is("group") || isConstant(node) || (isCompared && node.is("name") && outer.children[0] === grouped(node)))
    return;
  if (isWhole(node) || !/^[-+]$/.test(outer?.operator ?? ""))
    for (const sign of "+-")
      yield [isWhole(node) ? (isResult(node) || isCompared ? 2.2 : 2.7) : 3.4, followedBy(code, node, sign, "1")];
  if (!isWhole(node)) return;
  yield [4, replaceWith(node, `-${operand(node, "**")}`, "+")];
  for (const operator of ["*", code.grammar.pythonic ? "//" : "/", "+", "-", "%"])
    yield [operator === "*" ? 4 : 4.6, followedBy(code, node, operator, "2")];
  for (const term of isResult(node) ? numericNamesAt(code, node) : [])
    if (term !== node.text) for (const operator of "+-*") yield [4.8, followedBy(code, node, operator, term)];
}

/** Puts another value in the node's place. One variable for another is left to names.ts. */
function* replacements(code: Code, node: Node, items: readonly Node[]): Iterable<Guess> {
  if (node.is("unary") && !isConstant(node)) yield [2.5, replace(node, node.children[0].text)];
  if (node.is("call"))
    for (const inner of argumentsOf(node).filter((one) => isNumeric(code, one)))
      yield [3, replaceWith(node, inner.text, inner.is("binary") ? (inner.operator ?? "") : "**")];
  if (node.is("group", "unary") || hasSideEffects(node) || (node.is("binary") && !isWhole(node))) return;
  if (!node.is("name"))
    for (const term of numericNamesAt(code, node)) yield [node.is("number") ? 3.3 : 4.3, replace(node, term)];
  if (!node.is("number")) for (const number of ["0", "1"]) yield [3.6, replace(node, number)];
  const near = items.filter(
    (item) =>
      Math.abs(item.line - node.line) <= NEAR_LINES && item.text !== node.text && code.variables.fitsAt(item, node),
  );
  const texts = near
    .toSorted((a, b) => Math.abs(a.start - node.start) - Math.abs(b.start - node.start))
    .map(({ text }) => text);
  for (const text of [...new Set(texts)].slice(0, node.is("binary") ? 0 : 3)) yield [4.7, replace(node, text)];
}

/** A missing `int`, `sorted`, `set` or `len`, which in Python is no compile error. */
function* conversions(code: Code): Iterable<Edit> {
  const isRead = (node: Node): boolean =>
    !isTarget(node) && node.role !== "function" && !node.parent?.is("subscript", "member");
  for (const node of code.grammar.pythonic ? code.root.all("name", "subscript").filter(isRead) : []) {
    const variable = code.variables.of(baseOf(node));
    if (!variable || variable.node === node) continue;
    const isList = node.is("name") && !isScalar(variable);
    if (isList || node.is("subscript"))
      for (const name of isList ? ["sorted", "set", "len"] : ["int"])
        yield rewrite(code, name === "sorted" ? 3.2 : 3.9, contextOf(node), replace(node, `${name}(${node.text})`));
  }
}

export function* expressions(code: Code, facts: Facts): Iterable<Edit> {
  yield* conversions(code);
  const values = valuesIn(code);
  const items = values.filter((node) => node.is("subscript", "call") && !hasSideEffects(node));
  for (const node of values)
    for (const [cost, change] of [
      ...[divisions, remainders, additions, clamps].flatMap((mutator) => [...mutator(code, node, facts)]),
      ...replacements(code, node, items),
    ])
      yield rewrite(code, cost, node.is("name", "number") ? contextOf(node) : grouped(node), change);
}
