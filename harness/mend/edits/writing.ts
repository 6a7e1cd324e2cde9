// Writes new code as the file's author would: with their spacing, indentation and line ends.
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { grouped, isInBlock, logicOf, statementsIn } from "../syntax/shapes.ts";
import { type Change, replace } from "./edit.ts";

/** Matches the author's spacing. `text` must have a space on each side of its operators, and hold no string literal. */
export function spaced({ isTight }: Code, text: string): string {
  return isTight ? text.replace(/ ?([-+*=<>!&|,]+) ?/g, "$1").replace(/\b(if|while|for) \(/g, "$1(") : text;
}

function terminated({ grammar }: Code, statement: string): string {
  return grammar.pythonic || /[;}]$/.test(statement) ? statement : `${statement};`;
}

/** An `if` on one line. */
export function ifStatement(code: Code, condition: string, ...statements: string[]): string {
  if (code.grammar.pythonic) return `if ${condition}: ${statements.join("; ")}`;
  const body = statements.map((statement) => terminated(code, statement)).join(" ");
  return `${spaced(code, "if (")}${condition}) ${statements.length > 1 ? `{ ${body} }` : body}`;
}

/** The blanks before a node that begins its line. */
function indentOf({ text }: Code, { start }: Node): string | undefined {
  const before = text.slice(text.lastIndexOf("\n", start - 1) + 1, start);
  return /^[ \t]*$/.test(before) ? before : undefined;
}

/** What is left of a node's last line, if that is only blanks or a comment. */
function restOfLine({ text, grammar }: Code, { end }: Node): string | undefined {
  return (grammar.pythonic ? /^[ \t]*(?:#.*)?$/m : /^[ \t]*(?:\/\/.*)?$/m).exec(
    text.slice(end).split(/\r?\n/, 1)[0],
  )?.[0];
}

/** A statement's text, ready to be inserted at any depth. */
export function dedented(code: Code, statement: Node, text: string = statement.text): string {
  return text.replaceAll(code.lineEnd + (indentOf(code, statement) ?? ""), "\n");
}

function separator(code: Code, neighbour: Node): string {
  const leader = neighbour.parent?.children.find(({ line }) => line === neighbour.line) ?? neighbour;
  const indent = indentOf(code, leader);
  return indent !== undefined ? code.lineEnd + indent : code.grammar.pythonic ? "; " : " ";
}

function joined(code: Code, statements: readonly string[], between: string): string {
  const inner = between.includes("\n") ? between : code.lineEnd;
  return statements.map((statement) => terminated(code, statement).replaceAll("\n", inner)).join(between);
}

export function insertBefore(code: Code, anchor: Node, ...statements: string[]): Change {
  if (!isInBlock(anchor)) return replace(anchor, `{ ${joined(code, statements, " ")} ${anchor.text} }`);
  const between = indentOf(code, anchor) === undefined && !code.grammar.pythonic ? " " : separator(code, anchor);
  return { anchor, start: anchor.start, end: anchor.start, text: joined(code, statements, between) + between };
}

export function insertAfter(code: Code, anchor: Node, ...statements: string[]): Change {
  if (!isInBlock(anchor)) return replace(anchor, `{ ${anchor.text} ${joined(code, statements, " ")} }`);
  const rest = restOfLine(code, anchor);
  const between = rest !== undefined ? separator(code, anchor) : code.grammar.pythonic ? "; " : " ";
  const at = anchor.end + (between.includes("\n") ? (rest?.length ?? 0) : 0);
  return { anchor, start: at, end: at, text: between + joined(code, statements, between) };
}

/** Inserts at the start of a loop's body. No changes if the body is empty. */
export function insertAtTop(code: Code, loop: Node | undefined, ...statements: string[]): Change[] {
  return statementsIn(loop?.field("body"))
    .slice(0, 1)
    .map((first) => insertBefore(code, first, ...statements));
}

export function remove(code: Code, anchor: Node): Change {
  const { pythonic } = code.grammar;
  if (!isInBlock(anchor)) return replace(anchor, "{}");
  const [indent, rest] = [indentOf(code, anchor), restOfLine(code, anchor)];
  const ownsLine = indent !== undefined && rest?.trim() === "";
  if (pythonic && (!ownsLine || anchor.parent?.children.length === 1)) return replace(anchor, "pass");
  if (!ownsLine) return replace(anchor, "");
  return { anchor, start: anchor.start - indent.length, end: anchor.end + rest.length + code.lineEnd.length, text: "" };
}

/** Takes one side out of an `and` or an `or`, and leaves the other side's text alone. */
export function dropOperand(operand: Node): Change[] {
  const whole = grouped(operand);
  const anchor = whole.parent;
  if (!anchor || !logicOf(anchor)) return [];
  const [left, right] = anchor.children;
  const [start, end] = whole === left ? [left.start, right.start] : [left.end, right.end];
  return [{ anchor, start, end, text: "" }];
}

/** Puts one branch of an `if` in the place of the whole, so that no dead code is left. */
export function unwrapped(code: Code, branch: Node, role: "consequence" | "alternative"): Change {
  const body = branch.field(role);
  const kept = statementsIn(body);
  if (!body || kept.length === 0) return remove(code, branch);
  const needsBraces = kept.some((node) => node.is("declaration")) || (kept.length > 1 && !isInBlock(branch));
  if (needsBraces) return replace(branch, body.text);
  const texts = kept.map((statement) => dedented(code, statement));
  return replace(branch, joined(code, texts, separator(code, branch)));
}
