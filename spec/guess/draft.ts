// A spec that is being guessed. It accepts a condition only if all the samples satisfy it.

import { UserError } from "../../text/user-error.ts";
import { parseSpec } from "../parse.ts";
import { readCases } from "../read.ts";
import { fieldsOf } from "../roles.ts";
import { charactersIn, fromSamples } from "./samples.ts";
import type { Row, Value } from "./values.ts";
import { hasOwnLength, measureOf } from "./values.ts";

/** Stands for a bound that is not known yet. */
const NO_BOUND = "10^5000";
const INDENT = "  ";
const NAMES_WIDTH = 17;

/** What the statement says of one value. */
interface Known {
  /** What follows its `in`. */
  alphabet?: string;
  decimals?: number;
  /** An upper bound that follows from another condition, such as one on a sum. */
  cap?: string;
  /** Its lower bound, unless a condition gives one. */
  least?: number;
  /** Whether it may be negative. With no lower bound, it then goes as far below zero as above. */
  isSigned?: boolean;
}

function declarationOf({ name, length, first, row }: Value): string {
  const last = first === 1 ? length : first === 0 ? `${length}-1` : `${length}+1`;
  const range = `[${first}..${last?.replace(/\+1-1$|-1\+1$/, "")}]`;
  return length === undefined ? name : `${name}${row.isGrid ? `[1..${row.rounds}]` : ""}${range}`;
}

/** Joins conditions. After one that ends in a name, a comma would merge it with the next, so a semicolon is used. */
function listed(conditions: readonly string[]): string {
  const isOpen = (text: string): boolean => /^[^<>=]+[<>]=? [^<>=]*[^\d<>=]$/.test(text);
  return conditions.map((text, at) => (at === 0 ? text : `${isOpen(conditions[at - 1]) ? ";" : ","} ${text}`)).join("");
}

export class Draft {
  readonly values: readonly Value[];
  private readonly conditions = new Map<Row | undefined, string[]>();
  private readonly known = new Map<Value, Known>();

  constructor(
    readonly rows: readonly Row[],
    private readonly samples: readonly string[],
  ) {
    this.values = rows.flatMap(({ values }) => values);
  }

  get hasCases(): boolean {
    return this.rows.some(({ opening }) => /^repeat (?:until|\S+ cases)/.test(opening));
  }

  /** The name of the counter of the repeat around a row. The repeat is given a counter if it has none. */
  roundOf(row: Row): string | undefined {
    const repeat = this.rows
      .slice(0, this.rows.indexOf(row))
      .findLast(({ indent, opening }) => indent < row.indent && opening !== "one of");
    const free = [..."rpz"].find((letter) => this.values.every(({ name }) => name !== letter));
    if (repeat?.opening === `repeat ${row.rounds}` && free) repeat.opening = `repeat ${free} in 1..${row.rounds}`;
    return /^repeat (\w+) in /.exec(repeat?.opening ?? "")?.[1];
  }

  about(value: Value): Known {
    return this.known.get(value) ?? (this.known.set(value, {}).get(value) as Known);
  }

  conditionsOf(row: Row | undefined): readonly string[] {
    return this.conditions.get(row) ?? [];
  }

  /** Adds the first of these conditions that the samples satisfy. With no row, it goes below the cases. */
  add(row: Row | undefined, ...choices: readonly string[]): boolean {
    const before = this.conditionsOf(row);
    for (const condition of choices) {
      if (before.some((earlier) => ` ${earlier} `.includes(` ${condition} `))) return true;
      this.conditions.set(row, [...before, condition]);
      if (this.readsSamples()) return true;
    }
    this.conditions.set(row, [...before]);
    return false;
  }

  setAlphabet(value: Value, alphabet: string): boolean {
    const known = this.about(value);
    const before = known.alphabet;
    known.alphabet = alphabet;
    if (this.readsSamples()) return true;
    known.alphabet = before;
    return false;
  }

  setDecimals(values: readonly Value[], decimals: number): boolean {
    for (const value of values) this.about(value).decimals = decimals;
    if (decimals >= 0 && this.readsSamples()) return true;
    for (const value of values) this.about(value).decimals = undefined;
    return false;
  }

  readsSamples(text: string = this.unbounded()): boolean {
    try {
      const spec = parseSpec(text, "");
      for (const sample of this.samples) readCases(spec, sample, "");
      return true;
    } catch (error) {
      if (error instanceof UserError) return false;
      throw error;
    }
  }

  /** Whether a value has a lower and an upper bound so far. */
  boundsOf(value: Value): [hasLower: boolean, hasUpper: boolean] {
    const { body, framing } = parseSpec(this.unbounded(), "");
    const [line, own] = [this.rows.indexOf(value.row) + 1, hasOwnLength(value)];
    const field = [...(framing.kind === "count" ? [framing.count] : []), ...fieldsOf(body)].find(
      (one) => one.line === line && one.name === (own ? `|${value.name}|` : value.name),
    );
    const hasUpper = (field?.upper.length ?? 0) > 1;
    // `unbounded` adds one bound of each kind, and a word's length has a lower bound of 1 besides.
    return [
      (field?.lower.length ?? 0) > (own ? 2 : 1) || (own && (hasUpper || this.about(value).cap !== undefined)),
      hasUpper,
    ];
  }

  /** The spec so far, with a placeholder for each bound and alphabet, so that it parses. */
  private unbounded(): string {
    return this.textWith((row) => [
      ...row.values.flatMap((value) => {
        const [{ alphabet, decimals }, measure] = [this.about(value), measureOf(value)];
        const digits = decimals ?? fromSamples(value, "wide", []).decimals;
        const own = alphabet ?? (value.isText ? charactersIn(value) : undefined);
        const bounds = `${value.isCount ? 0 : `-${NO_BOUND}`} <= ${measure} <= ${NO_BOUND}${digits > 0 ? ` with ${digits} decimals` : ""}`;
        return [...(own ? [`${value.name} in ${own}`] : []), ...(measure && !own?.startsWith("{") ? [bounds] : [])];
      }),
      ...this.conditionsOf(row),
    ]);
  }

  textWith(conditionsOf: (row: Row) => readonly string[]): string {
    const lines = this.rows.map((row) => {
      const names = INDENT.repeat(row.indent) + [row.opening, ...row.values.map(declarationOf)].join(" ").trim();
      return `${names.padEnd(NAMES_WIDTH)}  ${listed(conditionsOf(row))}`.trimEnd();
    });
    return `${[...lines, ...this.conditionsOf(undefined)].join("\n")}\n`;
  }
}
