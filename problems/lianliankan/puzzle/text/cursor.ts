import { InputError, quote, withBinaryHint } from "../../../../text/input-error.ts";
import type { Line, OnDeparture } from "../../../../text/lines.ts";
import { count, withCommas } from "../../../../words/wording.ts";
import { BOUNDS } from "../rules.ts";

/**
 * Hands out the numbers of a file item by item: a size, a row, a count or a query.
 * A line may hold several whole items, and an item may fill several whole lines. Any other
 * layout means that a number is missing or extra, and reading on would be a guess.
 */
export class Cursor {
  private line: Line | undefined;
  private used = 0;
  /** The line on which the latest item began. */
  itemLine = 1;
  /** The first item of this board that did not have a line to itself: the likely cause of any later error. */
  private layoutError: InputError | undefined;

  constructor(
    private readonly lines: Iterator<Line, undefined>,
    private readonly source: string,
    private readonly onDeparture: OnDeparture,
  ) {}

  /** What is left of the current line, or the next line. */
  peek(): Line | undefined {
    if (!this.line || this.used === this.line.words.length) {
      this.line = this.lines.next().value;
      this.used = 0;
    }
    return this.line;
  }

  get atLineStart(): boolean {
    return this.peek()?.isFirstPart === true && this.used === 0;
  }

  get hasOneItemPerLine(): boolean {
    return this.layoutError === undefined;
  }

  skipLine(): void {
    while (this.line?.isLastPart === false) this.line = this.lines.next().value;
    this.line = undefined;
  }

  beginBoard(): void {
    this.layoutError = undefined;
  }

  take(length: number, item: string): number[] {
    const first = this.peek();
    if (!first) this.failAtLayoutError(`the input ends where ${item} should be`);
    const beganMidLine = !this.atLineStart;
    this.itemLine = first.number;
    if (!beganMidLine && first.words.length !== length) {
      const found = first.isLastPart ? first.words.length : `more than ${withCommas(first.words.length)}`;
      const cause = `${item} should be a line of ${count(length, "number")}, but this one has ${found}`;
      this.layoutError ??= new InputError(this.source, first.number, `${cause}: ${quote(first.words)}`);
      this.onDeparture(first.number, cause);
    }
    const numbers: number[] = [];
    let line = first;
    while (numbers.length < length) {
      if (this.used === line.words.length) {
        line = ((!beganMidLine || !line.isLastPart) && this.peek()) || this.failAtLayoutError(`${item} is cut short`);
      }
      numbers.push(this.parse(line.words[this.used++], line, item));
    }
    if (line.number !== first.number && this.used < line.words.length) this.failAtLayoutError(`${item} is cut short`);
    return numbers;
  }

  /** Rejects a value. An earlier line of the wrong length is named too, as it may have put the reading out of step. */
  fail(cause: string): never {
    if (!this.layoutError || this.layoutError.line > this.itemLine)
      throw new InputError(this.source, this.itemLine, cause);
    const { line, reason } = this.layoutError;
    throw new InputError(this.source, line, `${reason}; read on, line ${this.itemLine} fails: ${cause}`);
  }

  private failAtLayoutError(cause: string): never {
    throw this.layoutError ?? new InputError(this.source, this.itemLine, cause);
  }

  private parse(word: string, line: Line, item: string): number {
    const digit = word.charCodeAt(0) - 48;
    if (word.length === 1 && digit >= 0 && digit <= 9) return digit;
    if (!/^\+?\d+$/.test(word)) {
      throw new InputError(
        this.source,
        line.number,
        withBinaryHint(`${quote([word])} in ${item} is not a whole number from 0 up`, word),
      );
    }
    if (digit <= 0) this.onDeparture(line.number, "a number with a leading zero or sign");
    const value = Number(word);
    if (value > BOUNDS.kind) {
      throw new InputError(this.source, line.number, `${quote([word])} in ${item} is above ${BOUNDS.kind}`);
    }
    return value;
  }
}
