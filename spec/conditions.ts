// The right-hand side of a line: bounds, alphabets and any other conditions.

import { isDeepStrictEqual } from "node:util";
import { phrase } from "../words/phrase.ts";
import { readAlphabet } from "./alphabets.ts";
import { attach, bound } from "./bounds.ts";
import { isBoolean, MOST_DECIMALS } from "./decimals.ts";
import { constant, fieldsIn, isBare, operation } from "./evaluate.ts";
import { ExpressionReader } from "./expression.ts";
import type { OpenBlock } from "./fields.ts";
import { beginsRule, RuleReader } from "./rules.ts";
import type { Expression, Field, Relation } from "./spec.ts";
import type { SpecLine, Token } from "./tokens.ts";

const says = phrase.specError;

const RELATIONS = ["<=", "<", ">=", ">", "!=", "="] as const;
const RISING: readonly Relation[] = ["<", "<=", "="];
const FALLING: readonly Relation[] = [">", ">=", "="];

/** Such as `1 <= l <= r <= n`. Each of its terms is a list, as in `1 <= n, m <= 100`. */
interface Chain {
  readonly terms: Expression[][];
  readonly relations: Relation[];
  readonly first: Token;
  /** As the user wrote it. */
  text: string;
}

/** Whether the comma between two chains only joins names, as in `1 <= n, m <= 100` and `a, b >= 0`, but not `l <= r, x <= 9`. */
function commaJoinsNames({ terms }: Chain, next: Chain): boolean {
  const isName = (term: Expression): boolean => isBare(term) || (term.kind === "operation" && term.operator === "abs");
  const lines = terms[terms.length - 1].flatMap(fieldsIn).map(({ line }) => line);
  const isOpen =
    terms.length === 1 ||
    (terms.length === 2 && !terms[0].some((term) => isBare(term) && lines.includes(term.field.line)));
  return isOpen && terms[terms.length - 1].every(isName) && next.terms[0].every(isName);
}

function testOf({ terms, relations }: Chain): Expression {
  const tests = relations.flatMap((relation, at) =>
    terms[at].flatMap((left) => terms[at + 1].map((right) => operation(relation, left, right))),
  );
  return tests.length === 0 ? terms[0][0] : tests.reduce((all, test) => operation("and", all, test));
}

/** Recognises `a[i-1] <= a[i]` and the like as an order, so that the list can be generated as a whole. */
function orderIn(test: Expression): { field: Field; direction: { isRising: boolean; isStrict: boolean } } | undefined {
  if (test.kind !== "operation" || !/^[<>]/.test(test.operator)) return undefined;
  const own = test.operands.find(isBare);
  const before = own && { ...own, indexes: [operation("-", { kind: "index", dimension: 0 }, constant(1))] };
  const at = test.operands.findIndex(
    (term) => term.kind === "value" && term.field === own?.field && isDeepStrictEqual(term.indexes, before?.indexes),
  );
  return own && at >= 0
    ? {
        field: own.field,
        direction: { isRising: test.operator.startsWith("<") === (at === 0), isStrict: test.operator.length === 1 },
      }
    : undefined;
}

export class ConditionReader extends ExpressionReader {
  /** Conditions are attached at the end of the line, once it is known which values are real numbers. */
  private readonly pending: (() => void)[] = [];

  constructor(
    line: SpecLine,
    private readonly block: OpenBlock,
  ) {
    super(line, block.names);
  }

  /** Reads the rest of the line, and gives each condition to the last field that it names. */
  readAll(): void {
    const { line, block, pending } = this;
    /** The chains that "and" has joined since the last comma. */
    let joined: Chain[] = [];
    let isInBrackets = false;
    const close = (): void => {
      for (const chain of joined.splice(0)) pending.push(() => this.attachChain(chain));
    };
    for (let joint: string | undefined = ";"; joint && !line.isOver; joint = line.take(",", ";", "and")) {
      // Statements often put their bounds in brackets.
      if (!isInBrackets && joint !== "and" && /^[,;]?$/.test(line.afterBrackets().text))
        isInBrackets = line.take("(") !== undefined;
      const isRule = beginsRule(line, block, this.names);
      const [open, next] = [joined.at(-1), isRule || /^ (?:in|with) /.test(line.outline) ? undefined : this.chain()];
      if (next && open && joint === "," && commaJoinsNames(open, next)) {
        open.terms[open.terms.length - 1].push(...next.terms[0]);
        open.terms.push(...next.terms.slice(1));
        open.relations.push(...next.relations);
        open.text = line.since(open.first);
      } else if (line.peek().text !== "with" || next) {
        if (joint !== "and" || !next) close();
        if (next) joined.push(next);
      }
      if (isRule) {
        for (const attachLater of pending.splice(0)) attachLater();
        new RuleReader(line, block).read();
      } else if (line.take("in")) this.readAlphabet(joined.pop());
      else if (line.take("with")) this.readDecimals(joined.at(-1));
      else if (line.peek().text === "or" && joined.length > 0) {
        const test = this.alternatives(joined.map(testOf).reduce((all, one) => operation("and", all, one)));
        const [{ first }, text] = [joined[0], line.since(joined[0].first)];
        pending.push(() => attach(test, line, first, text));
        joined = [];
      }
      isInBrackets &&= !line.take(")");
    }
    if (isInBrackets) line.expect(")");
    if (!line.isOver) line.expected(joined.at(-1)?.relations.length === 0 ? says.relation : says.commaOrEnd);
    close();
    for (const attachLater of pending) attachLater();
  }

  protected override bracketed(): Expression {
    return this.alternatives(this.both());
  }

  private both(): Expression {
    let test = testOf(this.chain());
    while (this.line.take("and")) test = operation("and", test, testOf(this.chain()));
    return test;
  }

  private alternatives(first: Expression): Expression {
    let test = first;
    while (this.line.take("or")) test = operation("or", test, this.both());
    return test;
  }

  private chain(): Chain {
    const { line } = this;
    const chain: Chain = { first: line.peek(), terms: [[this.sum()]], relations: [], text: "" };
    for (let relation = line.take(...RELATIONS); relation; relation = line.take(...RELATIONS)) {
      chain.relations.push(relation);
      chain.terms.push([this.sum()]);
    }
    return { ...chain, text: line.since(chain.first) };
  }

  /** With no name before it, `in` applies to the last field. */
  private readAlphabet(subjects: Chain | undefined): void {
    const { line, names } = this;
    const terms = subjects?.terms.flat();
    if (subjects && (subjects.relations.length > 0 || !terms?.every(isBare)))
      line.expected(says.nameBeforeIn, subjects.first);
    readAlphabet(terms?.flatMap(fieldsIn) ?? [...names.values()].slice(-1), line, subjects?.first ?? line.peek(-1));
  }

  /** `with 2 decimals` applies to the names that the chain bounds, and not to names in the bounds themselves. */
  private readDecimals(chain: Chain | undefined): void {
    const { line } = this;
    const [digits, terms = []] = [line.next(), chain?.terms];
    if (!/^[1-9]\d*$/.test(digits.text) || Number(digits.text) > MOST_DECIMALS)
      line.expected((found) => says.decimalCount(MOST_DECIMALS, found), digits);
    if (!line.take("decimal")) line.expect("decimals");
    const fields = (terms.length > 2 ? terms.slice(1, -1) : terms.slice(0, 1)).flat().flatMap(fieldsIn);
    if (fields.length === 0 || fields.some((field) => field.conditions.length > 0))
      line.fail(says.misplacedDecimals, digits.start);
    for (const field of fields) field.decimals = Number(digits.text);
  }

  private attachChain(chain: Chain): void {
    const { terms, relations, first, text } = chain;
    const [[only]] = terms;
    if (relations.length === 0 && !isBoolean(only))
      this.line.fail(only.kind === "constant" ? says.strayNumber : says.noComparison, first.start);
    const whole = terms
      .flat()
      .flatMap((term) =>
        isBare(term) || (term.kind === "operation" && term.operator === "abs") ? fieldsIn(term) : [],
      );
    if (
      terms.flat().some((term) => term.kind === "constant" && term.decimals) &&
      whole.length > 0 &&
      whole.every(({ decimals }) => !decimals)
    )
      this.line.fail(says.noDecimals(whole[0].name), first.start);
    // Every two terms are compared, so that `1 <= l < r <= n` bounds l by n - 1 before there is an r.
    for (let from = 0; from < terms.length; from++) {
      for (let to = from + 1; to < terms.length; to++) {
        const between = relations.slice(from, to);
        const gap = between.filter((relation) => relation === "<" || relation === ">").length;
        for (const left of terms[from]) {
          for (const right of terms[to]) {
            if (to === from + 1) this.attachUnlessConstant(operation(relations[from], left, right), first, text);
            if (between.every((relation) => RISING.includes(relation))) bound(left, right, gap);
            if (between.every((relation) => FALLING.includes(relation))) bound(right, left, gap);
          }
        }
      }
    }
    if (relations.length === 0 || fieldsIn(testOf(chain)).length === 0) attach(testOf(chain), this.line, first, text);
  }

  private attachUnlessConstant(test: Expression, first: Token, text: string): void {
    const order = orderIn(test);
    order?.field.rules.push({ kind: "order", ...order.direction, depth: order.field.depth, text });
    if (test.kind !== "constant" || test.value === 0) attach(test, this.line, first, text);
  }
}
