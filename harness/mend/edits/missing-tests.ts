// A test that the author left out of a condition, or before a round of a loop.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { atomsOf, isComparison, isElement, statementsIn } from "../syntax/shapes.ts";
import { hasSideEffects, isNumeric, numericNamesAt } from "../syntax/values.ts";
import { addedTest } from "./added-test.ts";
import { type Edit, edit, quote } from "./edit.ts";
import { ifStatement, insertBefore, spaced } from "./writing.ts";

/** Only 0, 1 and 2, as a test against any other number would overfit the failing inputs. */
const AGAINST_NUMBERS = ["== 0", "!= 0", "> 0", ">= 0", "< 0", "== 1", "!= 1", "> 1", "== 2", "!= 2"];
const BETWEEN_NAMES = ["==", "!=", "<", "<=", ">", ">="];
const MOST = { alone: 6, inPairs: 4, borrowed: 6 };

function* testsAt(code: Code, place: Node): Iterable<[test: string, cost: number]> {
  const own = place
    .all("subscript")
    .filter((node) => isElement(node) && isNumeric(code, node) && !hasSideEffects(node));
  const terms = [
    ...new Set([...numericNamesAt(code, place).slice(0, MOST.alone), ...own.slice(0, 1).map(({ text }) => text)]),
  ];
  for (const [at, term] of terms.entries()) {
    const far = at / 20;
    for (const test of AGAINST_NUMBERS) yield [`${term} ${test}`, (at < 2 ? 3.9 : 4.2) + far];
    for (const other of terms.slice(at + 1, MOST.inPairs + 1))
      for (const relation of BETWEEN_NAMES) yield [`${term} ${relation} ${other}`, 4.5 + far];
  }
}

export function* missingTests(code: Code): Iterable<Edit> {
  const atoms = code.conditions.flatMap(atomsOf).filter((atom) => isComparison(atom) && !hasSideEffects(atom));
  for (const condition of code.conditions.filter((node) => !/scanf|cin\b|__name__/.test(node.text))) {
    const borrowed = atoms
      .filter(
        (atom) =>
          atom.inside("function") === condition.inside("function") &&
          !condition.holds(atom) &&
          code.variables.fitsAt(atom, condition),
      )
      .sort((a, b) => Math.abs(a.line - condition.line) - Math.abs(b.line - condition.line))
      .slice(0, MOST.borrowed);
    const isLoopCondition = condition.inside("if", "loop", "ternary", "statement")?.is("loop");
    const tests = [
      ...[...testsAt(code, condition)].map(([test, cost]) => [spaced(code, test), cost] as const),
      ...borrowed.map(({ text }) => [text, 4.1] as const),
    ];
    for (const [test, cost] of tests)
      for (const logic of isLoopCondition ? (["and"] as const) : (["and", "or"] as const))
        yield { ...addedTest(code, cost + (isLoopCondition ? 0.3 : 0), condition, logic, test), siblingKey: undefined };
  }
  for (const loop of code.root.all("loop")) {
    const [first] = statementsIn(loop.field("body"));
    if (!first || !loop.text.startsWith("for")) continue;
    for (const [test] of testsAt(code, first))
      if (test.includes("==")) {
        const guard = ifStatement(code, spaced(code, test), "continue");
        yield edit(code, 4.9, phrase.edit.add(quote(guard)), [insertBefore(code, first, guard)]);
      }
  }
}
