// The syntax of checktestdata, the language of DOMjudge's input validators.

import { InputError } from "../../../text/input-error.ts";
import { type Phrase, phrase } from "../../../words/phrase.ts";

export const CHECKTESTDATA = /\.ctd$/i;

/** A command, a function or an operator with its operands, or a variable with its indexes. */
export type Term =
  | { readonly kind: "value"; readonly value: bigint | number | string }
  | { readonly kind: "variable" | "call"; readonly name: string; readonly operands: readonly Term[] };

export interface Command {
  readonly name: string;
  readonly operands: readonly Term[];
  readonly body: readonly Command[];
  readonly otherwise: readonly Command[];
}

const TOKEN = /#.*|"(?:[^"\\]|\\[\s\S])*"|\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|\w+|[<>=!]=|&&|\|\||\S/g;
/** From the loosest binding to the tightest. A list holds binary operators, and a bare string is a unary one. */
const PRECEDENCE = [
  ["="],
  ["&&", "||"],
  "!",
  ["<", "<=", "==", "!=", ">=", ">"],
  ["+", "-"],
  ["*", "/", "%"],
  "-",
  ["^"],
];
const WITH_BODY = /^(?:REPI?|WHILEI?|IF)$/;
const ESCAPES: Readonly<Record<string, string>> = {
  n: "\n",
  t: "\t",
  r: "\r",
  b: "\b",
  '"': '"',
  "\\": "\\",
  "\n": "",
};

function unquoted(token: string): string {
  return token
    .slice(1, -1)
    .replace(/\\([0-7]{1,3}|[\s\S])/g, (whole, escaped: string) =>
      /^[0-7]/.test(escaped) ? String.fromCharCode(Number.parseInt(escaped, 8)) : (ESCAPES[escaped] ?? whole),
    );
}

class Parser {
  private readonly tokens: RegExpMatchArray[];
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly source: string,
  ) {
    this.tokens = [...text.matchAll(TOKEN)].filter(([token]) => !token.startsWith("#"));
  }

  all(): Command[] {
    const commands = this.commands();
    return this.next === undefined ? commands : this.fail(phrase.runError.expectedCommand);
  }

  private get next(): string | undefined {
    return this.tokens[this.at]?.[0];
  }

  private take(...wanted: readonly string[]): string | undefined {
    return wanted.includes(this.next ?? "") ? this.tokens[this.at++][0] : undefined;
  }

  private expect(token: string): void {
    if (!this.take(token)) this.fail((found) => phrase.runError.expectedToken(token, found));
  }

  private fail(reason: (found: string | null) => Phrase): never {
    const line = this.text.slice(0, this.tokens[this.at]?.index).split("\n").length;
    throw new InputError(this.source, line, reason(this.next ?? null));
  }

  private commands(): Command[] {
    const commands: Command[] = [];
    while (/^(?!END$|ELSE$)[A-Z]+$/.test(this.next ?? "")) {
      const [name] = this.tokens[this.at++];
      const operands = this.list("(", ")");
      const body = WITH_BODY.test(name) ? this.commands() : [];
      const otherwise = name === "IF" && this.take("ELSE") ? this.commands() : [];
      if (WITH_BODY.test(name)) this.expect("END");
      commands.push({ name, operands, body, otherwise });
    }
    return commands;
  }

  private list(opening: string, closing: string): Term[] {
    if (!this.take(opening)) return [];
    const terms = [this.term()];
    while (this.take(",")) terms.push(this.term());
    this.expect(closing);
    return terms;
  }

  private term(level = 0): Term {
    const operators = PRECEDENCE[level];
    if (operators === undefined) return this.atom();
    if (typeof operators === "string")
      return this.take(operators)
        ? { kind: "call", name: operators, operands: [this.term(level)] }
        : this.term(level + 1);
    let left = this.term(level + 1);
    for (let name = this.take(...operators); name; name = this.take(...operators))
      left = { kind: "call", name, operands: [left, this.term(level + 1)] };
    return left;
  }

  private atom(): Term {
    if (this.next === "(") return this.list("(", ")")[0];
    const token = /^["\w]/.test(this.next ?? "") ? this.tokens[this.at++][0] : this.fail(phrase.runError.expectedValue);
    if (token.startsWith('"')) return { kind: "value", value: unquoted(token) };
    if (/^\d/.test(token)) return { kind: "value", value: /^\d+$/.test(token) ? BigInt(token) : Number(token) };
    return /^[A-Z]/.test(token)
      ? { kind: "call", name: token, operands: this.list("(", ")") }
      : { kind: "variable", name: token, operands: this.list("[", "]") };
  }
}

export function parseChecktestdata(text: string, source: string): Command[] {
  return new Parser(text.replaceAll("\r\n", "\n"), source).all();
}
