// Reads the text of an input by its spec. A bad value is an error, and odd spacing is only a departure.

import { InputError, quote, withBinaryHint } from "../text/input-error.ts";
import type { Line, OnDeparture } from "../text/lines.ts";
import { readLines, SPACING, wordsOf } from "../text/lines.ts";
import type { Span } from "../text/spans.ts";
import { type Phrase, phrase, type Text } from "../words/phrase.ts";
import { clip } from "../words/wording.ts";
import type { Chooser, Slot } from "./build.ts";
import { brokenBy, build, MOST_VALUES } from "./build.ts";
import { hasSpaces, isNamed } from "./fields.ts";
import type { Int } from "./int.ts";
import { parseWhole } from "./int.ts";
import { fieldsOf } from "./roles.ts";
import type { Case, Condition, Field, Framing, Implied, Layout } from "./spec.ts";
import { casesThatFit } from "./totals.ts";

const says = phrase.specError;

const LONGEST_TEXT = 2 ** 27;
const MOST_CASES = 1_000_000;

const LINE = /[^\r\n]*(?:\r*\n|\r)|[^\r\n]+/g;

function* spansOf(texts: readonly string[], firstLine: number): Iterable<Span> {
  for (const [at, text] of texts.entries()) yield { line: firstLine + at, text, endsLine: true };
}

class Reader implements Chooser {
  private readonly texts: readonly string[];
  private readonly lines: Iterator<Line, undefined>;
  /** The words that have been read ahead, and how many of them have been consumed. */
  private words: { text: string; line: number }[] = [];
  private used = 0;
  /** The line of the last word that was taken, and whether the spec has ended that line. */
  private line: number;
  private isLineOver = true;
  private takenOnLine = 0;
  /** The fields whose text may hold spaces. */
  private readonly spaced: readonly Field[];
  /** How many blank lines are still expected, one for each empty list. */
  private emptyLines = 0;
  /** What is left of a word of characters, last first. */
  private characters: string[] = [];

  constructor(
    private readonly layout: Layout,
    text: string,
    private readonly source: Text,
    private readonly onDeparture: OnDeparture,
    private readonly firstLine: number,
  ) {
    this.line = firstLine - 1;
    this.texts = text.match(LINE) ?? [];
    this.spaced = fieldsOf(layout.body).filter(hasSpaces);
    this.lines = readLines(spansOf(this.texts, firstLine), (line, cause) => {
      if (cause === phrase.reading.blankLine && this.emptyLines > 0) this.emptyLines--;
      else if (!(this.spaced.length > 0 && SPACING.has(cause))) onDeparture(line, cause);
    });
  }

  cases(): Case[] {
    const { layout } = this;
    const { framing } = layout;
    const cases: Case[] = [];
    const starts: number[] = [];
    const count =
      framing.kind === "count" && build({ framing: { kind: "single" }, body: [framing.count], totals: [] }, this);
    const total = count ? Number(count.values[0]) : framing.kind === "single" ? 1 : undefined;
    for (let values = 0; total === undefined ? !this.takeEnd(framing) : cases.length < total; ) {
      starts.push(this.peek()?.line ?? this.line);
      const one = cases.length < MOST_CASES ? build(layout, this) : undefined;
      values += one?.cost ?? Number.POSITIVE_INFINITY;
      if (!one || values > MOST_VALUES) this.fail(says.tooManyValues(MOST_VALUES, MOST_CASES));
      cases.push(one);
    }
    const extra = this.peek();
    if (extra) this.fail(says.afterEnd(quote([extra.text])), extra.line);
    if (cases.length === 0) this.fail(says.noCases);
    const { fit, broken } = casesThatFit(layout, cases);
    if (broken) this.fail(says.caseBreaks(fit + 1, broken.text), starts[fit]);
    return cases;
  }

  choose(slot: Slot): Int {
    const { field, cols, scope } = slot;
    const { alphabet, implied } = field;
    const name = (): string => field.name + field.dimensions.map((_, at) => `[${scope.indexes[at]}]`).join("");
    const word = implied
      ? this.impliedBy(implied, field)
      : field.isSpelled
        ? this.character(field, name, cols)
        : this.take(name);
    const value = alphabet ? alphabet.indexOf(word) : this.number(word, field.decimals ?? 0, name);
    if (alphabet && value === -1) {
      const allowed = field.isSpelled ? quote([alphabet.join("")]) : `{${clip(alphabet.join(", "), 60)}}`;
      const line = implied ? this.peek()?.line : undefined;
      if (isNamed(field)) this.fail(says.notInAlphabet(name(), quote([word]), allowed));
      const keywords = alphabet.map((keyword) => quote([keyword]));
      this.fail(says.wrongKeyword(keywords, word ? quote([word]) : null), line);
    }
    const broken = brokenBy(value, slot);
    if (broken) this.fail(says.valueBreaks(name(), clip(word, 30), broken.text), implied && this.peek()?.line);
    if (field.dimensions.length === 2 && slot.col === cols - 1 && slot.row < slot.rows - 1) this.isLineOver = true;
    return value;
  }

  within(): Chooser {
    return this;
  }

  refused({ name }: Field, { text }: Pick<Condition, "text">): void {
    this.fail(says.groupBreaks(name, text));
  }

  resemblesClosing(closing: readonly string[]): void {
    this.fail(says.misspeltClosingLine(quote(closing)));
  }

  filled({ endsLine }: Field, lines: number): void {
    if (!endsLine) return;
    if (this.isLineOver) this.emptyLines += lines;
    this.isLineOver = true;
  }

  /** Whether the cases are over. Consumes the closing line, if there is one. */
  private takeEnd(framing: Framing): boolean {
    if (framing.kind !== "sentinel") return !this.peek();
    const { words } = framing;
    if (!this.peek()) this.onDeparture(this.line, says.noClosingLine(quote(words)), true);
    else if (words.every((word, at) => this.peek(at)?.text === word)) this.used += words.length;
    else return false;
    return true;
  }

  /** Works out an implied value by looking ahead, and consumes nothing. */
  private impliedBy(implied: Implied, { name, line }: Field): string {
    if (implied.kind === "lines") {
      let count = 0;
      for (let at = this.line + 1 - this.firstLine; at < this.texts.length; at++) {
        const words = wordsOf(this.texts[at]);
        if (implied.closing.length > 0 && implied.closing.every((word, place) => word === words[place])) break;
        if (words.length > 0) count++;
      }
      return String(count);
    }
    const next = this.peek();
    if (implied.kind === "sort") return next?.text ?? "";
    if (!next) this.fail(says.endsEarly(name.slice(1, -1)));
    const isText = this.spaced.some((field) => field.line === line && `|${field.name}|` === name);
    return String([...(isText ? this.restOfLine(next.line).trim() : next.text)].length);
  }

  private number(word: string, decimals: number, name: () => string): Int {
    if (decimals === 0 && /^(?:0|-?[1-9]\d*)$/.test(word)) return parseWhole(word);
    const [, whole, fraction = ""] = /^([-+−]?\d+)(?:\.(\d+))?$/.exec(word) ?? [];
    if (whole === undefined || fraction.length > decimals) {
      const cause = decimals > 0 ? says.notReal(name(), decimals, quote([word])) : says.notWhole(name(), quote([word]));
      this.fail(withBinaryHint(cause, word));
    }
    if (decimals === 0 || !/^-?(?:0|[1-9]\d*)$/.test(whole)) this.onDeparture(this.line, says.oddNumber);
    return parseWhole(whole.replace("−", "-") + fraction.padEnd(decimals, "0"));
  }

  /** The part of a line that has not been consumed, with its spaces. */
  private restOfLine(line: number): string {
    const text = (this.texts[line - this.firstLine] ?? "").replace(/[\ufeff\u200b\r\n]/g, "").replace(/\s/g, " ");
    return line === this.line ? text.replace(new RegExp(`^(?: *\\S+){${this.takenOnLine}} ?`), "") : text;
  }

  /** Editors and pages drop trailing spaces, so a short line is padded. */
  private takeLine(field: Field, length: number): string {
    const isLengthImplied = field.dimensions.some(({ last }) => last.kind === "value" && last.field.implied);
    const line = !this.isLineOver ? this.line : isLengthImplied ? (this.peek()?.line ?? this.line) : this.line + 1;
    const rest = this.restOfLine(line);
    while ((this.peek()?.line ?? line + 1) <= line) this.used++;
    [this.line, this.isLineOver] = [line, false];
    return isLengthImplied ? rest.trim() : rest.trimEnd().padEnd(length);
  }

  private character(field: Field, name: () => string, length: number): string {
    if (this.characters.length === 0) {
      const word = hasSpaces(field) ? this.takeLine(field, length) : this.take(name);
      this.characters = [...word].reverse();
      if (this.characters.length !== length)
        this.fail(says.wrongLength(name(), length, quote([word]), this.characters.length));
    }
    return this.characters.pop() ?? "";
  }

  private take(name: () => string): string {
    const word = this.peek() ?? this.fail(says.endsEarly(name()));
    if (this.isLineOver === (word.line === this.line))
      this.onDeparture(word.line, this.isLineOver ? says.extraValues : says.lateValues, true);
    this.takenOnLine = word.line === this.line ? this.takenOnLine + 1 : 1;
    [this.line, this.isLineOver] = [word.line, false];
    this.used++;
    return word.text;
  }

  private peek(ahead = 0): { text: string; line: number } | undefined {
    while (this.used + ahead >= this.words.length) {
      const { value: line } = this.lines.next();
      if (!line) return undefined;
      this.words = this.words.slice(this.used).concat(line.words.map((text) => ({ text, line: line.number })));
      this.used = 0;
    }
    return this.words[this.used + ahead];
  }

  private fail(cause: Phrase, line: number = this.line): never {
    throw new InputError(this.source, Math.max(line, this.firstLine), cause);
  }
}

/** Joins the pieces of a text. A word may be as long as the whole input, so the reader cannot work piece by piece. */
export function joinPieces(pieces: Iterable<string>, source: Text): string {
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length > LONGEST_TEXT) throw new InputError(source, 1, says.tooManyCharacters(LONGEST_TEXT));
  }
  return text;
}

/** Throws an InputError at the first value that the spec does not allow. The text begins on `firstLine` of its file. */
export function readCases(
  layout: Layout,
  text: string,
  source: Text,
  onDeparture: OnDeparture = () => {},
  firstLine = 1,
): Case[] {
  return new Reader(layout, text, source, onDeparture, firstLine).cases();
}
