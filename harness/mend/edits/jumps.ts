// A wrong or missing `break`, `continue`, `return` or `else`.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { calleeOf, isJump, nameOf, statementsIn } from "../syntax/shapes.ts";
import { type Edit, edit, quote, replace, rewrite } from "./edit.ts";
import { ifStatement, insertAfter } from "./writing.ts";

function returnsIn(enclosing: Node | undefined): Node[] {
  return enclosing?.all("return").filter((node) => node.inside("function") === enclosing) ?? [];
}

/** The jumps that can be written at a place, without their terminator. */
function jumpsAt({ grammar }: Code, place: Node): string[] {
  const enclosing = place.inside("function");
  const returns = returnsIn(enclosing).filter(({ children }) =>
    children.every((value) => value.is("number", "boolean")),
  );
  const texts = returns.map(({ text }) => text.replace(/\s*;$/, ""));
  const isVoid = enclosing?.field("type")?.text === "void";
  const inLoop = place.inside("loop", "function")?.is("loop");
  const exits = isVoid ? ["return"] : !enclosing || nameOf(enclosing) === "main" ? [grammar.exit] : [];
  return [...new Set([...(inLoop ? ["continue", "break"] : []), ...texts, ...exits])];
}

/** A search that returns the result of its first branch, or drops the results of all. */
function* results(code: Code): Iterable<Edit> {
  const { words } = code.grammar;
  for (const statement of code.statements.filter((node) => node.is("return", "statement"))) {
    const [[call], enclosing] = [statement.children, statement.inside("function")];
    if (!enclosing || !call?.is("call") || calleeOf(call) !== nameOf(enclosing)) continue;
    if (returnsIn(enclosing).every(({ children }) => children.length === 0)) continue;
    const guard = ifStatement(code, call.text, `return ${words.true}`);
    const text = statement.parent?.is("if") ? `{ ${guard} }` : guard;
    yield rewrite(code, 1, statement, replace(statement, text));
  }
}

function* branches(code: Code): Iterable<Edit> {
  const { pythonic } = code.grammar;
  for (const branch of code.root.all("if")) {
    const last = statementsIn(branch.field("consequence")).at(-1);
    if (last && !isJump(last))
      for (const jump of jumpsAt(code, branch))
        yield edit(code, 3, phrase.edit.addToBranch(quote(jump)), [insertAfter(code, last, jump)]);
    if (branch.field("alternative") || !code.statements.includes(branch)) continue;
    if (branch.inside("loop", "function")?.is("loop") && !branch.parent?.is("if", "loop")) {
      const change = insertAfter(code, branch, pythonic ? "else: break" : "else break");
      yield { ...edit(code, 3, phrase.edit.add(quote("else break")), [change]), lines: [branch.line] };
    }
    yield edit(code, 4, phrase.edit.change(quote("if"), quote("while")), [replace(branch, "while", branch.tokens[0])]);
  }
  for (const branch of code.root.all("if").filter(({ role }) => role === "alternative")) {
    const outer = branch.parent;
    const token = pythonic ? branch.tokens[0] : outer?.tokens.find(({ text }) => text === "else");
    if (outer?.parent && token)
      yield edit(code, 3, phrase.edit.dropElse, [replace(outer.parent, pythonic ? "if" : "", token)]);
  }
}

export function* jumps(code: Code): Iterable<Edit> {
  const end = code.grammar.pythonic ? "" : ";";
  // Only a jump in a branch is changed, since a function that loses its last return may not compile.
  for (const jump of code.statements.filter((node) => isJump(node) && node.inside("if", "function")?.is("if")))
    for (const other of jumpsAt(code, jump))
      yield rewrite(code, other.startsWith("return") ? 3 : 1, jump, replace(jump, other + end));
  yield* results(code);
  yield* branches(code);
}
