/** What a problem and a failure on it reveal of the numbers and the words that a right program holds. */
export interface Facts {
  /** The upper bounds of the input's values, those of lengths first. */
  readonly bounds: readonly number[];
  /** The numbers that the statement names. */
  readonly numbers: readonly number[];
  /** Lines of right outputs, the failure's first. */
  readonly lines: readonly string[];
  /** The failing input, and the two outputs for it. */
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
}

/** The size of the greatest number in a text, or the length of its longest word if that is more. */
export function greatestIn(text: string): number {
  return text.split(/\s+/).reduce((most, word) => Math.max(most, word.length, Math.abs(Number(word)) || 0), 0);
}

/** A product of a few numbers past this can overflow an int. */
const LARGE = 10_000;

/** Whether the failure has numbers so large that they may have overflowed. */
export function hasLargeNumbers({ input, expected, actual }: Facts): boolean {
  return [input, expected, actual].some((text) => greatestIn(text) > LARGE) || input.length > LARGE;
}
