// The words, the characters and the formats that a program prints or looks for.

import { distance } from "fastest-levenshtein";
import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { argumentsOf, calleeOf, logicOf, withItsLoops } from "../syntax/shapes.ts";
import { contextOf, isPrint } from "../syntax/values.ts";
import { addedTest } from "./added-test.ts";
import { applied, type Change, type Edit, edit, exchange, quote, replace, rewrite } from "./edit.ts";
import type { Facts } from "./facts.ts";
import { insertBefore, remove } from "./writing.ts";

/** A conversion of printf or scanf. */
export const CONVERSION = /%[-+0 #]*\d*(?:\.\d+)?(?:I64|ll|[hlL])?[diufgecsx]/g;
const NUMBER = /-?\d+(?:\.\d+)?/g;
const MOST_WORDS = 8;
const MOST_CHARACTERS = 6;
const PLENTY_OF_DIGITS = 10;

/** Splits a string literal into its words, and the quotes, spaces and line ends on each side of them. */
function partsOf({ text }: Node): [before: string, words: string, after: string] {
  const [, before = "", words = "", after = ""] = /^(\w?["'](?:\\n| )*)(.*?)((?:\\n|%n| )*["'])$/.exec(text) ?? [];
  return [before, words, after];
}

/** Whether text means the same inside any language's quotes, and so is safe to put into the source. */
export function isPlainText(text: string): boolean {
  return /^[^"\\%{}$`\p{C}]{1,60}$/u.test(text);
}

/** What a literal might say in place of its words, going by the right outputs. */
function wordingsFor(words: string, quotes: string, { lines }: Facts): string[] {
  const conversions = words.match(CONVERSION) ?? [];
  const wordings = lines
    .filter((line) => isPlainText(line) && !line.includes(quotes))
    .flatMap((line) => {
      if (conversions.length === 0) return [line, ...line.split(NUMBER).map((part) => part.trim())];
      const left = [...conversions];
      return line.match(NUMBER)?.length === conversions.length ? line.replace(NUMBER, () => left.shift() ?? "") : [];
    });
  const distanceTo = (other: string): number => distance(other.toLowerCase(), words.toLowerCase());
  return [...new Set(wordings)]
    .filter(Boolean)
    .sort((a, b) => distanceTo(a) - distanceTo(b))
    .slice(0, MOST_WORDS);
}

function* wordings(code: Code, facts: Facts, strings: readonly Node[]): Iterable<Edit> {
  const slips: Change[] = [];
  for (const node of strings) {
    const [before, words, after] = partsOf(node);
    const others = words ? wordingsFor(words, after.slice(-1), facts) : [];
    for (const [at, other] of others.entries()) {
      const isSlip =
        at === 0 &&
        other !== words &&
        distance(other.toLowerCase(), words.toLowerCase()) <= Math.ceil(words.length / 3);
      const change = replace(node, before + other + after);
      if (isSlip && words.length > 1) slips.push(change);
      if (isSlip || node.outwards().some(isPrint) || others[0] === words)
        yield rewrite(code, isSlip ? 0.5 : 2.5 + at / 5, node, change);
    }
  }
  yield edit(code, 0.8, phrase.edit.respell, slips);
  for (const [at, first] of strings.entries()) {
    const second = strings[at + 1];
    if (second && second.text !== first.text && !/%/.test(first.text + second.text) && second.line <= first.line + 4)
      yield edit(code, 2.4, phrase.edit.exchange(quote(first.text), quote(second.text)), exchange(first, second));
  }
}

function* formats(code: Code, { expected, actual }: Facts, strings: readonly Node[]): Iterable<Edit> {
  const digits = /\.(\d+)/.exec(expected)?.[1].length;
  const precisions = digits === undefined ? [0] : [digits, Math.max(digits, PLENTY_OF_DIGITS)];
  for (const node of strings.filter((one) => one.outwards().some(isPrint))) {
    const [{ text }, [before, words, after]] = [node, partsOf(node)];
    const others = [
      ...precisions.map((precision) => text.replace(/([%:]\d*)(?:\.\d+)?([lL]?f)/g, `$1.${precision}$2`)),
      text.replace(/%\d*d/g, "%02d"),
      text.replace(/%\d+d/g, "%d"),
    ];
    if (actual.replace(/\s/g, "") === expected.replace(/\s/g, ""))
      others.push(
        text.replace(/(%\w+)(?=%)/g, "$1 "),
        ...["\\n", " "].map((end) => (after.length === 1 && words ? before + words + end + after : text)),
        before.slice(0, 1) + words + after.slice(-1),
      );
    for (const other of others) yield rewrite(code, 1.2, node, replace(node, other));
  }
  for (const statement of digits === undefined || /precision/.test(code.text) ? [] : code.statements) {
    const stream = /^(std::)?cout\b/.exec(statement.text);
    if (!stream) continue;
    const settings = [`${stream[0]}.precision(${precisions[1]})`, `${stream[0]} << ${stream[1] ?? ""}fixed`];
    yield edit(code, 1.5, phrase.edit.add(quote(settings.join("; "))), [insertBefore(code, statement, ...settings)]);
  }
}

const isQuotable = (character: string): boolean => /[^\s'"\\]/.test(character);
const withCharacter = (node: Node, character: string): Change => replace(node, node.text[0] + character + node.text[0]);

/** Replaces a character literal with one from the program or the input, or with its neighbour in the alphabet. */
function* characters(code: Code, { input }: Facts): Iterable<Edit> {
  const singles = code.root.all("character", "string").filter(({ text }) => text.length === 3);
  const known = [...new Set([...singles.map(({ text }) => text[1]), ...input.slice(0, 200)])].filter(isQuotable);
  for (const node of singles) {
    const neighbours = /\w/.test(node.text)
      ? [-1, 1].map((step) => String.fromCharCode(node.text.charCodeAt(1) + step)).filter((one) => /\w/.test(one))
      : [];
    // A list of tests such as `c != 'a' && c != 'e'` may lack one.
    const logic = logicOf(node.parent?.parent);
    if (node.parent && logic && /^[=!]=$/.test(node.parent.operator ?? "") && !logicOf(node.parent.parent?.parent))
      for (const other of [...new Set([...input.slice(0, 200), ...input.toLowerCase().slice(0, 200)])]
        .filter(isQuotable)
        .slice(0, MOST_CHARACTERS))
        yield addedTest(
          code,
          3,
          node.parent,
          logic,
          applied(code.text, [withCharacter(node, other)], node.parent.start, node.parent.end),
        );
    for (const other of [...known.slice(0, MOST_CHARACTERS), ...neighbours])
      yield rewrite(code, 2.7, contextOf(node), withCharacter(node, other));
  }
}

/** Prints that were left in from debugging. */
function* leftovers(code: Code, { expected, actual }: Facts): Iterable<Edit> {
  const wordsIn = (text: string): number => text.split(/\s+/).filter(Boolean).length;
  if (actual.trim().length <= expected.trim().length && wordsIn(actual) <= wordsIn(expected)) return;
  const prints = code.statements
    .filter((node) => node.is("statement") && node.children.some(isPrint))
    .map(withItsLoops);
  for (const print of prints) yield edit(code, 0.9, phrase.edit.delete(quote(print.text)), [remove(code, print)]);
  for (const call of prints.flatMap(({ children }) =>
    children.filter((node) => node.is("call") && calleeOf(node) === "print"),
  )) {
    const values = argumentsOf(call);
    for (const [at, { start, end }] of values.length > 1 ? values.entries() : []) {
      const span = at > 0 ? { start: values[at - 1].end, end } : { start, end: values[1].start };
      yield rewrite(code, 1.4, call, { anchor: call, text: "", ...span });
    }
  }
  const chosen = [...prints.keys()].flatMap((at) => [prints.slice(0, at), prints.slice(at), prints.slice(at, at + 2)]);
  for (const some of chosen.filter(({ length }) => length > 1 && length < prints.length))
    yield edit(
      code,
      1.9,
      phrase.edit.deletePrints,
      some.map((print) => remove(code, print)),
    );
}

export function* printing(code: Code, facts: Facts): Iterable<Edit> {
  const strings = code.root
    .all("string")
    .filter(
      (node) =>
        !node.parent?.is("statement") &&
        partsOf(node)[0] !== "" &&
        !/scanf|include/.test(node.parent?.parent?.children[0].text ?? ""),
    );
  yield* wordings(code, facts, strings);
  yield* formats(code, facts, strings);
  yield* characters(code, facts);
  yield* leftovers(code, facts);
}
