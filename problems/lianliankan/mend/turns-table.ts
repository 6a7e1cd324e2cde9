// Replaces a search's visited marks, which can shut out a route that it needs, with a table by cell and direction.

import { type Change, type Edit, replace } from "../../../harness/mend/edits/edit.ts";
import {
  dropOperand,
  ifStatement,
  insertAtTop,
  insertBefore,
  remove,
  spaced,
  unwrapped,
} from "../../../harness/mend/edits/writing.ts";
import type { Node } from "../../../harness/mend/syntax/node.ts";
import {
  atomsOf,
  headOf,
  indicesOf,
  isJump,
  isNegation,
  isTarget,
  statementOf,
  statementsIn,
} from "../../../harness/mend/syntax/shapes.ts";
import { statementsChanging } from "../../../harness/mend/syntax/variables.ts";
import { phrase, type Text } from "../../../words/phrase.ts";
import type { BoardCode } from "./board-code.ts";
import type { Search } from "./searches.ts";
import { termsOf } from "./searches.ts";
import { TURNS_TABLES, type TurnsTable } from "./turns-table-text.ts";

type Variant = readonly [what: Text, changes: Change[]];

const NAMES = ["fewestTurns", "turnsByDirection", "fewestTurnsByDirection"];

function withoutTest(code: BoardCode, test: Node, markings: readonly Node[]): Change[] {
  const statement = statementOf(test);
  if (!code.conditions.includes(test)) return dropOperand(test);
  const body = statementsIn(statement?.field("consequence"));
  if (!statement?.is("if")) return [replace(test, code.grammar.words.true)];
  // Drop the branch that gives up, and keep the other.
  const kept = body.length === 1 && isJump(body[0]) ? "alternative" : "consequence";
  const onlyMarks = statementsIn(statement.field(kept)).every((node) => markings.includes(node));
  return [onlyMarks ? remove(code, statement) : unwrapped(code, statement, kept)];
}

/** The statements to delete, with a loop in place of its body wherever the whole body is among them. */
function withEmptiedLoops(statements: readonly Node[]): Node[] {
  const bodyOf = (loop: Node | undefined): Node[] => statementsIn(loop?.field("body"));
  const emptied = statements
    .map((node) => node.inside("loop"))
    .find((loop) => loop && bodyOf(loop).every((node) => statements.includes(node)));
  return emptied ? withEmptiedLoops([...statements.filter((node) => !emptied.holds(node)), emptied]) : [...statements];
}

/** Removes the marks altogether, if nothing reads them but the tests. */
function withoutMarks(code: BoardCode, { marks, tests }: Search): Change[] {
  const unused = marks.flatMap((mark) => {
    const writes = statementsChanging(mark);
    const isAlone = code.variables.all.every((other) => other === mark || other.declaration !== mark.declaration);
    const declaration =
      isAlone && mark.declaration.is("declaration", "assignment") ? statementOf(mark.declaration) : undefined;
    const isUnused = mark.uses.every((use) => [...tests, ...writes].some((part) => part.holds(use)));
    return isUnused ? [...writes, ...(declaration ? [declaration] : [])] : [];
  });
  return withEmptiedLoops(unused).map((node) => remove(code, node));
}

function declared(code: BoardCode, { container }: Search, { declaration, include }: TurnsTable): Change[] {
  const users = [container, code.queryLoop ?? container].map(
    (node) => node.outwards().findLast(({ parent }) => parent?.is("record")) ?? node.outwards().at(-2) ?? node,
  );
  const [first] = users.sort((a, b) => a.start - b.start);
  const header =
    include && !include[1].test(code.text)
      ? [{ anchor: code.root, start: 0, end: 0, text: include[0] + code.lineEnd }]
      : [];
  return [...header, insertBefore(code, first, ...declaration)];
}

/**
 * Guesses at an index for the direction.
 * A state may hold the direction's number, the last step or cell, or neither.
 */
function directionsFrom({ grammar }: BoardCode, terms: readonly string[], row: string): string[] {
  if (grammar.pythonic) return [...terms, "0", ...(terms.length > 1 ? terms.map((term) => `${term} == 0`) : [])];
  const axes = terms.length > 1 ? terms.flatMap((term) => [`${term} == 0`, `${term} == ${row}`]) : [];
  return [...terms.map((term) => `${term} & 3`), "0", ...axes.map((test) => `${test} ? 1 : 0`)];
}

/** Whether some condition compares the term, or the same field of another state, with 2 or 3. */
function countsTurns({ conditions }: BoardCode, term: string): boolean {
  const bare = (text: string): string => text.replace(/^\w+\./, "");
  return conditions
    .flatMap(atomsOf)
    .some(({ children: [one, limit] }) => limit && /^[23]$/.test(limit.text) && bare(one.text) === bare(term));
}

/** The table is tested and set just where the marks were, so that no more is queued than need be. */
function* inPlace(
  code: BoardCode,
  { markings, expansion, tests }: Search,
  { read, write }: TurnsTable,
): Iterable<Variant> {
  const marking = markings.find((node) => node.inside("loop") === expansion);
  const [row, col, own] = marking ? indicesOf(marking.children[0].children[0] ?? marking).map(({ text }) => text) : [];
  if (!marking || !own || !tests.every((test) => expansion.holds(test))) return;
  const state = code.variables.named(row.replace(/\..*/, ""), marking);
  for (const turns of state ? termsOf(state, code.root, code.variables) : []) {
    if (!countsTurns(code, turns)) continue;
    const relation = (test: Node): string => (isNegation(test) || test.operator === "==" ? ">" : "<=");
    yield [
      phrase.edit.fewestTurns,
      [
        ...tests.map((test) => replace(test, spaced(code, `${read(row, col, own)} ${relation(test)} ${turns}`))),
        replace(marking.children[0], spaced(code, write(row, col, own, turns))),
      ],
    ];
  }
}

/** Which term is the row, the direction or the turns is unknown, so each reading is tried. */
function* fewestTurns(
  code: BoardCode,
  { state, expansion, givesUp, tests, markings }: Search,
  { read, write }: TurnsTable,
): Iterable<Variant> {
  for (const [at, col] of [...state.entries()].slice(1)) {
    const row = state[at - 1];
    const others = state.filter((term) => term !== row && term !== col);
    // Another term may pass by accident, so one that is tested against the most turns comes first.
    for (const turns of others.toSorted((a, b) => Number(countsTurns(code, b)) - Number(countsTurns(code, a))))
      for (const direction of directionsFrom(
        code,
        others.filter((term) => term !== turns),
        row,
      )) {
        const guard = ifStatement(code, spaced(code, `${read(row, col, direction)} <= ${turns}`), givesUp);
        const keeping = insertBefore(code, expansion, guard, spaced(code, write(row, col, direction, turns)));
        const changes = [keeping, ...tests.flatMap((test) => withoutTest(code, test, markings))];
        yield [phrase.edit.fewestTurns, changes];
      }
  }
}

/** A search that runs along whole lines meets them in order of turns, so it needs only a mark for each direction. */
function* byDirection(
  code: BoardCode,
  { markings, expansion, tests }: Search,
  { read, write }: TurnsTable,
): Iterable<Variant> {
  const marking = markings.find((node) => expansion.holds(node) && node.inside("loop") !== expansion);
  const [row, col] = marking ? indicesOf(marking.children[0].children[0] ?? marking).map(({ text }) => text) : [];
  if (!marking || !col || !expansion.is("loop")) return;
  const counters = headOf(expansion)
    .flatMap((part) => part.all("name"))
    .filter((name) => isTarget(name) || name.outwards().some(({ role }) => role === "left" || role === "declarator"));
  const [first, second] = [...new Set(counters.map(({ text }) => text))];
  // The loop counts directions, or takes pairs of steps, which this turns into 0 to 3.
  const direction = second ? `(${first} + 2 * ${second} + 5) % 5 % 4` : `${first} & 3`;
  for (const operator of ["==", "!="])
    yield [
      phrase.edit.markDirections,
      [
        replace(marking.children[0], spaced(code, write(row, col, direction, "0"))),
        ...tests.map((test) => replace(test, spaced(code, `${read(row, col, direction)} ${operator} 0`))),
      ],
    ];
}

export function* turnsTables(code: BoardCode): Iterable<Edit> {
  const names = NAMES.map((name) => (code.grammar.pythonic ? name.replace(/[A-Z]/g, "_$&").toLowerCase() : name));
  const table = TURNS_TABLES[code.grammar.wasm]?.(names.find((name) => !code.text.includes(name)) ?? names[0]);
  if (!table) return;
  const reset = table.reset(...code.sides.map(({ text }) => text));
  const resets = insertAtTop(code, code.queryLoop, ...reset.map((text) => spaced(code, text)));
  for (const search of code.searches) {
    const { container, tests, markings, expansion } = search;
    // A depth-first search most often goes wrong where it sets a mark and never clears it.
    const places = [...(container.is("function") ? markings.slice(0, 1) : []), ...tests, ...markings];
    const lines = places.length > 0 ? [...new Set(places.map(({ line }) => line))] : [expansion.line];
    const [declarations, unused] = [declared(code, search, table), withoutMarks(code, search)];
    for (const [what, changes] of [inPlace, fewestTurns, byDirection].flatMap((mutator) => [
      ...mutator(code, search, table),
    ])) {
      const cleanup = unused.filter(({ anchor }) => !changes.some((change) => change.anchor.parent === anchor));
      yield { cost: 2, what, lines, declarations, cleanup, changes: [...changes, ...resets] };
    }
  }
}
