// Attaching a condition to its field, and deriving bounds from it.

import { type Phrase, phrase } from "../words/phrase.ts";
import { inUnits, scaled } from "./decimals.ts";
import { constant, fieldsIn, isBare, operation, partsOf } from "./evaluate.ts";
import { itemName } from "./expression.ts";
import type { Condition, Expression, Field } from "./spec.ts";
import type { SpecLine, Token } from "./tokens.ts";

const says = phrase.specError;

export function comesBefore(first: Field, second: Field): boolean {
  return (first.line - second.line || first.depth - second.depth || first.slot - second.slot) < 0;
}

function lastNamedIn(expression: Expression): Field | undefined {
  return fieldsIn(expression).sort((a, b) => (comesBefore(a, b) ? 1 : -1))[0];
}

/** The last field that the expression names. Once that field has a value, the expression can be evaluated. */
export function ownerOf(expression: Expression, line: SpecLine, { start }: Token): Field {
  const field =
    lastNamedIn(expression) ??
    line.fail(
      partsOf(expression).some(({ kind }) => kind === "index") ? says.boundedIndex : says.noNameInCondition,
      start,
    );
  const lacksIndex = (part: Expression): boolean =>
    part.kind === "index"
      ? part.dimension >= field.dimensions.length
      : isBare(part) && part.field.dimensions.length > field.dimensions.length;
  if (partsOf(expression).some(lacksIndex)) line.fail(says.noSuchIndex(field.name), start);
  return field;
}

export function attach(test: Expression, line: SpecLine, first: Token, text: string): void {
  ownerOf(test, line, first).conditions.push({ test: scaled(test).units, text });
}

/**
 * Records `low + gap <= high` as a bound on whichever side is a field that comes after every field of the other side.
 */
export function bound(low: Expression, high: Expression, gap: number): void {
  const comesAfter = (field: Field, other: Expression): boolean =>
    partsOf(other).every(
      (part) => part.kind !== "value" || comesBefore(part.field, field) || (part.field === field && !isBare(part)),
    );
  const least = ({ decimals = 0 }: Field): Expression =>
    operation("+", inUnits(low, decimals, gap === 0), constant(gap));
  const most = ({ decimals = 0 }: Field): Expression => operation("-", inUnits(high, decimals, gap > 0), constant(gap));
  if (isBare(high) && comesAfter(high.field, low)) high.field.lower.push(least(high.field));
  if (isBare(low) && comesAfter(low.field, high)) low.field.upper.push(most(low.field));
  const [inner] = low.kind === "operation" && low.operator === "abs" ? low.operands : [];
  if (inner && isBare(inner) && comesAfter(inner.field, high)) {
    inner.field.lower.push(operation("-", constant(0), most(inner.field)));
    inner.field.upper.push(most(inner.field));
  }
}

/** `low <= high`, as a condition and as a bound. */
export function attachAtMost(low: Expression, high: Expression, line: SpecLine, first: Token, text: string): void {
  attach(operation("<=", low, high), line, first, text);
  bound(low, high, 0);
}

function typeErrorIn({ test, text }: Condition): Phrase | undefined {
  const isText = (part: Expression): boolean =>
    part.kind === "value" ? part.field.alphabet !== undefined : part.kind === "constant" && part.isText === true;
  for (const part of partsOf(test)) {
    if (part.kind !== "operation" || !part.operands.some(isText)) continue;
    if (part.operator === "abs") return says.lengthOfFixedWord(text);
    if (!/^[<>=!]/.test(part.operator) || !part.operands.every(isText)) return says.characterAsNumber(text);
  }
  return undefined;
}

/** What is wrong with a field once all its conditions are read, if anything is. */
export function errorIn(field: Field): Phrase | undefined {
  const { name, alphabet, conditions } = field;
  const [typeError] = conditions.flatMap((condition) => typeErrorIn(condition) ?? []);
  // A bound by another item of the list does not hold for the first.
  const [hasLower, hasUpper] = [field.lower, field.upper].map((bounds) =>
    bounds.some((one) => !fieldsIn(one).includes(field)),
  );
  if (typeError || alphabet || (hasLower && hasUpper)) return typeError;
  const missing = hasLower ? says.noUpperBound : hasUpper ? says.noLowerBound : says.noBounds;
  return missing(name, itemName(field));
}
