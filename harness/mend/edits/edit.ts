// Changes to a source text, and the helpers that make an `Edit` of them.

import { phrase, type Text } from "../../../words/phrase.ts";
import { clip } from "../../../words/wording.ts";
import type { Code } from "../syntax/code.ts";
import type { Node, Token } from "../syntax/node.ts";

export interface Change {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** The smallest node that still makes sense alone once it is changed. */
  readonly anchor: Node;
}

/** One candidate mend: a mutation of the source. */
export interface Edit {
  readonly changes: readonly Change[];
  /** How unlikely the edit is, from 0 to about 5. Cheaper edits are tried first and win ties. */
  readonly cost: number;
  /** The lines that the edit blames, the likeliest first. */
  readonly lines: readonly number[];
  /** Words that can begin a sentence, such as "Deleting `x++`". */
  readonly what: Text;
  /** Edits with equal keys make the same change at different places, and are also tried together. */
  readonly siblingKey?: string;
  /** Declarations that the edit needs. They are harmless without it, so a shared build always has them. */
  readonly declarations?: readonly Change[];
  /** Removes code that the edit leaves unused. That changes no answer, so it is done only in the patch. */
  readonly cleanup?: readonly Change[];
}

const LONGEST_QUOTE = 48;

export function quote(text: string): string {
  return `\`${clip(text.trim().replace(/\s+/g, " "), LONGEST_QUOTE)}\``;
}

/** The text from `start` to `end`, with the changes made. Of two changes that overlap, only the first is made. */
export function applied(text: string, changes: readonly Change[], start = 0, end = text.length): string {
  const within = (place: number): number => Math.max(start, Math.min(end, place));
  let [result, at] = ["", start];
  const isInsertion = (change: Change): number => Number(change.start === change.end);
  for (const change of changes.toSorted(
    (a, b) => a.start - b.start || isInsertion(b) - isInsertion(a) || b.end - a.end,
  )) {
    if (within(change.start) < at && change.end > change.start) continue;
    result += text.slice(at, Math.max(at, within(change.start))) + change.text;
    at = Math.max(at, within(change.end));
  }
  return result + text.slice(at, end);
}

/** The changes that make a patch of an edit. */
export function allChanges({ changes, declarations = [], cleanup = [] }: Edit): Change[] {
  return [...declarations, ...changes, ...cleanup];
}

/** Puts text in place of a node, or of one of its tokens. */
export function replace(anchor: Node, text: string, { start, end }: Token = anchor): Change {
  return { start, end, text, anchor };
}

export function exchange(first: Node, second: Node): Change[] {
  return [replace(first, second.text), replace(second, first.text)];
}

export function lineAt({ text }: Code, place: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < place; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** The line of the first text after a statement, or the statement's last line if nothing follows. */
export function lineAfter(code: Code, { end }: Node): number {
  return lineAt(code, end + Math.max(0, code.text.slice(end).search(/\S/)));
}

/** An edit that blames the lines that it changes. */
export function edit(code: Code, cost: number, what: Text, changes: readonly Change[]): Edit {
  return { cost, what, changes, lines: [...new Set(changes.map(({ start }) => lineAt(code, start)))] };
}

/** An edit within one node, described by that node's text before and after. */
export function rewrite(code: Code, cost: number, node: Node, ...changes: Change[]): Edit {
  const after = applied(code.text, changes, node.start, node.end);
  const [{ start, end, text }] = changes;
  const shape = (part: string): string => part.replace(/[A-Za-z_][\w.]*/g, "a").replace(/\s+/g, "");
  const token = code.text.slice(start, end);
  return {
    ...edit(code, cost, phrase.edit.change(quote(node.text), quote(after)), changes),
    siblingKey: [shape(node.text), ...(shape(token) === shape(text) ? [token, text] : [shape(after)])].join(" "),
  };
}
