// Visited marks that are never undone, or that are set too early.
// A wrong comparison of marks is left to comparisons.ts.

import { applied, type Edit, quote, replace } from "../../../harness/mend/edits/edit.ts";
import { insertAfter, insertBefore, remove, spaced } from "../../../harness/mend/edits/writing.ts";
import type { Node } from "../../../harness/mend/syntax/node.ts";
import { calleeOf, indicesOf, isJump, nameOf, statementsIn } from "../../../harness/mend/syntax/shapes.ts";
import { phrase } from "../../../words/phrase.ts";
import type { BoardCode } from "./board-code.ts";
import type { Search } from "./searches.ts";

function* undone(code: BoardCode, { container }: Search, marking: Node): Iterable<Edit> {
  const [target, value] = marking.children[0].is("assignment") ? marking.children[0].children : [];
  const recurses = (statement: Node): boolean =>
    statement.all("call").some((call) => calleeOf(call) === nameOf(container));
  const last = statementsIn(marking.parent).findLast(recurses);
  if (!last || isJump(last)) return;
  const cleared = value?.is("boolean") ? code.grammar.words.false : "0";
  const undo = target ? target.text + spaced(code, ` = ${cleared}`) : marking.text.replace(/\badd\b/, "remove");
  const changes = [insertAfter(code, last, undo)];
  yield { cost: 1, what: phrase.edit.undoOnReturn(quote(marking.text)), changes, lines: [marking.line] };
}

function* markedOnDequeue(code: BoardCode, { state, expansion }: Search, marking: Node): Iterable<Edit> {
  const [target, value] = marking.children[0].is("assignment") ? marking.children[0].children : [];
  const indices = target ? indicesOf(target) : [];
  if (!value || !expansion.holds(marking) || !code.variables.fitsAt(value, expansion)) return;
  if (indices.length === 0 || indices.length > state.length) return;
  const terms = indices.map((index, at) => replace(index, state[at]));
  const moved = insertBefore(code, expansion, applied(code.text, terms, marking.start, marking.end));
  const changes = [remove(code, marking), moved];
  yield { cost: 2, what: phrase.edit.markLate, changes, lines: [marking.line] };
}

export function* marks(code: BoardCode): Iterable<Edit> {
  for (const search of code.searches)
    for (const marking of search.markings)
      yield* (search.container.is("function") ? undone : markedOnDequeue)(code, search, marking);
}

/** Whether an edit changes how marks are tested or set, and so may have switched them off. */
export function touchesMarks({ searches }: BoardCode, { changes }: Edit): boolean {
  const places = searches.flatMap(({ tests, markings }) => [...tests, ...markings]);
  const names = searches.flatMap((search) => search.marks.map(({ name }) => name));
  return changes.some(({ anchor, start, end, text }) =>
    start === end && !anchor.is("binary")
      ? text.split(/\W+/).some((word) => names.includes(word))
      : !anchor.is("block", "loop") && places.some((place) => place.holds(anchor) || anchor.holds(place)),
  );
}
