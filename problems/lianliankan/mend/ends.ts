// Tests of a query's two ends: they must be tiles of one kind, and the goal is known by its position and not its kind.

import { addedTest } from "../../../harness/mend/edits/added-test.ts";
import { type Edit, quote, replace, rewrite } from "../../../harness/mend/edits/edit.ts";
import { ifStatement, insertBefore, spaced } from "../../../harness/mend/edits/writing.ts";
import type { Node } from "../../../harness/mend/syntax/node.ts";
import {
  atomsOf,
  baseOf,
  indicesOf,
  isComparison,
  isElement,
  logicOf,
  statementsIn,
} from "../../../harness/mend/syntax/shapes.ts";
import { phrase } from "../../../words/phrase.ts";
import type { BoardCode } from "./board-code.ts";

function isCell({ variables, board }: BoardCode, node: Node): boolean {
  return isElement(node) && indicesOf(node).length === 2 && variables.of(baseOf(node)) === board;
}

function* comparedCells(code: BoardCode): Iterable<Edit> {
  const { words } = code.grammar;
  for (const test of code.root.all("binary").filter(isComparison)) {
    const [left, right] = test.children;
    if (!isCell(code, left) || !isCell(code, right)) continue;
    const isEqual = test.operator?.startsWith("=");
    yield addedTest(code, 1, test, isEqual ? "and" : "or", left.text + spaced(code, isEqual ? " != 0" : " == 0"));
    const places = indicesOf(left).map((index, at) => `${index.text} ${test.operator} ${indicesOf(right)[at].text}`);
    const text = spaced(code, places.join(` ${isEqual ? words.and : words.or} `));
    yield rewrite(code, 2, test, replace(test, logicOf(test.parent) ? `(${text})` : text));
  }
}

/** A condition that tests the ends, but does not compare them. */
function* uncomparedCells(code: BoardCode, ends: readonly string[]): Iterable<Edit> {
  for (const condition of code.conditions) {
    const cells = [...new Set(condition.all().flatMap((node) => (isCell(code, node) ? node.text : [])))];
    const [start, goal] = cells.length === 2 ? cells : cells.some((cell) => ends.includes(cell)) ? ends : [];
    const compares = atomsOf(condition).some(({ children }) => children.filter((one) => isCell(code, one)).length > 1);
    if (!goal || compares) continue;
    yield addedTest(code, 1, condition, "or", spaced(code, `${start} != ${goal}`));
    yield addedTest(code, 1, condition, "and", spaced(code, `${start} == ${goal}`));
  }
}

/** A statement that prints NO, made from the program's own. */
function printNoStatement({ answers }: BoardCode): string | undefined {
  const no = answers.findLast((answer) => /no/i.test(answer.text) && answer.inside("statement"));
  const [statement, choice] = [no?.inside("statement"), no?.inside("ternary", "statement")];
  if (!no || !statement) return undefined;
  return choice?.is("ternary") ? statement.text.replace(choice.text, () => no.text) : statement.text;
}

/** Adds a test of the ends that answers NO, before the first statement that decides anything. */
function* guards(code: BoardCode, [start, goal]: readonly string[]): Iterable<Edit> {
  const last = code.ends.at(-1);
  const enclosing = last?.inside("loop", "function");
  const decides = (statement: Node): boolean =>
    statement.start > (last?.end ?? 0) && (statement.is("if", "loop") || statement.all("call").length > 0);
  const [place, ...later] = statementsIn(enclosing?.field("body")).filter(decides);
  const no = printNoStatement(code);
  if (!goal || !no || !place) return;
  const search = [place, ...later].find((statement) => !/memset|fill|clear/.test(statement.text)) ?? place;
  const [unequal, empty] = [`${start} != ${goal}`, `${start} == 0`].map((test) => spaced(code, test));
  for (const test of [unequal, empty, `${empty} ${code.grammar.words.or} ${unequal}`])
    yield {
      cost: 2,
      what: phrase.edit.answerNo(quote(test)),
      changes: [insertBefore(code, place, ifStatement(code, test, no, enclosing?.is("loop") ? "continue" : "return"))],
      lines: [search.line, place.line],
    };
}

export function* endsTests(code: BoardCode): Iterable<Edit> {
  const { board, ends } = code;
  const cells =
    ends.length > 0 && board ? [0, 2].map((at) => `${board.name}[${ends[at].text}][${ends[at + 1].text}]`) : [];
  yield* comparedCells(code);
  yield* uncomparedCells(code, cells);
  yield* guards(code, cells);
}
