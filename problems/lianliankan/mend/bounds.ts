// Loops and tests that should cover the board exactly, counted from 0 or from 1.

import { addedTest } from "../../../harness/mend/edits/added-test.ts";
import { type Change, type Edit, edit, quote, replace, rewrite } from "../../../harness/mend/edits/edit.ts";
import { spaced } from "../../../harness/mend/edits/writing.ts";
import type { Node } from "../../../harness/mend/syntax/node.ts";
import {
  argumentsOf,
  atomsOf,
  calleeOf,
  conditionOf,
  headOf,
  isConstant,
  isNearZero,
  logicOf,
} from "../../../harness/mend/syntax/shapes.ts";
import { phrase } from "../../../words/phrase.ts";
import type { BoardCode } from "./board-code.ts";

type Base = 0 | 1;

const isInequality = (node: Node): boolean => node.is("binary") && /^[<>]=?$/.test(node.operator ?? "");

/** The variable for the rows or the columns that a bound such as `n + 1` is made from. */
function sideIn({ sides }: BoardCode, bound: Node): string | undefined {
  const [name, ...others] = bound.all("name");
  return others.length === 0 && sides.some(({ text }) => text === name?.text) ? name.text : undefined;
}

function upper(side: string, base: Base, isInside: boolean): string {
  return `${isInside ? ["<", "<="][base] : [">=", ">"][base]} ${side}`;
}

/** One comparison with the board's edge, made exact. */
function exactTest(code: BoardCode, test: Node, base: Base): string | undefined {
  const [subject, bound, far] = test.children;
  const side = sideIn(code, far ?? bound);
  const isBelow = test.operator?.startsWith("<") === true;
  if (far) return side && `${base} <= ${bound.text} ${upper(side, base, true)}`;
  if (side) return `${subject.text} ${upper(side, base, isBelow)}`;
  return isNearZero(bound) ? `${subject.text} ${isBelow ? "<" : ">="} ${base}` : undefined;
}

function exactly(code: BoardCode, parts: readonly Node[], base: Base): Change[] {
  const nodes = parts.flatMap((part) => part.all());
  if (!nodes.some((node) => sideIn(code, node))) return [];
  return nodes.flatMap((node) => {
    const isStart =
      isNearZero(node) && (node.role === "value" || (node.parent?.is("assignment") === true && node.role === "right"));
    const side =
      node.is("call") && calleeOf(node) === "range" ? sideIn(code, argumentsOf(node).at(-1) ?? node) : undefined;
    const range = side && (base === 0 ? `range(${side})` : `range(1, ${side} + 1)`);
    const text = isStart ? String(base) : isInequality(node) ? exactTest(code, node, base) : range;
    return text && text.replaceAll(" ", "") !== node.text.replaceAll(" ", "")
      ? [replace(node, spaced(code, text))]
      : [];
  });
}

/** A test of the edges that lacks one of the four. */
function* missingEdges(code: BoardCode, condition: Node): Iterable<Edit> {
  const tests = atomsOf(condition).filter((atom) => isInequality(atom) && exactTest(code, atom, 0));
  if (tests.length >= 4 || !tests.some((test) => sideIn(code, test.children[1])) || !logicOf(condition)) return;
  const isInside = logicOf(tests[0].parent) === "and";
  for (const base of [0, 1] as const) {
    const edges = [`${isInside ? ">=" : "<"} ${base}`, ...code.sides.map(({ text }) => upper(text, base, isInside))];
    const names = [...new Set(tests.map(({ children }) => children[0].text))];
    const each = names.flatMap((name) => edges.map((edge) => [`${name} ${edge}`]));
    for (const more of [...each, names.map((name) => `${name} ${edges[0]}`)]) {
      const logic = isInside ? "and" : "or";
      const text = spaced(code, more.join(` ${code.grammar.words[logic]} `));
      yield addedTest(code, 3, tests[0], logic, text);
    }
  }
}

/** Where a counting loop starts, and the test or the value at which it stops. */
function rangeOf(loop: Node): { from: Node; to: Node; test?: Node } | undefined {
  const head = headOf(loop).flatMap((part) => part.all());
  const range = head.find((node) => node.is("call") && calleeOf(node) === "range");
  const test = conditionOf(loop);
  const [from, to] = range
    ? argumentsOf(range)
    : [
        head.find(({ role, parent }) => role === "value" || (role === "right" && parent?.is("assignment"))),
        test?.children[1],
      ];
  return from && to && (range || test?.operator?.startsWith("<")) ? { from, to, test } : undefined;
}

/** A loop between two cells that should cover the whole board, or that assumes that the first cell is the lower. */
function* otherRanges(code: BoardCode, loop: Node): Iterable<Edit> {
  const range = rangeOf(loop);
  if (!range || isConstant(range.to)) return;
  const { from, to, test } = range;
  for (const { text: side } of code.sides)
    for (const base of [0, 1] as const) {
      const end = test
        ? replace(test, spaced(code, `${test.children[0].text} ${upper(side, base, true)}`))
        : replace(to, spaced(code, base === 0 ? side : `${side} + 1`));
      yield edit(code, 2, phrase.edit.wholeBoard(base), [replace(from, String(base)), end]);
    }
  // A straight line may run along a row or a column, so its bound must cover the longer side.
  if (sideIn(code, to) && to.is("name") && code.sides.length === 2)
    yield rewrite(code, 2, test ?? to, replace(to, spaced(code, code.sides.map(({ text }) => text).join(" + "))));
  const [first, last] = [from, to].map((end) => (end.is("binary") ? end.children[0] : end));
  if (![first, last].every((end) => end.is("name", "member")) || sideIn(code, last)) return;
  const [least, most] = code.grammar.minAndMax(first.text, last.text).map((text) => spaced(code, text));
  const what = phrase.edit.lowToHigh(quote(first.text), quote(last.text));
  yield { ...edit(code, 1, what, [replace(first, least), replace(last, most)]), siblingKey: "lower to higher" };
}

export function* bounds(code: BoardCode): Iterable<Edit> {
  const loops = code.root.all("loop");
  const nests = loops.flatMap((inner) =>
    loops.filter((outer) => inner.inside("loop") === outer).map((outer) => [outer, inner]),
  );
  const places = [
    ...nests.map((nest) => nest.flatMap(headOf)),
    ...loops.map(headOf),
    ...code.conditions.map((node) => [node]),
  ];
  for (const base of [0, 1] as const)
    for (const changes of places.map((parts) => exactly(code, parts, base)))
      yield {
        ...edit(code, changes.length > 1 ? 1 : 2, phrase.edit.exactBoard(base), changes),
        siblingKey: `board from ${base}`,
      };
  for (const loop of loops) yield* otherRanges(code, loop);
  for (const condition of code.conditions) yield* missingEdges(code, condition);
}
