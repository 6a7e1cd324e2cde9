/** What a problem and a failure on it say of the numbers and the words that a right program holds. */
export interface Facts {
  /** The greatest values that the inputs may have, rising. */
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

/** A square of a number past this overflows an int. */
const LARGE = 10_000;

/** Whether the failure has numbers so large that they may have overflowed. */
export function hasLargeNumbers({ input, expected, actual }: Facts): boolean {
  return [input, expected, actual].some((text) => greatestIn(text) > LARGE) || input.length > LARGE;
}
