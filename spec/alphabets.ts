// What follows "in": characters in quotes, or words or numbers in braces.

import { phrase } from "../words/phrase.ts";
import { attach } from "./bounds.ts";
import { inUnits, scaled } from "./decimals.ts";
import { constant, emptyScope, evaluate, named, operation } from "./evaluate.ts";
import { ExpressionReader } from "./expression.ts";
import type { Expression, Field } from "./spec.ts";
import type { SpecLine, Token } from "./tokens.ts";
import { plainSigns } from "./tokens.ts";

const says = phrase.specError;

/** Such as "[a-z]", "a..z", "a~z" and "A, C, G, T". */
const OTHER_NOTATIONS = /^\[.*\w.*\][*+]?$|\w(?:\.{2,3}|~)\w|^(?:[^,]+, ?)+[^,]+$/;

/** A range such as a-z stands for all its characters. */
function charactersOf(text: string): string[] {
  const spelled = text.replace(/(.)-(.)/gu, (range, from: string, to: string) => {
    const [first = 0, last = 0] = [from, to].map((end) => end.codePointAt(0));
    const isRange =
      first < last && [/^\d-\d$/, /^[a-z]-[a-z]$/, /^[A-Z]-[A-Z]$/].some((pattern) => pattern.test(range));
    return isRange ? String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at)) : range;
  });
  return [...new Set(spelled.replace(/\s/g, " "))];
}

/** A word as it stands in the input, such as ADD, "+" or -1. */
export function readWord(line: SpecLine): string {
  const first = line.next();
  if (!/^\S+$/.test(first.text)) line.expected(says.wordWithoutSpace, first);
  if (first.kind === "text") return first.text;
  while (!line.isOver && !/^[,}]$/.test(line.peek().text) && /\S/.test(line.text[line.peek().start - 1])) line.next();
  return plainSigns(line.since(first).replace(/\s.*/, ""));
}

function inBraces<Item>(line: SpecLine, read: () => Item): Item[] {
  const items = [read()];
  while (line.take(",")) items.push(read());
  line.expect("}");
  return items;
}

function allowOnly(field: Field, numbers: readonly Expression[], line: SpecLine, first: Token): void {
  field.decimals ??= Math.max(...numbers.map((number) => scaled(number).decimals));
  const units = numbers.map((number) => evaluate(inUnits(number, field.decimals ?? 0, false), emptyScope()) ?? 0);
  field.choices = [...new Set(units)].sort((a, b) => (a < b ? -1 : 1));
  field.lower.push(constant(field.choices[0]));
  field.upper.push(constant(field.choices[field.choices.length - 1]));
  const tests = numbers.map((number) => operation("=", named(field), number));
  attach(
    tests.reduce((any, test) => operation("or", any, test)),
    line,
    first,
    line.since(first),
  );
}

export function readAlphabet(fields: readonly Field[], line: SpecLine, first: Token): void {
  if (!line.take("{")) {
    const token = line.next();
    if (token.kind !== "text" || token.text === "") line.expected(says.alphabet, token);
    if (OTHER_NOTATIONS.test(token.text)) line.expected(says.plainAlphabet, token);
    for (const field of fields) Object.assign(field, { alphabet: charactersOf(token.text), isSpelled: true });
  } else if (/^(?: (?:[-^*+,]|\d[\d.e]*))+ \}/.test(line.outline) && /^(?: -)? \d/.test(line.outline)) {
    const numbers = inBraces(line, () => new ExpressionReader(line, new Map()).sum());
    for (const field of fields) allowOnly(field, numbers, line, first);
  } else {
    const words = inBraces(line, () => readWord(line));
    for (const field of fields) field.alphabet = [...new Set(words)];
  }
}
