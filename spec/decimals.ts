// Real numbers are exact: each is an integer that counts units of its last digit. These functions put the powers of ten
// into an expression while it is parsed, so that evaluating it needs only integers.

import { constant, operation } from "./evaluate.ts";
import { parseWhole, toInt } from "./int.ts";
import type { Expression, Operator } from "./spec.ts";

export const MOST_DECIMALS = 30;
/** How many digits a quotient of real numbers keeps. */
const QUOTIENT_DECIMALS = 12;
const BOOLEAN_OPERATORS: readonly Operator[] = ["<", "<=", "=", "!=", ">=", ">", "and", "or", "prime"];

interface Scaled {
  readonly units: Expression;
  readonly decimals: number;
}

function times({ units }: Scaled, digits: number): Expression {
  return digits === 0 ? units : operation("*", units, constant(toInt(10n ** BigInt(digits))));
}

export function isBoolean(expression: Expression): boolean {
  return expression.kind === "operation" && BOOLEAN_OPERATORS.includes(expression.operator);
}

/** The expression in whole units, and how many decimals those units stand for. */
export function scaled(expression: Expression): Scaled {
  if (expression.kind === "index") return { units: expression, decimals: 0 };
  if (expression.kind === "value") return { units: expression, decimals: expression.field.decimals ?? 0 };
  if (expression.kind === "constant")
    return { units: expression.decimals ? constant(expression.value) : expression, decimals: expression.decimals ?? 0 };
  const { operator } = expression;
  const operands = expression.operands.map(scaled);
  const [first, second] = operands;
  if (operator === "*")
    return { units: operation("*", first.units, second.units), decimals: first.decimals + second.decimals };
  if (operator === "^") {
    const exponent = second.units.kind === "constant" ? Number(second.units.value) : 1;
    const isTenth =
      first.units.kind === "constant" && first.units.value === 10 && exponent < 0 && -exponent <= MOST_DECIMALS;
    if (isTenth) return { units: constant(1), decimals: -exponent };
    return { units: operation("^", first.units, second.units), decimals: Math.min(first.decimals * exponent, 1000) };
  }
  const decimals = Math.max(...operands.map((one) => one.decimals));
  const kept = operator === "/" && decimals > 0 ? QUOTIENT_DECIMALS : 0;
  const units = operation(
    operator,
    ...operands.map((one, at) => times(one, decimals - one.decimals + (at === 0 ? kept : 0))),
  );
  return { units, decimals: isBoolean(expression) ? 0 : operator === "/" ? kept : decimals };
}

/** In units of so many decimals, rounded up or down if it has more. */
export function inUnits(expression: Expression, decimals: number, roundsUp: boolean): Expression {
  const own = scaled(expression);
  if (own.decimals <= decimals) return times(own, decimals - own.decimals);
  const unit = constant(toInt(10n ** BigInt(own.decimals - decimals)));
  return operation("/", roundsUp ? operation("+", own.units, operation("-", unit, constant(1))) : own.units, unit);
}

/** An operation, folded to a constant if all its operands are constants. */
export function folded(operator: Operator, ...operands: Expression[]): Expression {
  const whole = operation(operator, ...operands);
  if (!operands.every(({ kind }) => kind === "constant")) return whole;
  const { units, decimals } = scaled(whole);
  if (units.kind !== "constant" || decimals === 0) return units;
  let [value, digits] = [BigInt(units.value), decimals];
  for (; digits > 0 && value % 10n === 0n; digits--) value /= 10n;
  return { kind: "constant", value: toInt(value), decimals: digits };
}

/** A constant, from digits that may have a sign and a point. */
export function literal(digits: string): Expression {
  const [whole, fraction = ""] = digits.split(".");
  return { kind: "constant", value: parseWhole(whole + fraction), decimals: fraction.length };
}
