// Arithmetic in a spec.

import { phrase } from "../words/phrase.ts";
import { folded, literal } from "./decimals.ts";
import { codeOf, constant, isBare, named } from "./evaluate.ts";
import type { Expression, Field, FunctionName } from "./spec.ts";
import type { SpecLine, Token } from "./tokens.ts";

const says = phrase.specError;

/** The names that a line may use, in the order in which they came. */
export type Names = ReadonlyMap<string, Field>;

const FUNCTIONS: readonly FunctionName[] = ["min", "max", "gcd", "abs", "prime"];
const INDEXES = ["i", "j"];
const MOST_NESTING = 100;

/** Whether the next tokens are a call of a built-in function. */
export function isFunction(line: SpecLine): boolean {
  return FUNCTIONS.some((name) => name === line.peek().text) && line.peek(1).text === "(";
}

/** How a condition names the current item of a field: `n`, `a[i]` or `g[i][j]`. */
export function itemName({ name, dimensions }: Field): string {
  return name + ["", "[i]", "[i][j]"][dimensions.length];
}

export class ExpressionReader {
  private nesting = 0;

  constructor(
    protected readonly line: SpecLine,
    protected readonly names: Names,
  ) {}

  sum(): Expression {
    let left = this.product();
    for (let sign = this.line.take("+", "-"); sign; sign = this.line.take("+", "-"))
      left = folded(sign, left, this.product());
    return left;
  }

  /** Reads what stands between brackets. `ConditionReader` allows conditions there too. */
  protected bracketed(): Expression {
    return this.sum();
  }

  private product(): Expression {
    const { line } = this;
    let left = this.signed();
    for (;;) {
      const before = line.peek(-1);
      // Statements write 2n and n(n-1).
      const isTight = line.peek().start === before.start + before.text.length && before.kind !== "text";
      const isImplied = isTight && (line.peek().kind === "name" || line.peek().text === "(");
      const sign = line.take("*", "/", "%") ?? (isImplied ? "*" : undefined);
      if (!sign) return left;
      left = this.checked(line.peek(), folded(sign, left, this.signed()));
    }
  }

  private signed(): Expression {
    const { line } = this;
    if (++this.nesting > MOST_NESTING) line.fail(says.bracketsTooDeep(MOST_NESTING));
    const base = line.take("-") ? folded("-", constant(0), this.signed()) : this.atom();
    const whole = line.take("^") ? this.checked(line.peek(), folded("^", base, this.signed())) : base;
    this.nesting--;
    return whole;
  }

  private checked({ start }: Token, whole: Expression): Expression {
    const hasNoValue = whole.kind === "operation" && whole.operands.every(({ kind }) => kind === "constant");
    return hasNoValue ? this.line.fail(says.noValue, start) : whole;
  }

  private atom(): Expression {
    const { line } = this;
    if (isFunction(line)) {
      const name = line.next().text as FunctionName;
      const isUnary = name === "abs" || name === "prime";
      line.expect("(");
      let value = isUnary ? folded(name, this.sum()) : this.sum();
      if (!isUnary && line.peek().text === ")") line.fail(says.oneArgument(name));
      while (!isUnary && line.take(",")) value = folded(name, value, this.sum());
      line.expect(")");
      return value;
    }
    const token = line.next();
    if (token.kind === "name") return this.value(token);
    if (token.kind === "number") {
      const [digits, zeros = "0"] = token.text.split(/e/i);
      return folded("*", literal(digits), this.checked(token, folded("^", constant(10), literal(zeros))));
    }
    if (token.kind === "text") return { kind: "constant", value: codeOf(token.text), isText: true };
    const closing = { "(": ")", "{": "}", "|": "|" }[token.text];
    if (!closing) return line.expected(says.operand, token);
    const inner = closing === "|" ? this.sum() : this.bracketed();
    line.expect(closing);
    const length = isBare(inner) ? this.names.get(`|${inner.field.name}|`) : undefined;
    return closing !== "|" ? inner : length ? named(length) : folded("abs", inner);
  }

  private value(token: Token): Expression {
    const { line, names } = this;
    const field = names.get(token.text);
    if (!field) {
      if (INDEXES.includes(token.text)) return { kind: "index", dimension: INDEXES.indexOf(token.text) };
      return line.expected(names.size > 0 ? (found) => says.knownName([...names.keys()], found) : says.number, token);
    }
    const indexes: Expression[] = [];
    while (line.take("[")) {
      indexes.push(this.sum());
      line.expect("]");
    }
    const { length } = field.dimensions;
    if (indexes.length > 0 && indexes.length !== length) line.fail(says.indexCount(itemName(field)), token.start);
    const looksAhead = (index: Expression): boolean =>
      index.kind === "operation" && index.operator === "+" && index.operands[0].kind === "index";
    if (length === 1 && field === [...names.values()].at(-1) && indexes.some(looksAhead))
      line.fail(says.laterItem(field.name), token.start);
    const isCurrent = indexes.every((index, at) => index.kind === "index" && index.dimension === at);
    return { kind: "value", field, indexes: isCurrent ? [] : indexes };
  }
}
