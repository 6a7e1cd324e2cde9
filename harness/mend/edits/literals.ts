// A wrong number: a bound, a first value, an infinity, a modulus.

import { distance } from "fastest-levenshtein";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { contextOf, isArithmetic, isPrinted, numberOf, replaceWith, valuesIn } from "../syntax/values.ts";
import { type Edit, replace, rewrite } from "./edit.ts";
import { type Facts, hasLargeNumbers } from "./facts.ts";
import { sizeLiterals } from "./sizes.ts";
import { spaced } from "./writing.ts";

const MODULI = [1_000_000_007, 998_244_353];
/** A number from here on is a bound or an infinity, and no count or offset. */
const LARGE = 13;
const MOST_BORROWED = 6;

/** The numeric literals with their signs, and the values of macros. A power such as `10 ** 9` counts as a literal. */
function literalsIn(code: Code): { node: Node; value: number }[] {
  const macros = code.root.all("macro").flatMap((macro) => macro.field("value") ?? []);
  const sizes = new Set(code.grammar.pythonic ? [] : sizeLiterals(code));
  return [...valuesIn(code), ...macros].flatMap((node) => {
    const isPower = node.operator === "**" && node.children.every((side) => side.is("number"));
    const value = isPower ? numberOf(node.children[0]) ** numberOf(node.children[1]) : numberOf(node);
    return Number.isNaN(value) || sizes.has(node) ? [] : { node, value };
  });
}

/** Whether the node is the first value of a variable or a table, and not an operand. */
function isFirstValue(node: Node): boolean {
  const { parent, role } = node;
  return (
    role === "value" ||
    (parent?.operator === "=" && role === "right") ||
    (parent?.is("list") === true && parent.children.length === 1)
  );
}

/** The modulus that the program or the statement has, as it can be written at a place. */
export function moduliAt(code: Code, { numbers }: Facts, place: Node): string[] {
  const divisors = code.root
    .all("binary", "assignment")
    .flatMap(({ operator, children }) => (operator?.startsWith("%") ? children.slice(1) : []));
  const named = code.variables.visibleAt(place).flatMap(({ name }) => (/^(?:mod|md)/i.test(name) ? name : []));
  const own = divisors.filter(
    (node) => (node.is("name") || numberOf(node) > LARGE) && code.variables.fitsAt(node, place),
  );
  const all = [...new Set([...named, ...own.map(({ text }) => text)])];
  return (all.length > 0 ? all : MODULI.filter((modulus) => numbers.includes(modulus)).map(String)).slice(0, 2);
}

function* othersFor(
  code: Code,
  facts: Facts,
  node: Node,
  value: number,
): Iterable<[text: string | number, cost: number]> {
  const size = Math.abs(value);
  const isWide = hasLargeNumbers(facts);
  for (const stated of [...MODULI, ...facts.numbers])
    if (size > 1000 && distance(String(stated), String(value)) <= 2 && !facts.numbers.includes(value))
      yield [stated, 1.5];
  if (isFirstValue(node) || size > 1000)
    for (const [at, infinity] of code.grammar.numbers.infinities.entries()) {
      const cost = (size >= LARGE ? 1.8 : 2.4) + at / 10 + (isWide ? 0 : 0.5);
      const text = spaced(code, infinity);
      if (value >= -1) yield [text, cost];
      if (value <= 1) yield [`-${text}`, cost];
    }
  if (size < LARGE) {
    for (const other of [0, 1, -value]) yield [other, 2.6];
    for (const other of [value + 2, value - 2, 2 * value]) yield [other, 3.5];
  } else if (node.is("binary")) {
    for (const change of ["+ 1", "* 2", "* 10"]) yield [spaced(code, `${node.text} ${change}`), 3];
  } else {
    for (const other of [value + 1, value - 1]) yield [other, 2];
    for (const other of [10 * value, 2 * value, 100 * value]) yield [other, 2.8];
    for (const other of [value / 10, value + 2, value - 2, 0]) yield [other, 3.8];
  }
  const wanted = facts.expected.trim();
  if (/^-?\d{1,9}$/.test(wanted) && (isPrinted(node) || isFirstValue(node) || node.parent?.is("return", "ternary")))
    yield [wanted, 3];
  for (const other of [...facts.bounds, ...facts.numbers].slice(0, 2 * MOST_BORROWED))
    yield [other, size < LARGE ? 4.5 : 3];
}

/** Nobody writes `x * 0`, `x * 1` or `x + -1`. Other edits give the same more plainly. */
function isPointless(operand: string | number, operator: string): boolean {
  return (
    operand === 0 || (operand === 1 && /^(?:\*|\/)/.test(operator)) || (Number(operand) < 0 && /^[-+]$/.test(operator))
  );
}

export function* literals(code: Code, facts: Facts): Iterable<Edit> {
  const all = literalsIn(code);
  const own = [...new Set(all.map(({ value }) => value))];
  for (const { node, value } of all) {
    const borrowed = own.toSorted((a, b) => Math.abs(a - value) - Math.abs(b - value)).slice(1, MOST_BORROWED);
    const suffix = /[\d.]([ul]+)$/i.exec(node.text)?.[1] ?? "";
    for (const [other, cost] of [
      ...othersFor(code, facts, node, value),
      ...borrowed.map((one) => [one, 4.2] as const),
    ]) {
      if (typeof other === "number" && (!Number.isSafeInteger(other) || other === value)) continue;
      if (isArithmetic(node.parent) && isPointless(other, node.parent?.operator ?? "")) continue;
      const isLong = typeof other === "number" && Math.abs(other) >= 2 ** 31;
      const text =
        typeof other === "number"
          ? other + (suffix || (isLong ? (code.grammar.numbers.wide?.suffix ?? "") : ""))
          : other;
      const operator = /^-/.test(text) ? "+" : (/\d ?([-+]|\*(?!\*)) ?\d/.exec(text)?.[1] ?? "**");
      const change = node.parent?.is("macro")
        ? replace(node, text + /\s*$/.exec(node.text))
        : replaceWith(node, text, operator);
      yield rewrite(code, cost, contextOf(node), change);
    }
  }
}
