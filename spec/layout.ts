// The lines of a spec that describe the input, as blocks: the cases, repeats and "one of".

import { phrase } from "../words/phrase.ts";
import { readWord } from "./alphabets.ts";
import { errorIn } from "./bounds.ts";
import { ConditionReader } from "./conditions.ts";
import { codeOf, constant, emptyScope, evaluate, named, operation } from "./evaluate.ts";
import type { OpenBlock } from "./fields.ts";
import { constrainSpaces, declare, declareWord, readFields, readLength } from "./fields.ts";
import { subtract } from "./int.ts";
import type { Declaration } from "./rules.ts";
import { beginsRule } from "./rules.ts";
import type { Block, Expression, Field, Framing, Layout, Total } from "./spec.ts";
import type { SpecLine } from "./tokens.ts";

const says = phrase.specError;

const MOST_DEPTH = 8;

/** The words of a closing line, or none for "end". Conditions may follow them. */
function readClosing(line: SpecLine): string[] {
  const words: string[] = [];
  if (line.take("end")) return words;
  while (/^ (?:(?:- )?\d+|") (?![<>=])/.test(line.outline)) words.push(readWord(line));
  return words.length > 0 ? words : line.expected(says.closingLine);
}

class LayoutReader {
  private at = 0;
  private framing: Framing = { kind: "single" };
  private readonly totals: Total[] = [];
  private readonly declarations = new Map<Field, Declaration>();

  constructor(private readonly lines: readonly SpecLine[]) {}

  read(): Layout {
    const { lines } = this;
    const body = this.cases() ?? this.readBlock(this.openBlock(0));
    for (; this.at < lines.length; this.at++) {
      const [line, below] = [lines[this.at], this.openBlock(-1)];
      if (line.indent < lines[0].indent) line.fail(says.indentOfFirst);
      if (this.boundsCases(line)) continue;
      if (line.peek().text !== "sum") line.fail(says.afterCases);
      if (!beginsRule(line, below, below.names)) line.expected(says.summedName, line.peek(1));
      new ConditionReader(line, below).readAll();
    }
    for (const [field, place] of this.declarations) {
      constrainSpaces(field, place);
      const error = errorIn(field);
      if (error) place.line.fail(error, place.token.start);
    }
    return { framing: this.framing, body, totals: this.totals };
  }

  private openBlock(depth: number, outer?: OpenBlock, enclosing = outer?.enclosing): OpenBlock {
    const totals = this.framing.kind === "single" ? undefined : this.totals;
    return { depth, parts: [], names: new Map(outer?.names), declarations: this.declarations, totals, enclosing };
  }

  /** The body of the loop over cases, if the spec begins with one. */
  private cases(): Block | undefined {
    const [first, second] = this.lines;
    if (first.outline.startsWith(" repeat until ")) {
      first.next();
      first.next();
      const words = readClosing(first);
      this.framing = words.length === 0 ? { kind: "end-of-file" } : { kind: "sentinel", words };
      return this.bodyOf(first, this.openBlock(0));
    }
    const { text: name } = first.peek();
    const isCounted =
      second?.peek().text === "repeat" && second.peek(1).text === name && second.indent === first.indent;
    const isMarked = second?.peek(2).text === "cases";
    if (
      !isCounted ||
      !(isMarked || (/^t$/i.test(name) && /^:?$/.test(second.peek(2).text) && this.holdsAll(second, name)))
    )
      return undefined;
    const [count, ...others] = this.values(first, this.openBlock(0));
    if (!count || others.length > 0 || count.dimensions.length > 0) first.fail(says.caseCountAlone, first.indent);
    const least = count.lower.map((bound) => evaluate(bound, emptyScope()) ?? 0);
    if (least.some((bound) => bound > 1) || count.conditions.length > count.lower.length + count.upper.length)
      first.fail(says.caseCountBounds(name), first.indent);
    for (const bound of count.upper)
      this.totals.push({ term: constant(1), most: evaluate(bound, emptyScope()) ?? 0, text: count.conditions[0].text });
    this.framing = { kind: "count", count };
    for (let words = isMarked ? 3 : 2; words > 0; words--) second.next();
    this.at++;
    return this.bodyOf(second, this.openBlock(0));
  }

  /** Whether the input has nothing after this repeat, and nothing in it depends on its count. */
  private holdsAll(repeat: SpecLine, count: string): boolean {
    return this.lines
      .slice(2)
      .every(
        (line) => (line.indent > repeat.indent && !line.mentions(count)) || /^(?:sum|cases)$/.test(line.peek().text),
      );
  }

  /** Checks that `head` has been read to its end, and moves to the first indented line below it. */
  private enter(head: SpecLine, depth: number): void {
    head.take(":");
    if (!head.isOver) head.expected(says.endOfLine);
    const below = this.lines[++this.at];
    if (!below || below.indent <= head.indent) head.fail(says.noBody);
    if (depth > MOST_DEPTH) head.fail(says.repeatsTooDeep(MOST_DEPTH), head.indent);
  }

  private bodyOf(repeat: SpecLine, block: OpenBlock): Block {
    this.enter(repeat, block.depth);
    const body = this.readBlock(block);
    if (body.every((part) => part.kind === "field" && part.implied)) repeat.fail(says.noValuesInBody);
    return body;
  }

  private readBlock(block: OpenBlock): Block {
    const { lines } = this;
    const [{ indent }, above] = [lines[this.at], lines[this.at - 1]];
    for (let line = lines[this.at]; line && line.indent > (above?.indent ?? -1); line = lines[this.at]) {
      const before = block.parts.length;
      if (line.take("repeat")) this.repeat(line, block);
      else if (line.outline.startsWith(" one of ")) this.oneOf(line, block);
      else {
        if (block.names.has("cases") || !this.boundsCases(line)) this.values(line, block);
        this.at++;
      }
      // Only a line that continues the conditions above it may have another indentation.
      if (line.indent !== indent && block.parts.length > before) line.fail(says.indentOfBlock, line.text.search(/\S/));
    }
    return block.parts;
  }

  private values(line: SpecLine, block: OpenBlock, first?: Field): Field[] {
    const fields = readFields(block, line, this.lines.slice(this.at + 1), first);
    if (!line.isOver) new ConditionReader(line, block).readAll();
    return fields;
  }

  private repeat(line: SpecLine, block: OpenBlock): void {
    const { depth, names, parts } = block;
    if (line.peek().text === "until") line.fail(says.innerUntil);
    const isNamed = line.peek().kind === "name" && !names.has(line.peek().text);
    if (isNamed && line.peek(1).text === "until") {
      this.repeatUntil(line, block);
      return;
    }
    const counter = isNamed && line.peek(1).text === "in" ? [line.next(), line.next()][0] : undefined;
    const first = readLength(line, names);
    if (line.peek().text === "cases") line.fail(says.innerCases);
    if (counter) line.expect("..");
    const last = counter && readLength(line, names);
    const count = last ? operation("+", operation("-", last, first), constant(1)) : first;
    const inner = this.openBlock(depth + 1, block, { count, depth });
    if (counter && last) declare(inner, line, counter, { implied: { kind: "round" }, lower: [first], upper: [last] });
    parts.push({ kind: "repeat", count, body: this.bodyOf(line, inner) });
  }

  private repeatUntil(line: SpecLine, block: OpenBlock): void {
    const [token] = [line.next(), line.next()];
    const closing = readClosing(line);
    const count = named(declare(block, line, token, { implied: { kind: "lines", closing } }));
    line.take(",");
    if (!line.isOver) new ConditionReader(line, block).readAll();
    const body = this.bodyOf(line, this.openBlock(block.depth + 1, block, { count, depth: block.depth }));
    const lines = body.filter((part) => part.kind === "field" && (part.endsLine || part.implied?.kind === "sort"));
    const hasBranches = lines.some((part) => part.kind === "field" && part.implied);
    if (lines.length !== 1 || body.some((part) => (part.kind === "repeat" ? !hasBranches : part.dimensions.length > 1)))
      line.fail(says.oneLineOnly, token.start);
    block.parts.push({ kind: "repeat", count, body, closing: closing.length > 0 ? closing : undefined });
    for (const [at, word] of closing.entries()) declareWord(block, line, word).endsLine = at === closing.length - 1;
  }

  private oneOf(head: SpecLine, block: OpenBlock): void {
    const { lines } = this;
    const words: string[] = [];
    const selector = declare(block, head, head.next(), {
      name: '"one of"',
      implied: { kind: "sort" },
      alphabet: words,
    });
    head.next();
    this.enter(head, block.depth + 1);
    for (const { indent } = lines[this.at]; lines[this.at]?.indent > head.indent; ) {
      const [line, inner] = [lines[this.at], this.openBlock(block.depth + 1, block)];
      const [token, word] = [line.peek(), readWord(line)];
      if (line.indent !== indent) line.fail(says.indentOfBlock, token.start);
      if (words.includes(word)) line.expected(says.uniqueKeyword, token);
      words.push(word);
      this.values(line, inner, declareWord(inner, line, word));
      while (lines[++this.at]?.indent > indent) new ConditionReader(lines[this.at], inner).readAll();
      const isThis: Expression = operation("=", named(selector), {
        kind: "constant",
        value: codeOf(word),
        isText: true,
      });
      block.parts.push({ kind: "repeat", count: isThis, body: inner.parts });
    }
  }

  /** Reads `cases <= 50`, if that is what the line is. */
  private boundsCases(line: SpecLine): boolean {
    const first = line.peek();
    if (!/^ cases <=? /.test(line.outline)) return false;
    if (this.framing.kind === "single") line.fail(says.singleCase);
    line.next();
    const gap = line.next().text === "<" ? 1 : 0;
    const most = subtract(evaluate(readLength(line, new Map()), emptyScope()) ?? 0, gap);
    if (!line.isOver) line.expected(says.endOfLine);
    this.totals.push({ term: constant(1), most, text: line.since(first) });
    return true;
  }
}

export function readLayout(lines: readonly SpecLine[]): Layout {
  return new LayoutReader(lines).read();
}
