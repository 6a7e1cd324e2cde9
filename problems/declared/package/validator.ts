// A spec as a validator in C++, for a judge that has no linkdiff. assets/package/spec-runtime.cpp has what it calls.

import { readPackageFile } from "../../../harness/package-files.ts";
import { codeOf, named } from "../../../spec/evaluate.ts";
import { hasSpaces } from "../../../spec/fields.ts";
import type { Int } from "../../../spec/int.ts";
import { fieldsOf } from "../../../spec/roles.ts";
import type { Block, Condition, Dimension, Expression, Field, Layout, Operator, Rule } from "../../../spec/spec.ts";

const FUNCTIONS: Partial<Record<Operator, string>> = {
  ...{ "^": "Power", and: "And", or: "Or" },
  ...{ min: "Min", max: "Max", gcd: "Gcd", abs: "Abs", prime: "Prime" },
};
const LONGEST_LITERAL = 18;

function quoted(text: string): string {
  const escaped = [...Buffer.from(text)].map((byte) => {
    const character = String.fromCharCode(byte);
    return /[ -~]/.test(character) && !/["\\?]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return `"${escaped.join("")}"`;
}

function literal(value: Int): string {
  return String(value).length > LONGEST_LITERAL ? `number("${value}")` : `Int(${value})`;
}

function braced(head: string, lines: readonly string[]): string[] {
  return [`${head} {`.trim(), ...lines.map((line) => `  ${line}`), "}"];
}

function required(truth: string, { text }: Pick<Condition, "text">): string {
  return `require(${truth}, ${quoted(text)});`;
}

class ValidatorWriter {
  private readonly names = new Map<Field | Rule, string>();
  private readonly fields: readonly Field[];

  constructor(private readonly layout: Layout) {
    this.fields = fieldsOf(layout.body);
  }

  input(): string[] {
    const { framing, body, totals } = this.layout;
    const sums = totals.flatMap((total, at) => {
      const term = "text" in total.term ? this.nameOf(total.term) : this.formula(total.term);
      return [`total${at} = total${at} + ${term};`, required(`total${at} <= ${literal(total.most)}`, total)];
    });
    const one = [...this.block(body, 0), ...sums];
    const start = totals.map((_, at) => `Int total${at} = 0;`);
    const some = 'if (place == 0) reject("there is no case");';
    switch (framing.kind) {
      case "single":
        return one;
      case "count": {
        const [count, name] = [this.field(framing.count), this.nameOf(framing.count)];
        return [
          ...start,
          ...count,
          required(`${name} > 0`, { text: "at least one case" }),
          ...this.repeated(name, 0, one),
        ];
      }
      case "end-of-file":
        return [...start, ...braced("while (place < input.size())", one), some];
      case "sentinel": {
        const cases = braced(`while (!lineBegins(place, ${quoted(framing.words.join(" "))}))`, one);
        return [...start, ...cases, some, `${"take(); ".repeat(framing.words.length)}endLine();`];
      }
    }
  }

  /** A C++ identifier. Its number keeps it apart from keywords and from another field of the same name. */
  private nameOf(part: Field | Rule): string {
    const word = part.kind === "field" ? part.name.replace(/[^A-Za-z]/g, "") || "value" : part.kind;
    const name = this.names.get(part) ?? `${word}_${this.names.size}`;
    this.names.set(part, name);
    return name;
  }

  private formula(expression: Expression): string {
    switch (expression.kind) {
      case "constant":
        return literal(expression.value);
      case "index":
        return "ij"[expression.dimension];
      case "value": {
        const { field, indexes } = expression;
        const places = field.dimensions.map((_, at) => (indexes[at] ? this.formula(indexes[at]) : "ij"[at]));
        return this.nameOf(field) + (places.length > 0 ? `.at(${["0", ...places].slice(-2).join(", ")})` : "");
      }
      case "operation": {
        const { operator } = expression;
        const [operands, call] = [expression.operands.map((one) => this.formula(one)), FUNCTIONS[operator]];
        return call
          ? `${call}(${operands.join(", ")})`
          : `(${operands.join(` ${operator === "=" ? "==" : operator} `)})`;
      }
    }
  }

  private lengthOf({ first, last }: Dimension): string {
    return `countOf(${this.formula(last)} - ${this.formula(first)} + 1)`;
  }

  private repeated(count: string, depth: number, lines: readonly string[]): string[] {
    const round = `round${depth}`;
    return braced(`for (long long ${round} = 0; ${round} < countOf(${count}); ${round}++)`, lines);
  }

  private block(block: Block, depth: number): string[] {
    const rules = fieldsOf(block).flatMap((field) => field.rules.filter((rule) => rule.depth === depth));
    const declarations = { order: "Int %;", sum: "Int % = 0;", distinct: "Distinct %;", graph: "Graph %;" };
    const parts = block.flatMap((part) =>
      part.kind === "field"
        ? this.field(part)
        : this.repeated(this.formula(part.count), depth + 1, this.block(part.body, depth + 1)),
    );
    return [
      ...rules.map((rule) => declarations[rule.kind].replace("%", this.nameOf(rule))),
      ...parts,
      ...rules.flatMap((rule) => this.finalChecks(rule)),
    ];
  }

  /** The C++ that reads the next value. An implied value is not in the input, so it is found by looking ahead. */
  private next(field: Field): string {
    const { implied, alphabet, decimals = 0, depth } = field;
    const coded = (word: string): string => `codeIn(${this.nameOf(field)}_in, ${word})`;
    switch (implied?.kind) {
      case "round":
        return `${this.formula(field.lower[0])} + round${depth}`;
      case "lines":
        return `linesBefore(${quoted(implied.closing.join(" "))})`;
      case "sort":
        return coded("peek()");
      case "length":
        return `charactersOf(peek(${hasSpaces(this.fields[this.fields.indexOf(field) + 1]) ? '"\\n"' : ""})).size()`;
      default:
        return alphabet ? coded(hasSpaces(field) ? 'take("\\n")' : "take()") : `readNumber(${decimals})`;
    }
  }

  private field(field: Field): string[] {
    const { alphabet, dimensions, endsLine, conditions, rules } = field;
    const name = this.nameOf(field);
    const entries = alphabet?.map((word) => `{${quoted(word)}, ${literal(codeOf(word))}}`);
    const declared = entries ? [`static const Alphabet ${name}_in = {${entries.join(", ")}};`] : [];
    const end = endsLine ? ["endLine();"] : [];
    // Words in a repeat are distinct as wholes, and not character by character.
    const whole = rules.filter(({ kind, depth }) => kind === "distinct" && depth < field.depth);
    const checks = [
      ...conditions.map((condition) => required(this.formula(condition.test), condition)),
      ...rules.filter((rule) => !whole.includes(rule)).flatMap((rule) => this.itemChecks(rule, field, false)),
    ];
    const last = whole.flatMap((rule) => this.itemChecks(rule, field, true));
    if (dimensions.length === 0)
      return [...declared, `const Int ${name} = ${this.next(field)};`, ...checks, ...last, ...end];

    const [rows, cols] = dimensions.length === 2 ? dimensions : [undefined, dimensions[0]];
    const shape = [
      rows ? this.formula(rows.first) : 0,
      this.formula(cols.first),
      rows ? this.lengthOf(rows) : 1,
      this.lengthOf(cols),
    ];
    const row = field.isSpelled
      ? `readCharacters(${name}, ${name}_in);`
      : `for (long long col = 0; col < ${name}.cols; col++) ${name}.items.push_back(${this.next(field)});`;
    const indexes = rows
      ? `const Int i = ${name}.firstRow + at / ${name}.cols, j = ${name}.firstCol + at % ${name}.cols;`
      : `const Int i = ${name}.firstCol + at;`;
    return [
      ...declared,
      `Table ${name} = {${shape.join(", ")}, {}};`,
      ...braced(`for (long long row = 0; row < ${name}.rows; row++)`, [row, ...end]),
      ...(checks.length > 0
        ? braced(`for (size_t at = 0; at < ${name}.items.size(); at++)`, [indexes, ...checks])
        : []),
      ...last,
    ];
  }

  /** The C++ that feeds a rule the current item, or with `isWhole` all the items of each field that it compares. */
  private itemChecks(rule: Rule, field: Field, isWhole: boolean): string[] {
    const [name, item] = [this.nameOf(rule), this.formula(named(field))];
    switch (rule.kind) {
      case "order":
        return [
          required(`${name} ${rule.isRising ? "<" : ">"}${rule.isStrict ? "" : "="} ${item}`, rule),
          `${name} = ${item};`,
        ];
      case "sum":
        return [`${name} = ${name} + ${this.formula(rule.term)};`];
      case "distinct": {
        const lists = rule.fields.map((one) =>
          isWhole && one.dimensions.length > 0 ? `${this.nameOf(one)}.items` : `{${this.formula(named(one))}}`,
        );
        return [required(`${name}.add(${lists.reduce((all, list) => `joined(${all}, ${list})`)})`, rule)];
      }
      case "graph": {
        const edge = `${name}.edges.push_back({${rule.from ? this.nameOf(rule.from) : "i"}.small, ${item}.small});`;
        const [first, last] = [rule.vertices.first, rule.vertices.last].map((end) => this.formula(end));
        // A parent outside the range marks the root.
        return [rule.from ? edge : `if (!isZero(And(${first} <= ${item}, ${item} <= ${last}))) ${edge}`];
      }
    }
  }

  /** The C++ for the checks that must wait until a rule has seen all its values. */
  private finalChecks(rule: Rule): string[] {
    const name = this.nameOf(rule);
    if (rule.kind === "graph") {
      const properties = [rule.isSimple, rule.isConnected, rule.isDirected, rule.isAcyclic];
      return [required(`${name}.is(${this.lengthOf(rule.vertices)}, ${properties.join(", ")})`, rule)];
    }
    if (rule.kind !== "sum") return [];
    const { least, most } = rule;
    return [least && `${name} >= ${this.formula(least)}`, most && `${name} <= ${this.formula(most)}`].flatMap(
      (truth) => (truth ? required(truth, rule) : []),
    );
  }
}

export function validatorOf(layout: Layout): string {
  const heading =
    "// Made by linkdiff from the problem's spec. It exits with 42 if its input keeps to that, and with 43 if not.\n";
  const reader = braced("void readInput()", new ValidatorWriter(layout).input());
  return `${heading}${readPackageFile("assets/package/spec-runtime.cpp")}${reader.join("\n")}\n`;
}
