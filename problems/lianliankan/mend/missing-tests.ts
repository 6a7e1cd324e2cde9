// A test that the author left out: of the turns, of a corner, or a copy of another condition's test.

import { addedTest } from "../../../harness/mend/edits/added-test.ts";
import { type Edit, edit, quote } from "../../../harness/mend/edits/edit.ts";
import { ifStatement, insertBefore, spaced } from "../../../harness/mend/edits/writing.ts";
import type { Node } from "../../../harness/mend/syntax/node.ts";
import {
  argumentsOf,
  atomsOf,
  isComparison,
  logicOf,
  statementOf,
  statementsIn,
} from "../../../harness/mend/syntax/shapes.ts";
import { phrase } from "../../../words/phrase.ts";
import type { BoardCode } from "./board-code.ts";
import { termsOf } from "./searches.ts";

const MOST_BORROWED = 150;

/** A search must stop after two turns. */
function* turnLimits(code: BoardCode): Iterable<Edit> {
  for (const { container, state, givesUp, expansion } of code.searches) {
    const first = statementsIn(container.field("body")).find((statement) => statement.is("if")) ?? expansion;
    for (const term of state) {
      for (const limit of [2, 3]) {
        const test = spaced(code, `${term} > ${limit}`);
        yield edit(code, 3, phrase.edit.giveUp(quote(test)), [
          insertBefore(code, first, ifStatement(code, test, givesUp)),
        ]);
      }
    }
    const isGoalTest = (node: Node): boolean =>
      container.holds(node) && logicOf(node) === "and" && atomsOf(node).every((atom) => atom.operator === "==");
    for (const goal of code.conditions.filter(isGoalTest)) {
      const object = /^\w+\./.exec(goal.text)?.[0] ?? "";
      const locals = code.variables
        .visibleAt(goal)
        .filter(({ node, rank, isObject }) => container.holds(node) && rank === 0 && !isObject);
      const terms = [...state.map((term) => term.replace(/^\w+\./, object)), ...locals.map(({ name }) => name)];
      for (const term of new Set(terms)) yield addedTest(code, 2, goal, "and", spaced(code, `${term} <= 2`));
    }
  }
}

/** The cells that two calls may share, as a row and a column, with the cost of each guess. */
function* sharedCells(code: BoardCode, calls: readonly Node[][]): Iterable<[cell: readonly string[], cost: number]> {
  const isShared = (...texts: string[]): boolean =>
    calls.filter((call) => texts.every((text) => call.some((node) => node.text === text))).length > 1;
  const values = [...new Map(calls.flat().map((node) => [node.text, node])).values()];
  for (const value of values) {
    const variable = code.variables.of(value);
    const parts = code.grammar.pythonic
      ? [`${value.text}[0]`, `${value.text}[1]`]
      : variable && termsOf(variable, code.root, code.variables);
    if (isShared(value.text) && parts && parts.length > 1) yield [parts, 2];
    if (variable?.isObject || (parts?.length !== 1 && !code.grammar.pythonic && !value.is("member"))) continue;
    for (const other of values.filter((node) => node !== value))
      yield [[value.text, other.text], isShared(value.text, other.text) ? 2 : 4];
  }
}

/** A route made of straight lines must turn on empty cells. */
function* corners(code: BoardCode): Iterable<Edit> {
  for (const condition of code.conditions) {
    const calls = condition.all("call").map((call) => argumentsOf(call).filter((node) => node.is("name", "member")));
    if (!code.board || calls.length < 2 || /scanf/.test(condition.text)) continue;
    for (const [[row, col], cost] of sharedCells(code, calls))
      yield addedTest(code, cost, condition, "and", spaced(code, `${code.board.name}[${row}][${col}] == 0`));
  }
}

/** What one condition tests, another may need too. */
function borrowed(code: BoardCode): Edit[] {
  const atoms = code.conditions
    .flatMap(atomsOf)
    .filter((atom) => isComparison(atom) && atom.all("update").length === 0);
  const fits = (atom: Node, place: Node): boolean =>
    !place.text.includes(atom.text) &&
    atom.inside("function") === place.inside("function") &&
    code.variables.fitsAt(atom, place);
  return code.conditions
    .filter((condition) => statementOf(condition)?.is("if"))
    .flatMap((condition) => atoms.filter((atom) => fits(atom, condition)).map((atom) => ({ atom, condition })))
    .sort((a, b) => Math.abs(a.atom.line - a.condition.line) - Math.abs(b.atom.line - b.condition.line))
    .flatMap(({ atom, condition }) =>
      (["and", "or"] as const).map((logic) => addedTest(code, 5, condition, logic, atom.text)),
    )
    .slice(0, MOST_BORROWED);
}

export function* missingTests(code: BoardCode): Iterable<Edit> {
  for (const mutator of [turnLimits, corners, borrowed]) yield* mutator(code);
}
