// What a spec says, once it is parsed. docs/spec.md describes the language.
import type { Int } from "./int.ts";

export const SPEC_FORMAT = 1;
/** The file in a problem's folder that holds its spec. */
export const SPEC_NAME = "problem.linkdiff";

export type Relation = "<" | "<=" | "=" | "!=" | ">=" | ">";
export type FunctionName = "min" | "max" | "gcd" | "abs" | "prime";
export type Operator = Relation | FunctionName | "+" | "-" | "*" | "/" | "%" | "^" | "and" | "or";

/**
 * Every value is an integer: a boolean is 1 or 0, a text is its `codeOf`, and a real number counts units of its last
 * digit.
 */
export type Expression =
  | { readonly kind: "constant"; readonly value: Int; readonly isText?: boolean; readonly decimals?: number }
  /** With no indexes, a list stands for its current item. */
  | { readonly kind: "value"; readonly field: Field; readonly indexes: readonly Expression[] }
  /** `i` or `j`: the index of the current item, along the first or the second dimension. */
  | { readonly kind: "index"; readonly dimension: number }
  | { readonly kind: "operation"; readonly operator: Operator; readonly operands: readonly Expression[] };

export interface Condition {
  readonly test: Expression;
  /** As the user wrote it. */
  readonly text: string;
}

/** The first and the last index. */
export interface Dimension {
  readonly first: Expression;
  readonly last: Expression;
}

/** A value that is not written in the input. With these, other code needs to know only counted lists and repeats. */
export type Implied =
  /** The length of the word that follows. */
  | { readonly kind: "length" }
  /** How many lines come before the closing line, or before the end of the input if `closing` is empty. */
  | { readonly kind: "lines"; readonly closing: readonly string[] }
  /** Which branch of a "one of" follows. Each branch is a repeat of one round or none. */
  | { readonly kind: "sort" }
  /** The number of the round, which starts at its lower bound. */
  | { readonly kind: "round" };

export interface Graph {
  readonly kind: "graph";
  /** The field of each edge's first end. A list of parents has none: the item's index is that end. */
  readonly from?: Field;
  readonly vertices: Dimension;
  readonly isSimple: boolean;
  readonly isConnected: boolean;
  readonly isDirected: boolean;
  readonly isAcyclic: boolean;
}

export interface Sum {
  readonly kind: "sum";
  readonly term: Expression;
  readonly least?: Expression;
  readonly most?: Expression;
  /** Set for a count such as `exactly one "S"`. The term is then 1 where the field has this value, and 0 elsewhere. */
  readonly counted?: Expression;
}

/** A condition on a group: all the values that a field has in one round of the block at `depth`. */
export type Rule = { readonly text: string; readonly depth: number } & (
  | Graph
  | Sum
  | { readonly kind: "order"; readonly isRising: boolean; readonly isStrict: boolean }
  /** The rule belongs to the last of these fields. */
  | { readonly kind: "distinct"; readonly fields: readonly Field[] }
);

/** A named value: a number, a character or a word, or a list or a grid of them. */
export interface Field {
  readonly kind: "field";
  readonly name: string;
  /** The line of the spec that names it. */
  readonly line: number;
  /** How many repeats enclose the field within its case, and its index among the parts of its block. */
  readonly depth: number;
  readonly slot: number;
  readonly dimensions: readonly Dimension[];
  readonly implied?: Implied;
  /** The characters or words that the field may hold, the simplest first. Its values are indexes into this list. */
  alphabet?: readonly string[];
  /** Whether its items are characters, with no space between them. */
  isSpelled?: boolean;
  /** The only numbers that the field may hold, in ascending order. */
  choices?: readonly Int[];
  decimals?: number;
  /**
   * Bounds in terms of earlier values. They only guide the choice of a value: `conditions` decide whether it is valid.
   */
  readonly lower: Expression[];
  readonly upper: Expression[];
  /** The conditions in which this is the last field to be named. */
  readonly conditions: Condition[];
  readonly rules: Rule[];
  endsLine: boolean;
}

export interface Repeat {
  readonly kind: "repeat";
  readonly count: Expression;
  readonly body: Block;
  /** The words with which no round may begin. */
  readonly closing?: readonly string[];
}

export type Block = readonly (Field | Repeat)[];

/** A bound on a sum over all the cases of a run. */
export interface Total {
  /** What one case adds: a value that it has once, or the sum that a rule takes over it. */
  readonly term: Expression | Rule;
  readonly most: Int;
  readonly text: string;
}

/** How a run holds its cases. */
export type Framing =
  | { readonly kind: "single" | "end-of-file" }
  | { readonly kind: "count"; readonly count: Field }
  | { readonly kind: "sentinel"; readonly words: readonly string[] };

/** What an input looks like. */
export interface Layout {
  readonly framing: Framing;
  /** One case. */
  readonly body: Block;
  readonly totals: readonly Total[];
}

/** A piece of the spec's text, and the line on which it begins. */
export interface Excerpt {
  readonly text: string;
  readonly line: number;
}

/** The programs that may come with a problem. */
export const HELPERS = ["reference", "generator", "validator", "checker"] as const;
export type Helper = (typeof HELPERS)[number];

export interface Header {
  /** Set if the spec has a `guess:` line. */
  isGuess?: boolean;
  name?: string;
  seconds?: number;
  memoryMb?: number;
  /** Each is a path from the spec's folder. */
  readonly programs: Partial<Record<Helper, string>>;
  /** Outputs are compared word by word, in any letter case or with a tolerance for numbers if the spec says so. */
  anyCase?: boolean;
  tolerance?: number;
  /** Whether the tolerance is only absolute. By default it is relative too. */
  isAbsolute?: boolean;
  /** Whether several answers are right, so that outputs cannot be compared at all. */
  needsChecker?: boolean;
  readonly samples: { readonly input: Excerpt; readonly output: Excerpt }[];
}

export interface Spec extends Header, Layout {}

/** The items of a list, or of a grid in row order. A list is one row. */
export interface Table {
  readonly rows: number;
  readonly cols: number;
  readonly items: readonly Int[];
}

/** One value for each part of a block: an `Int` or a `Table` for a field, and a `Values` for each round of a repeat. */
export type Values = readonly (Int | Table | readonly Values[])[];

/** One case that satisfies its spec, as `build` makes it, unless it is raw. */
export interface Case {
  /** Set for a whole input that was not read by the spec, and so has no values. */
  readonly isRaw?: boolean;
  readonly values: Values;
  readonly text: string;
  /** How many values it holds. */
  readonly cost: number;
  /** Orders cases of equal cost: less for values nearer to 0. */
  readonly weight: Int;
  /** What it adds to each of the spec's totals. */
  readonly totals: readonly Int[];
}
