// What a statement or a program says of the input's shape. Any clue may be wrong, so the samples overrule it.

/** A value that the input seems to have. Counts are formulas, such as `n-1`. */
export interface Clue {
  /** `x` and `1`, for x₁. A list or a value of a repeat has no index. */
  base?: string;
  index?: string;
  /** How many items or characters it has on its line, and the index of the first. */
  length?: string;
  first?: string;
  /** How many lines have it. */
  readonly rounds?: string;
  /** Whether it is written with a running index. */
  isIndexed?: boolean;
  /** A `line` is text that may hold spaces. */
  readonly type?: "number" | "real" | "digits" | "text" | "line";
  /** Whether it is called a string, which may be long even if no sample's is. */
  isWord?: boolean;
  /** Whether it is a number that is generated as a string of digits. */
  readonly isNumeral?: boolean;
  /** Set if it was only named in passing. */
  isDoubtful?: boolean;
  /** Its offset in the statement, counted as `Sentence.at` is. */
  readonly at?: number;
}

export interface Clues {
  /** In the order of the input. */
  readonly values: readonly Clue[];
  /** For each word that begins a branch of a "one of", the values that follow it. */
  readonly branches: ReadonlyMap<string, readonly Clue[]>;
  /** Given if a run has many cases. They are `open` if nothing counts them, and `possible` if they are only hinted at. */
  readonly cases?: "counted" | "open" | "possible";
}

export const NO_CLUES: Clues = { values: [], branches: new Map() };

export function nameOf({ base, index = "" }: Clue): string | undefined {
  return base && base + index.replace(/\W/g, "");
}

/** A count as a spec has it: `2n` is `2*n`, and `nm` is `n*m` unless that is a name. */
export function asFormula(count: string, isName: (word: string) => boolean): string {
  return count
    .replace(/^\(([^()]*)\)$|^\(([^()]*)$|^([^()]*)\)$/, "$1$2$3")
    .replace(/([A-Za-z]+)[[_](\w)\]?/g, (_, base: string, index: string) =>
      isName(base + index) ? base + index : base,
    )
    .replace(/\b(\d+)(?=[A-Za-z])/g, "$1*")
    .replace(/\b[A-Za-z]{2}\b/g, (word) => (isName(word) ? word : `${word[0]}*${word[1]}`));
}
