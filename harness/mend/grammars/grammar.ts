/** What the engine calls the nodes that it knows, whatever a grammar calls them. */
export type Kind =
  | "name"
  | "number"
  | "boolean"
  | "string"
  | "character"
  | "binary"
  | "unary"
  | "assignment"
  | "update"
  | "ternary"
  | "group"
  | "list"
  | "call"
  | "arguments"
  | "subscript"
  | "member"
  | "statement"
  | "declaration"
  | "if"
  | "loop"
  | "return"
  | "break"
  | "continue"
  | "block"
  | "function"
  | "record"
  | "macro"
  /** Left out of the tree: its children become its parent's. */
  | "wrapper";

export interface Declared {
  readonly name: string;
  /** Empty in a language that declares no types. */
  readonly type: string;
  /** How many subscripts the variable takes. */
  readonly rank: number;
}

/** How the mutants of a program share one build. */
export interface RunTimeSwitch {
  /** The expression that holds the running mutant's number. */
  readonly variable: string;
  /** A prefix that gives every version of a condition the same type. */
  readonly toBoolean: string;
  /** Whether a global's first value must be a compile-time constant. */
  readonly constantGlobals?: boolean;
  /** The prelude and the postlude define `variable` and the `step` function, for a program with this text. */
  prelude?(text: string): string;
  readonly postlude?: string;
}

/** What a mutant puts in place of one stretch of the text. */
export type Splice = readonly [start: number, end: number, text: string];

/** All that the engine needs to know of one language. Statements are given without their terminator. */
export interface Grammar {
  /** The name of the tree-sitter grammar. */
  readonly wasm: string;
  readonly kinds: Partial<Record<Kind, readonly string[]>>;
  /** For each type of node that declares a name, the field that leads to it. "*" is any child. */
  readonly binders: Readonly<Record<string, string>>;
  /** Whether assigning to a name declares it for its whole function, and indentation makes blocks. */
  readonly pythonic?: boolean;
  readonly words: Readonly<Record<"and" | "or" | "not" | "true" | "false", string>>;
  /** The lower and the higher of two numbers. */
  minAndMax(a: string, b: string): [string, string];
  /** For each narrow type, a wider one. */
  readonly widerTypes?: Readonly<Record<string, string>>;
  /** The language's pitfalls, as rewrites of a whole node's text. `onlyIf` must match somewhere in the file. */
  readonly traps: readonly (readonly [pattern: RegExp, replacement: string, onlyIf?: RegExp])[];
  /** Statements that may empty an array or a container. */
  clears(variable: Declared): string[];
  /** A switch in the text, or else a program that patches itself as it starts. */
  readonly mutants: RunTimeSwitch | ((text: string, mutants: readonly Splice[]) => string);
  /** The function that counts a step, as steps.ts describes. */
  readonly step: string;
  /** A statement that prints a line of plain text, in the style of the program `text`. */
  prints(line: string, text: string): string;
  /** The statement that ends the program from its main part. */
  readonly exit: string;
  readonly numbers: {
    /** Round numbers near the greatest that its integers hold, the narrowest first. */
    readonly infinities: readonly string[];
    abs(value: string): string;
    /** Makes a real number of a dividend. Given only if a division of integers drops the fraction. */
    real?(value: string): string;
    /** Given only if integers overflow: the 64-bit type, the suffix of its literals, and a cast to it. */
    readonly wide?: { readonly type: string; readonly suffix: string; cast(value: string): string };
  };
  /** Replaces text that would not parse, and keeps every offset as it is. */
  mask?(text: string): string;
}

export const C_WORDS: Grammar["words"] = { and: "&&", or: "||", not: "!", true: "true", false: "false" };
