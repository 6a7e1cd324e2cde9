// Reading the conditions on a whole list or repeat: distinct, sorted, sums, counts, trees and graphs.

import { type Phrase, phrase } from "../words/phrase.ts";
import { attachAtMost, bound, comesBefore, ownerOf } from "./bounds.ts";
import { inUnits, scaled } from "./decimals.ts";
import { constant, emptyScope, evaluate, fieldsIn, named, operation } from "./evaluate.ts";
import type { Names } from "./expression.ts";
import { ExpressionReader } from "./expression.ts";
import type { Dimension, Expression, Field, Graph, Repeat, Rule, Sum, Total } from "./spec.ts";
import type { SpecLine, Token } from "./tokens.ts";

const says = phrase.specError;

/** Where a field was declared. */
export interface Declaration {
  readonly line: SpecLine;
  readonly token: Token;
  /** The names that are visible in the field's block. */
  readonly names: Names;
  /** The innermost repeat around the field, and the depth of the block that holds that repeat. */
  readonly enclosing?: Pick<Repeat, "count"> & { readonly depth: number };
}

/** What a line's rules need to know of the lines before it. */
export interface RuleContext {
  /** The depth of the line's block. It is -1 for the lines after the repeat over cases. */
  readonly depth: number;
  readonly declarations: ReadonlyMap<Field, Declaration>;
  /** The bounds on sums over the cases, if a run has many. */
  readonly totals?: Total[];
}

const ORDERS = {
  sorted: { isRising: true, isStrict: false },
  increasing: { isRising: true, isStrict: true },
  descending: { isRising: false, isStrict: false },
  decreasing: { isRising: false, isStrict: true },
};
const GRAPH_ADJECTIVES = ["simple", "connected", "directed", "undirected", "acyclic", "weighted"] as const;
const OPENING = new RegExp(
  `^ (?:(?:an? )?(?:(?:${GRAPH_ADJECTIVES.join("|")}) )*(?:tree|graph|permutation)|distinct|(?:strictly |non - )?(?:${Object.keys(ORDERS).join("|")})|exactly|at least|at most) `,
);

/** Whether the next words of a line begin a rule. `sum` may be the name of a value too. */
export function beginsRule(line: SpecLine, { declarations }: RuleContext, names: Names): boolean {
  const [first, second] = [line.peek(), line.peek(1)];
  if (first.text !== "sum") return first.kind === "name" && OPENING.test(line.outline);
  return (
    !names.has("sum") &&
    (/^(?:[(|]|of)$/.test(second.text) || [...declarations.keys()].some(({ name }) => name === second.text))
  );
}

export class RuleReader {
  private readonly first: Token;
  /** The latest field of each name, even if its repeat has ended. */
  private readonly names: Names;
  /** The values of the latest line that has any. */
  private readonly latest: Field[];

  constructor(
    private readonly line: SpecLine,
    private readonly context: RuleContext,
  ) {
    const fields = [...context.declarations.keys()];
    this.first = line.peek();
    this.names = new Map(fields.map((field) => [field.name, field]));
    this.latest = fields.filter(({ line: number, implied }) => number === fields.at(-1)?.line && !implied);
    if (this.latest.length === 0) line.fail(says.ruleWithoutValues);
  }

  read(): void {
    const { line } = this;
    const prefix = line.take("a", "an", "strictly", "non");
    const isNegated = prefix === "non" && line.take("-") !== undefined;
    const order = line.take(...(Object.keys(ORDERS) as (keyof typeof ORDERS)[]));
    const direction = order && {
      isRising: ORDERS[order].isRising !== isNegated,
      isStrict: prefix === "strictly" || (ORDERS[order].isStrict && !isNegated),
    };
    if (direction)
      for (const field of this.subjects(this.latest.slice(-1))) this.addRule(field, { kind: "order", ...direction });
    else if (line.take("distinct")) this.distinct();
    else if (line.take("permutation")) this.permutation();
    else if (line.take("sum")) this.sum();
    else if (line.peek().text === "exactly" || line.peek().text === "at") this.count();
    else this.graph();
  }

  /** Reads the names that follow a rule, as in `sorted a`. */
  private subjects(otherwise: Field[]): Field[] {
    const { line, names } = this;
    const given: Field[] = [];
    while (line.peek().kind === "name" && names.has(line.peek().text)) given.push(names.get(line.next().text) as Field);
    return given.length > 0 ? given : otherwise;
  }

  /**
   * The depth of the block that holds the field's list, or else its repeat. It is -1 if a case has the field only once.
   */
  private depthOf(field: Field): number {
    return field.dimensions.length > 0 ? field.depth : (this.context.declarations.get(field)?.enclosing?.depth ?? -1);
  }

  private addRule<Kind extends object>(field: Field, kind: Kind, depth = this.depthOf(field)): Rule {
    if (depth < 0) this.fail(says.ruleOnSingleValue(field.name));
    const rule = { ...kind, depth, text: this.line.since(this.first) } as unknown as Rule;
    field.rules.push(rule);
    return rule;
  }

  private distinct(): void {
    const isWord = (field: Field): boolean =>
      this.names.has(`|${field.name}|`) && this.context.declarations.get(field)?.enclosing !== undefined;
    const isSingle = (field: Field): boolean => field.dimensions.length === 0 || isWord(field);
    const given = this.subjects(this.latest.every(isSingle) ? this.latest : this.latest.slice(-1));
    const fields = given.filter(isSingle).sort((a, b) => (comesBefore(a, b) ? -1 : 1));
    for (const list of given.filter((field) => !isSingle(field)))
      this.addRule(list, { kind: "distinct", fields: [list] });
    const last = fields.at(-1);
    if (fields.some(({ line }) => line !== last?.line)) this.fail(says.distinctAcrossLines);
    if (last)
      this.addRule(last, { kind: "distinct", fields }, this.context.declarations.get(last)?.enclosing?.depth ?? -1);
  }

  private permutation(): void {
    const [field] = this.subjects(this.latest.slice(-1));
    const range = this.range("of", field);
    this.within(field, range);
    this.addRule(field, { kind: "distinct", fields: [field] });
  }

  private count(): void {
    const { line } = this;
    const quantifier = line.take("exactly") ?? (line.take("at") && line.take("least", "most"));
    const field = this.latest[this.latest.length - 1];
    const times = line.take("one") ? constant(1) : this.knownValue(field);
    const counted = this.knownValue(field);
    const isText = counted.kind === "constant" && counted.isText === true;
    if (isText && counted.kind === "constant" && !field.alphabet?.includes(line.peek(-1).text))
      line.expected((found) => says.countedCharacter(field.name, found), line.peek(-1));
    if (!isText && field.alphabet) line.expected(says.quotedCharacter, line.peek(-1));
    const term = scaled(operation("=", named(field), counted)).units;
    const [least, most] = [quantifier === "most" ? undefined : times, quantifier === "least" ? undefined : times];
    this.addUp(field, { kind: "sum", term, least, most, counted: inUnits(counted, field.decimals ?? 0, false) });
  }

  private sum(): void {
    const { line, names } = this;
    if (!names.has("of")) line.take("of");
    const term = new ExpressionReader(line, names).sum();
    const field = ownerOf(term, line, this.first);
    const { names: known } = this.context.declarations.get(field) as Declaration;
    if (fieldsIn(term).some((other) => known.get(other.name) !== other)) this.fail(says.sumAcrossBlocks);
    const relation = line.take("<=", "<", "=", ">=", ">") ?? line.expected(says.sumRelation);
    const [{ units, decimals }, limit, gap] = [
      scaled(term),
      this.knownValue(field),
      relation === "<" || relation === ">" ? 1 : 0,
    ];
    const least = relation.includes("<")
      ? undefined
      : operation("+", inUnits(limit, decimals, gap === 0), constant(gap));
    const most = relation.includes(">") ? undefined : operation("-", inUnits(limit, decimals, gap > 0), constant(gap));
    this.addUp(field, { kind: "sum", term: units, least, most });
  }

  private addUp(field: Field, sum: Sum): void {
    const { line, first, context } = this;
    const [depth, text] = [Math.min(context.depth, this.depthOf(field)), line.since(first)];
    if (
      [sum.least ?? [], sum.most ?? []]
        .flat()
        .flatMap(fieldsIn)
        .some((other) => other.depth > depth)
    )
      this.fail(says.varyingSumBound);
    if (depth >= 0) return void this.addRule(field, sum, depth);
    if (!context.totals) this.fail(says.sumOfSingleValue(field.name));
    if (sum.least || !sum.most) this.fail(says.lowerBoundOverCases);
    // What bounds the sum bounds each case too.
    const isOnce = this.depthOf(field) < 0;
    if (isOnce) attachAtMost(sum.term, sum.most, line, first, text);
    context.totals.push({
      term: isOnce ? sum.term : this.addRule(field, sum, 0),
      most: evaluate(sum.most, emptyScope()) ?? 0,
      text,
    });
  }

  private graph(): void {
    const { line, latest } = this;
    const adjectives = new Set<string>();
    for (let word = line.take(...GRAPH_ADJECTIVES); word; word = line.take(...GRAPH_ADJECTIVES)) adjectives.add(word);
    const isTree = line.next().text === "tree";
    const ends = this.subjects(latest[0].dimensions.length > 0 ? latest.slice(0, 1) : latest.slice(0, 2));
    const [from, to] = ends.length > 1 ? ends : [undefined, ends[0]];
    const isEdge =
      from &&
      ends.length === 2 &&
      from.line === to.line &&
      from.slot < to.slot &&
      ends.every(({ dimensions }) => dimensions.length === 0);
    if (!isEdge && !(isTree && !from && to.dimensions.length === 1)) this.fail(says.edgeEnds);
    const vertices = this.range("on", ends[0]);
    // A parent outside the range, such as 0, marks the root.
    if (from || to.lower.length === 0) for (const end of ends) this.within(end, vertices);
    const [isSimple, isConnected, isAcyclic] = ["simple", "connected", "acyclic"].map(
      (word) => isTree || adjectives.has(word),
    );
    const graph: Graph = {
      kind: "graph",
      from,
      vertices,
      isSimple,
      isConnected,
      isAcyclic,
      isDirected: !isTree && adjectives.has("directed"),
    };
    this.addRule(to, graph);
    const count = from && this.context.declarations.get(to)?.enclosing?.count;
    if (count) boundEdges(count, graph);
  }

  private range(word: string, field: Field): Dimension {
    this.line.expect(word);
    const first = this.knownValue(field);
    this.line.expect("..");
    return { first, last: this.knownValue(field) };
  }

  private within(field: Field, { first, last }: Dimension): void {
    const text = this.line.since(this.first);
    attachAtMost(first, named(field), this.line, this.first, text);
    attachAtMost(named(field), last, this.line, this.first, text);
  }

  /** Reads an expression whose value is known before the field's group begins. */
  private knownValue(field: Field): Expression {
    const { start } = this.line.peek();
    const { names } = this.context.declarations.get(field) as Declaration;
    const value = new ExpressionReader(this.line, names).sum();
    const isUnknown = (other: Field): boolean =>
      !comesBefore(other, field) || other.dimensions.length > 0 || other.depth > this.depthOf(field);
    return fieldsIn(value).some(isUnknown) ? this.line.fail(says.knownTooLate(field.name), start) : value;
  }

  private fail(cause: Phrase): never {
    return this.line.fail(cause, this.first.start);
  }
}

/** Statements seldom say that a connected graph needs n - 1 edges, or that a simple one has room for only so many. */
function boundEdges(count: Expression, { vertices, isSimple, isConnected, isDirected, isAcyclic }: Graph): void {
  if (count.kind !== "value") return;
  const inTree = operation("-", vertices.last, vertices.first);
  const pairs = operation("*", inTree, operation("+", inTree, constant(1)));
  const most =
    isAcyclic && !isDirected
      ? inTree
      : isSimple && (isDirected && !isAcyclic ? pairs : operation("/", pairs, constant(2)));
  if (isConnected) bound(inTree, count, 0);
  if (most) bound(count, most, 0);
}
