// One line of a spec as tokens, and the errors that point into it.

import stringWidth from "string-width";
import { UserError } from "../text/user-error.ts";
import type { Found } from "../words/en/errors/spec.ts";
import { type Phrase, phrase, type Text } from "../words/phrase.ts";
import { clip } from "../words/wording.ts";
import { adviceFor } from "./advice.ts";

/** Makes the message of an error from the text that stands where something else was expected. */
export type Expectation = (found: Found) => Phrase;

export interface Token {
  readonly kind: "name" | "number" | "text" | "sign" | "end";
  /** Signs are normalised to ASCII, and a text has lost its quotes. */
  readonly text: string;
  readonly start: number;
}

/** What statements print, and Chinese keyboards type, for the signs of the language. */
const SPELLINGS: Record<string, string> = {
  ...{ "≤": "<=", "⩽": "<=", "≦": "<=", "≥": ">=", "⩾": ">=", "≧": ">=", "≠": "!=", "==": "=", "<>": "!=" },
  ...{ "×": "*", "·": "*", "⋅": "*", "**": "^", "…": "..", "...": "..", "&&": "and", "||": "or" },
};
const LOOKALIKES: Record<string, string> = {
  "−": "-",
  "–": "-",
  "“": '"',
  "”": '"',
  "【": "[",
  "】": "]",
  "。": ".",
  "、": ",",
};
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const TOKEN = new RegExp(
  String.raw`\s*(?:#.*|(?<number>\d+(?:\.\d+)?(?:[eE]-?\d+)?)|(?<power>[${SUPERSCRIPTS}]+)|(?<name>[\p{L}_][\p{L}\d_]*)|(?<text>"[^"]*"|'[^']*')|(?<sign>[<>=!]=|<>|\*\*|\.{2,3}|&&|\|\||\S))`,
  "guy",
);

/** Replaces full-width and look-alike signs with ASCII ones. Each character keeps its column. */
export function plainSigns(line: string): string {
  return line.replace(/[\uff01-\uff5e]|[^ -~]/g, (sign) =>
    /[\uff01-\uff5e]/.test(sign) ? sign.normalize("NFKC") : (LOOKALIKES[sign] ?? sign),
  );
}

export class SpecLine {
  private readonly tokens: Token[] = [];
  private at = 0;

  constructor(
    readonly source: Text,
    readonly number: number,
    readonly text: string,
  ) {
    let end = 0;
    for (const { groups = {}, index, 0: whole } of plainSigns(text).matchAll(TOKEN)) {
      const { number, power, name, text: quoted, sign } = groups;
      const start = index + whole.length - whole.trimStart().length;
      const push = (kind: Token["kind"], plain: string): number => this.tokens.push({ kind, text: plain, start });
      if (number) push("number", number);
      else if (name) push(name === "and" || name === "or" || name === "in" ? "sign" : "name", name);
      else if (quoted) push("text", text.slice(start + 1, start + quoted.length - 1));
      else if (sign) push("sign", SPELLINGS[sign] ?? sign);
      else if (power) {
        push("sign", "^");
        push("number", Array.from(power, (digit) => SUPERSCRIPTS.indexOf(digit)).join(""));
      } else break;
      end = index + whole.length;
    }
    this.tokens.push({ kind: "end", text: "", start: end });
  }

  /** A tab counts as four spaces, and a full-width space as two. */
  get indent(): number {
    return this.text.slice(0, this.tokens[0].start).replaceAll("\t", "    ").replaceAll("\u3000", "  ").length;
  }

  get isOver(): boolean {
    return this.peek().kind === "end";
  }

  /** The token after the bracketed group that begins at the next token. */
  afterBrackets(): Token {
    let [ahead, depth] = [0, 0];
    do {
      const { kind, text } = this.peek(ahead++);
      if (kind === "end") break;
      if (kind === "sign") depth += Number(text === "(") - Number(text === ")");
    } while (depth > 0);
    return this.peek(ahead);
  }

  mentions(name: string): boolean {
    return this.tokens.some(({ kind, text }) => kind === "name" && text === name);
  }

  /** The unread tokens with spaces around each, for matching by regular expression. A quoted text shows as `"`. */
  get outline(): string {
    const rest = this.tokens.slice(this.at).map(({ kind, text }) => (kind === "text" ? '"' : text));
    return ` ${rest.join(" ")} `;
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.at + ahead, this.tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    this.at++;
    return token;
  }

  /** Takes the next token if it is one of these words or signs. */
  take<Word extends string>(...words: readonly Word[]): Word | undefined {
    const { kind, text } = this.peek();
    return kind !== "text" && words.includes(text as Word) ? (this.next().text as Word) : undefined;
  }

  expect(word: string): void {
    if (!this.take(word)) this.expected((found) => phrase.specError.token(word, found));
  }

  /** The user's own text from a token up to the next one to be read. */
  since({ start }: Token): string {
    return this.text.slice(start, this.peek().start).trim();
  }

  expected(expectation: Expectation, token: Token = this.peek()): never {
    const cause = expectation(token.kind === "end" ? null : clip(token.text, 30));
    const before = this.tokens
      .filter(({ kind, start }) => kind !== "text" && start < token.start)
      .map(({ text }) => text);
    // A line such as `time: …` is not a condition.
    const advice = before.includes(":") || token.kind === "text" ? undefined : adviceFor(before, token.text);
    return this.fail(advice ? phrase.specError.withAdvice(cause, advice) : cause, token.start);
  }

  fail(cause: Phrase, start: number = this.peek().start): never {
    const from = Math.max(0, start - 60);
    const shown = (to: number): string => this.text.slice(from, to).replaceAll("\t", " ");
    const pointer = `${" ".repeat(stringWidth(shown(start)))}^`;
    throw new UserError(phrase.specError.at(this.source, this.number, start + 1, cause, shown(start + 60), pointer));
  }
}
