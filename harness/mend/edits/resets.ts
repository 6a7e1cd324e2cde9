// State that one round of a loop leaves behind for the next, and variables with no first value.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { callsOf, isConstant, statementOf, statementsIn, withItsLoops } from "../syntax/shapes.ts";
import { isReadOnly, isScalar, statementsChanging, type Variable } from "../syntax/variables.ts";
import { type Edit, quote, replace } from "./edit.ts";
import { dedented, insertBefore, remove, spaced } from "./writing.ts";

/** What one round of the loop deals with. */
type Iteration = "query" | "board" | "round";

function isRead(reads: readonly Node[], { name }: Variable): boolean {
  return reads.some(({ text }) => text === name);
}

function zeroAssignment({ grammar }: Code, { name, type }: Variable): string {
  return `${name} = ${/^bool/.test(type) ? grammar.words.false : 0}`;
}

function isReset(statement: Node): boolean {
  const value = statement.children[0]?.is("assignment") ? statement.children[0].children.at(-1) : undefined;
  return value
    ? isConstant(value) || /^(?:new\b|\[|\{|set\(|[A-Z_]+$|inf)/.test(value.text)
    : /memset|fill|clear/.test(statement.text);
}

/** Statements that put a variable back as it began: the program's own first, and then new ones. */
function* resetsOf(code: Code, variable: Variable): Iterable<{ text: string; from?: Node }> {
  const { name, value, declaration } = variable;
  for (const from of statementsChanging(variable).filter(isReset).map(withItsLoops))
    yield { text: dedented(code, from), from };
  const statement = statementOf(declaration);
  const canAssign = !isReadOnly(variable) && (code.grammar.pythonic || !value?.is("list"));
  if (value && canAssign && statement && !/input|read|next/i.test(value.text))
    yield { text: name + spaced(code, " = ") + value.text, from: code.grammar.pythonic ? statement : undefined };
  const fresh = isScalar(variable) ? [zeroAssignment(code, variable)] : code.grammar.clears(variable);
  for (const text of isReadOnly(variable) && isScalar(variable) ? [] : fresh) yield { text: spaced(code, text) };
}

/** The first statement of a pass through the loop that may use the variable. */
function firstUse(code: Code, loop: Node, each: Iteration, { uses }: Variable): Node | undefined {
  const functions = code.root.all("function");
  const enclosing = functions.find((one) => !one.holds(loop) && uses.every((use) => one.holds(use)));
  const isOwn = each === "query" && enclosing !== undefined && callsOf(enclosing, enclosing).length === 0;
  const calls = functions.filter((one) => one.all("if").length > 0).flatMap((one) => callsOf(one, loop));
  const body = statementsIn((isOwn ? enclosing : loop).field("body"));
  return body.find((statement) => [...uses, ...calls].some((node) => statement.holds(node))) ?? body.at(0);
}

/** Whether each round refills the variable with a loop, directly or in a function that it calls. */
function isResetIn(loop: Node, variable: Variable): boolean {
  return statementsChanging(variable)
    .filter((change) => isReset(change) && withItsLoops(change) !== change)
    .some((change) => loop.holds(change) || callsOf(change.inside("function") ?? change, loop).length > 0);
}

/** `reads` are the places where input is read into variables, which need no reset. */
export function* resetsIn(
  code: Code,
  loop: Node,
  each: Iteration,
  cost: number,
  reads: readonly Node[],
): Iterable<Edit> {
  const outlasting = code.variables.visibleAt(loop).filter((one) => !loop.holds(one.node) && !isRead(reads, one));
  for (const variable of outlasting.filter((one) => statementsChanging(one).length > 0)) {
    const place = firstUse(code, loop, each, variable);
    for (const { text, from } of resetsOf(code, variable)) {
      if (!place || (from && !code.variables.fitsAt(from, place))) continue;
      const [what, changes] = [phrase.edit.reset(quote(text), each), [insertBefore(code, place, text)]];
      const isMisplaced = from !== undefined && from.start < loop.start && from.parent === loop.parent;
      const cleanup = isMisplaced && !from.holds(variable.node) ? [remove(code, from)] : [];
      const lines = isMisplaced ? [from.line, place.line] : [place.line];
      // A second reset costs more, since mending the existing one makes a better patch.
      yield {
        cost: cost + (isMisplaced ? 0 : 1) + (isResetIn(loop, variable) ? 1.5 : 0),
        what,
        changes,
        cleanup,
        lines,
      };
    }
  }
}

export function* firstValues(code: Code, reads: readonly Node[]): Iterable<Edit> {
  for (const variable of code.variables.all) {
    const { node, value, declaration } = variable;
    if (value || !declaration.is("declaration") || !node.inside("function") || !isScalar(variable)) continue;
    const text = spaced(code, zeroAssignment(code, variable));
    if (!isRead(reads, variable))
      yield { cost: 3, what: phrase.edit.startWith(quote(text)), changes: [replace(node, text)], lines: [node.line] };
  }
}
