import { InputError, quote, withBinaryHint } from "../../../../text/input-error.ts";
import type { Line, OnDeparture } from "../../../../text/lines.ts";
import { type Phrase, phrase, type Text } from "../../../../words/phrase.ts";
import { BOUNDS } from "../rules.ts";

const { boardError } = phrase;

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
    private readonly source: Text,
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

  take(length: number, item: Phrase): number[] {
    const first = this.peek();
    if (!first) this.failAtLayoutError(boardError.endsEarly(item));
    const beganMidLine = !this.atLineStart;
    this.itemLine = first.number;
    if (!beganMidLine && first.words.length !== length) {
      const cause = boardError.wrongLength(item, length, first.words.length, !first.isLastPart);
      this.layoutError ??= new InputError(this.source, first.number, boardError.quoting(cause, quote(first.words)));
      this.onDeparture(first.number, cause);
    }
    const numbers: number[] = [];
    let line = first;
    while (numbers.length < length) {
      if (this.used === line.words.length) {
        line =
          ((!beganMidLine || !line.isLastPart) && this.peek()) || this.failAtLayoutError(boardError.cutShort(item));
      }
      numbers.push(this.parse(line.words[this.used++], line, item));
    }
    if (line.number !== first.number && this.used < line.words.length)
      this.failAtLayoutError(boardError.cutShort(item));
    return numbers;
  }

  /** Rejects a value. An earlier line of the wrong length is named too, as it may have put the reading out of step. */
  fail(cause: Phrase): never {
    if (!this.layoutError || this.layoutError.line > this.itemLine)
      throw new InputError(this.source, this.itemLine, cause);
    const { line, reason } = this.layoutError;
    throw new InputError(this.source, line, boardError.failsLater(reason, this.itemLine, cause));
  }

  private failAtLayoutError(cause: Phrase): never {
    throw this.layoutError ?? new InputError(this.source, this.itemLine, cause);
  }

  private parse(word: string, line: Line, item: Phrase): number {
    const digit = word.charCodeAt(0) - 48;
    if (word.length === 1 && digit >= 0 && digit <= 9) return digit;
    if (!/^\+?\d+$/.test(word)) {
      throw new InputError(this.source, line.number, withBinaryHint(boardError.notANumber(quote([word]), item), word));
    }
    if (digit <= 0) this.onDeparture(line.number, boardError.leadingZero);
    const value = Number(word);
    if (value > BOUNDS.kind) {
      throw new InputError(this.source, line.number, boardError.numberTooLarge(quote([word]), item));
    }
    return value;
  }
}
