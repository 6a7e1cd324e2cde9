// The left-hand side of a line: the values that it has.

import { phrase } from "../words/phrase.ts";
import { scaled } from "./decimals.ts";
import { constant, named, operation, partsOf } from "./evaluate.ts";
import type { Names } from "./expression.ts";
import { ExpressionReader, isFunction } from "./expression.ts";
import type { Declaration, RuleContext } from "./rules.ts";
import { beginsRule } from "./rules.ts";
import type { Dimension, Expression, Field, Repeat } from "./spec.ts";
import type { SpecLine, Token } from "./tokens.ts";

const says = phrase.specError;

/** A block that is being read. */
export interface OpenBlock extends RuleContext {
  readonly parts: (Field | Repeat)[];
  readonly names: Map<string, Field>;
  readonly declarations: Map<Field, Declaration>;
  readonly enclosing?: Declaration["enclosing"];
}

/** Adds a field to the block. `traits` override the defaults. */
export function declare(block: OpenBlock, line: SpecLine, token: Token, traits: Partial<Field> = {}): Field {
  const { parts, names, declarations, depth, enclosing } = block;
  const field: Field = {
    ...{ kind: "field", name: token.text, line: line.number, depth, slot: parts.length, dimensions: [] },
    ...{ lower: [], upper: [], conditions: [], rules: [], endsLine: false },
    ...traits,
  };
  parts.push(field);
  if (isNamed(field)) {
    names.set(field.name, field);
    declarations.set(field, { line, token, names, enclosing });
  }
  return field;
}

/** A fixed word of the input is a field whose alphabet has only that word. */
export function declareWord(block: OpenBlock, line: SpecLine, word: string): Field {
  return declare(block, line, line.peek(), { name: `"${word}"`, alphabet: [word] });
}

/** False for a fixed word and for the selector of a "one of", whose names are in quotes. */
export function isNamed({ name }: Field): boolean {
  return !name.startsWith('"');
}

/** A count or an index, which only single whole numbers can give. */
export function readLength(line: SpecLine, names: Names): Expression {
  const { start } = line.peek();
  const length = new ExpressionReader(line, names).sum();
  const isDisallowed = (part: Expression): boolean =>
    part.kind === "index" ||
    (part.kind === "value" && (part.field.dimensions.length > 0 || part.field.alphabet !== undefined));
  return partsOf(length).some(isDisallowed) || scaled(length).decimals > 0 ? line.fail(says.badLength, start) : length;
}

/** A name is a word of varying length if it has an alphabet of characters, and the spec mentions `|name|`. */
function isWord(name: string, line: SpecLine, below: readonly SpecLine[]): boolean {
  const end = below.findIndex(({ indent }) => indent <= line.indent);
  const conditions = ` ${name}${[line, ...below.slice(0, end < 0 ? undefined : end)].map(({ outline }) => outline).join("")}`;
  return (
    new RegExp(` ${name}(?: \\[ i \\])?(?: , \\S+(?: \\[ i \\])?)* in " `).test(conditions) &&
    [line, ...below].some(({ outline }) => outline.includes(` | ${name} | `))
  );
}

function readDimensions(line: SpecLine, names: Names, token: Token, isFirst: boolean): Dimension[] {
  const dimensions: Dimension[] = [];
  while (line.take("[")) {
    if (dimensions.length === (isFirst ? 2 : 1))
      line.fail(isFirst ? says.tooManyDimensions : says.gridAlone, token.start);
    if (/^ [ij] \]/.test(line.outline) && !names.has(line.peek().text)) line.fail(says.indexForRange(token.text));
    const first = readLength(line, names);
    dimensions.push(line.take("..") ? { first, last: readLength(line, names) } : { first: constant(1), last: first });
    line.expect("]");
  }
  return dimensions;
}

/** The new names at the start of a line are its values. `last` is a value that the line has already. */
export function readFields(block: OpenBlock, line: SpecLine, below: readonly SpecLine[], last?: Field): Field[] {
  const { names } = block;
  const fields = last ? [last] : [];
  const isNew = ({ kind, text }: Token): boolean =>
    kind === "text" || (kind === "name" && !names.has(text) && !isFunction(line) && !beginsRule(line, block, names));
  while (isNew(line.peek())) {
    // An unknown name before an operator is more likely a typo in a condition than one more value.
    if (/^(?:[<>]=?|!?=|[+*/%^])$/.test(line.peek(1).text) && line.peek(1).kind === "sign") break;
    if (fields.at(-1)?.dimensions.length === 2) line.fail(says.gridAlone);
    const token = line.next();
    if (token.kind === "text") {
      if (token.text.trim() === "") line.expected(says.word, token);
      fields.push(
        ...token.text
          .trim()
          .split(/\s+/)
          .map((word) => declareWord(block, line, word)),
      );
      continue;
    }
    const dimensions = readDimensions(line, names, token, fields.length === 0);
    if (dimensions.length === 0 && isWord(token.text, line, below)) {
      const length = declare(block, line, token, {
        name: `|${token.text}|`,
        implied: { kind: "length" },
        lower: [constant(1)],
      });
      dimensions.push({ first: constant(1), last: named(length) });
    }
    fields.push(declare(block, line, token, { dimensions }));
  }
  const known = fields.length > 0 || beginsRule(line, block, names) ? undefined : names.get(line.peek().text);
  if (known && line.peek(1).kind !== "sign") line.fail(says.nameTaken(known.name, known.line));
  if (fields.length > 0) fields[fields.length - 1].endsLine = true;
  return fields;
}

export function hasSpaces({ alphabet }: Field): boolean {
  return alphabet?.includes(" ") === true;
}

/**
 * Text with spaces must end its line. Unless its length is given, it may not begin or end with a space, which would be
 * lost.
 */
export function constrainSpaces(field: Field, { line, token, names }: Declaration): void {
  if (!hasSpaces(field)) return;
  if (!field.endsLine) line.fail(says.textEndsLine, token.start);
  const length = names.get(`|${field.name}|`);
  if (!length) return;
  const index: Expression = { kind: "index", dimension: 0 };
  const isInside = operation("and", operation("<", constant(1), index), operation("<", index, named(length)));
  const isNoSpace = operation("!=", named(field), { kind: "constant", value: 32, isText: true });
  field.conditions.push({
    test: operation("or", isInside, isNoSpace),
    text: "the rule that no space begins or ends it",
  });
}
