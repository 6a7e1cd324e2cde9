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
  /** Its children are given to its parent. */
  | "wrapper";

export interface Declared {
  readonly name: string;
  /** Empty in a language that declares no types. */
  readonly type: string;
  /** How many subscripts it takes. */
  readonly rank: number;
}

/** How the mutants of a program share one build. */
export interface RunTimeSwitch {
  /** What holds the mutant's number. */
  readonly variable: string;
  /** Makes every version of a condition have one type. */
  readonly toBoolean: string;
  /** Whether a global's first value must be known when it is compiled. */
  readonly constantGlobals?: boolean;
  /** These define the variable and the `step` function, for a program with this text. */
  prelude?(text: string): string;
  readonly postlude?: string;
}

/** What a mutant puts in place of one stretch of the text. */
export type Splice = readonly [start: number, end: number, text: string];

/** All that the engine needs to know of one language. Statements are given without their terminator. */
export interface Grammar {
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
  /** The language's own traps, as rewrites of a whole node's text. With a `sign`, only in a file that has it. */
  readonly traps: readonly (readonly [pattern: RegExp, replacement: string, onlyIf?: RegExp])[];
  /** Statements that may empty an array or a container. */
  clears(variable: Declared): string[];
  /** A switch in the text, or else a program that patches itself as it starts. */
  readonly mutants: RunTimeSwitch | ((text: string, mutants: readonly Splice[]) => string);
  /** The function that counts a step, as steps.ts describes. */
  readonly step: string;
  /** The statements that print a line of plain text, and that end the program from its main part. */
  prints(line: string, text: string): string;
  readonly exit: string;
  readonly numbers: {
    /** Round numbers near the greatest that its integers hold, the narrowest first. */
    readonly infinities: readonly string[];
    abs(value: string): string;
    /** Given if a division of integers drops the fraction. It makes a real number of the dividend. */
    real?(value: string): string;
    /** Given if integers overflow: the type of 64 bits, what marks a literal as one, and what makes one of a factor. */
    readonly wide?: { readonly type: string; readonly suffix: string; cast(value: string): string };
  };
  /** Hides what would not parse, and keeps the place of all else. */
  mask?(text: string): string;
}

export const C_WORDS: Grammar["words"] = { and: "&&", or: "||", not: "!", true: "true", false: "false" };
