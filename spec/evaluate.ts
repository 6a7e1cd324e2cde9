// Building and evaluating the expressions of a spec.

import { cached } from "./cached.ts";
import type { Int } from "./int.ts";
import { abs, add, divide, gcd, isPrime, max, min, multiply, subtract, toInt } from "./int.ts";
import type { Expression, Field, Operator, Table, Values } from "./spec.ts";

/** The values so far, and the position of the current item. */
export interface Scope {
  /** For each depth of repeat, the values of its present round. */
  readonly rounds: Values[];
  /**
   * The current item of the field that is being filled: its value once it has one, and its indexes as the spec counts
   * them.
   */
  item?: Int;
  readonly indexes: number[];
}

/** A power with more bits than this is taken to be a mistake. */
const MOST_BITS = 4_000_000;

function power(base: Int, exponent: Int): Int | undefined {
  if (exponent < 0 || Number(exponent) * (abs(base).toString(2).length - 1) > MOST_BITS || exponent > MOST_BITS)
    return undefined;
  return toInt(BigInt(base) ** BigInt(exponent));
}

const OPERATIONS: Record<Operator, (a: Int, b: Int) => Int | undefined> = {
  "+": add,
  "-": subtract,
  "*": multiply,
  "/": (a, b) => (b === 0 ? undefined : divide(a, b)),
  "%": (a, b) => (b === 0 ? undefined : subtract(a, multiply(b, divide(a, b)))),
  "^": power,
  "<": (a, b) => Number(a < b),
  "<=": (a, b) => Number(a <= b),
  "=": (a, b) => Number(a === b),
  "!=": (a, b) => Number(a !== b),
  ">=": (a, b) => Number(a >= b),
  ">": (a, b) => Number(a > b),
  and: (a, b) => Number(a !== 0 && b !== 0),
  or: (a, b) => Number(a !== 0 || b !== 0),
  min,
  max,
  gcd,
  abs,
  prime: (a) => Number(isPrime(a)),
};

/** A number for a word, which for one character is its code point. */
export function codeOf(word: string): Int {
  if (word.length === 1) return word.charCodeAt(0);
  return [...word].reduce<Int>((code, character) => add(multiply(code, 0x110000), character.codePointAt(0) ?? 0), 0);
}

export function emptyScope(): Scope {
  return { rounds: [], indexes: [] };
}

/** Returns undefined for a division by 0 or an item that is not there, such as `a[i-1]` for the first item. */
export type Formula = (scope: Scope) => Int | undefined;

function itemFormula(field: Field, indexes: readonly Expression[]): Formula {
  const { depth, slot, dimensions } = field;
  if (dimensions.length === 0) return (scope) => (scope.rounds[depth]?.[slot] as Int | undefined) ?? scope.item;
  const offsets = dimensions.map(({ first }, at) => {
    const [index, origin] = [indexes[at] ?? { kind: "index", dimension: at }, first].map(formulaOf);
    return (scope: Scope): number => Number(index(scope)) - Number(origin(scope));
  });
  const [rowOf, colOf] = offsets.length === 1 ? [() => 0, offsets[0]] : offsets;
  return (scope) => {
    const held = scope.rounds[depth]?.[slot] as Int | Table | undefined;
    if (typeof held !== "object") return held ?? scope.item;
    const row = rowOf(scope);
    const col = colOf(scope);
    if (!(row >= 0 && row < held.rows && col >= 0 && col < held.cols)) return undefined;
    const at = row * held.cols + col;
    return at === held.items.length ? scope.item : held.items[at];
  };
}

function operationFormula(operator: Operator, operands: readonly Expression[]): Formula {
  const [left, right = () => 0] = operands.map(formulaOf);
  const [apply, isAnd] = [OPERATIONS[operator], operator === "and"];
  return (scope) => {
    const first = left(scope);
    if (isAnd && first === 0) return 0;
    const second = right(scope);
    if (isAnd && second === 0) return 0;
    return first === undefined || second === undefined ? undefined : apply(first, second);
  };
}

/** An expression is turned into a function once, as a large input asks for its value millions of times. */
export const formulaOf: (expression: Expression) => Formula = cached((expression: Expression): Formula => {
  switch (expression.kind) {
    case "constant": {
      const { value } = expression;
      return () => value;
    }
    case "index": {
      const { dimension } = expression;
      return (scope) => scope.indexes[dimension];
    }
    case "value": {
      const { field, indexes } = expression;
      const itemIn = itemFormula(field, indexes);
      return (scope) => {
        const item = itemIn(scope);
        return field.alphabet && item !== undefined ? codeOf(field.alphabet[Number(item)]) : item;
      };
    }
    case "operation":
      return operationFormula(expression.operator, expression.operands);
  }
});

export function evaluate(expression: Expression, scope: Scope): Int | undefined {
  return expression.kind === "constant" ? expression.value : formulaOf(expression)(scope);
}

export function constant(value: Int): Expression {
  return { kind: "constant", value };
}

/** An expression for the value of a field, or for its current item. */
export function named(field: Field): Expression {
  return { kind: "value", field, indexes: [] };
}

/** Whether the term is just a field's name, such as `n`, or its current item, such as `a[i]`. */
export function isBare(term: Expression): term is Expression & { kind: "value" } {
  return term.kind === "value" && term.indexes.length === 0;
}

export function operation(operator: Operator, ...operands: Expression[]): Expression {
  const whole: Expression = { kind: "operation", operator, operands };
  const value = operands.every((one) => one.kind === "constant" && !one.decimals)
    ? evaluate(whole, emptyScope())
    : undefined;
  return value === undefined ? whole : constant(value);
}

/** The expression and all its subexpressions. */
export function partsOf(expression: Expression): Expression[] {
  const inner =
    expression.kind === "operation" ? expression.operands : expression.kind === "value" ? expression.indexes : [];
  return [expression, ...inner.flatMap(partsOf)];
}

export function fieldsIn(expression: Expression): Field[] {
  return partsOf(expression).flatMap((part) => (part.kind === "value" ? part.field : []));
}
