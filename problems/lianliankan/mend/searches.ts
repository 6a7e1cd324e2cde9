// Finds a program's depth-first or breadth-first searches, and the marks that record which cells they have visited.

import type { Node } from "../../../harness/mend/syntax/node.ts";
import {
  atomsOf,
  calleeOf,
  callsOf,
  conditionOf,
  indicesOf,
  isCondition,
  isConstant,
  logicOf,
  statementsIn,
} from "../../../harness/mend/syntax/shapes.ts";
import {
  ADDS,
  isScalar,
  statementsChanging,
  type Variable,
  type Variables,
  writesOf,
} from "../../../harness/mend/syntax/variables.ts";

export interface Search {
  /** The recursive function, or the loop that takes from the queue. */
  readonly container: Node;
  /** The first statement of the container's body that goes on to other cells. */
  readonly expansion: Node;
  /** The expressions for the search's present state, as they can be written just before the expansion. */
  readonly state: readonly string[];
  /** The jump that abandons the present cell. */
  readonly givesUp: string;
  /** The tables and sets that the search both writes and tests. */
  readonly marks: readonly Variable[];
  /** The parts of conditions that test the marks. */
  readonly tests: readonly Node[];
  /** The statements of the search that write the marks. */
  readonly markings: readonly Node[];
}

interface Context {
  readonly root: Node;
  readonly variables: Variables;
  readonly board?: Variable;
}

const TAKES = /^(?:pop|poll|remove|shift|front|top|heappop)/;
const MOST_STATE = 6;

/** The numbers that a variable holds: itself, its fields, or the parts of it that the program uses. */
export function termsOf(variable: Variable, root: Node, variables: Variables): string[] {
  if (isScalar(variable)) return [variable.name];
  const typeName = /\w+/.exec(variable.type.replace(/^struct\s+/, ""))?.[0];
  const record = root
    .all("record")
    .find(
      ({ parent }) =>
        parent?.field("name")?.text === typeName || parent?.parent?.field("declarator")?.text === typeName,
    );
  const fields = variables.all.filter((field) => field.scope === record).map(({ name }) => `${variable.name}.${name}`);
  const isPart = (node: Node | undefined): node is Node =>
    node?.is("member", "subscript") === true && indicesOf(node).every(isConstant) && !node.parent?.is("call");
  const parts = variable.uses
    .map(({ parent }) => parent)
    .filter(isPart)
    .map(({ text }) => text);
  return fields.length > 0 && variable.rank === 0 ? fields : [...new Set(parts)].sort();
}

/** The largest parts of conditions that test nothing but marks. */
function testsOf(root: Node, marks: readonly Variable[]): Node[] {
  const uses = marks.flatMap((mark) => mark.uses);
  const testsOnlyMarks = (node: Node): boolean => atomsOf(node).every((atom) => uses.some((use) => atom.holds(use)));
  const within = (node: Node): Node[] =>
    testsOnlyMarks(node) ? [node] : logicOf(node) || node.is("group") ? node.children.flatMap(within) : [];
  return root.all().filter(isCondition).flatMap(within);
}

function failingReturn(container: Node): string {
  const values = container.all("return").flatMap(({ children }) => children.map(({ text }) => text));
  return values.length === 0 ? "return" : `return ${values.find((text) => /^false$/i.test(text)) ?? 0}`;
}

function searchIn(container: Node, steps: readonly Node[], { root, variables, board }: Context): Search[] {
  const expansion = statementsIn(container.field("body")).find((statement) =>
    steps.some((step) => statement.holds(step)),
  );
  if (!expansion) return [];
  const isBefore = (node: Node): boolean => container.holds(node) && node.start < expansion.start;
  const isSetBefore = (variable: Variable): boolean => {
    const { node, declaration } = variable;
    const isBare = declaration.is("declaration") && /^\s*[,;]/.test(root.text.slice(node.end, declaration.end));
    return (
      (isBefore(node) && !isBare) || ((container.is("loop") || isBefore(node)) && writesOf(variable).some(isBefore))
    );
  };
  const state = variables
    .visibleAt(expansion)
    .filter(isSetBefore)
    .sort((a, b) => a.node.start - b.node.start)
    .flatMap((variable) => termsOf(variable, root, variables));
  const isTested = (use: Node): boolean =>
    use.outwards().some((outer) => outer.is("return") || (outer.is("if", "loop") && conditionOf(outer)?.holds(use)));
  const marks = variables.all.filter(
    (variable) =>
      variable !== board &&
      (variable.rank > 0 ||
        /set|map/i.test(variable.type || (variable.value?.text ?? "")) ||
        variable.value?.text === "{}") &&
      variable.uses.some(isTested) &&
      statementsChanging(variable).some((change) => container.holds(change)),
  );
  const markings = marks.flatMap(statementsChanging).filter((change) => container.holds(change));
  const givesUp = container.is("loop") ? "continue" : failingReturn(container);
  return [
    { container, expansion, state: state.slice(0, MOST_STATE), givesUp, marks, tests: testsOf(root, marks), markings },
  ];
}

/** The places where a loop that takes from a queue adds to it. Empty for any other loop. */
function additionsIn(loop: Node): Node[] {
  const body = loop.field("body");
  const isOwn = (node: Node): boolean => node.inside("loop") === loop;
  const calls = body?.all("call") ?? [];
  const adds = calls.filter((call) => ADDS.test(calleeOf(call)));
  // The additions are in an inner loop over the directions, unless the four steps are written out.
  if (calls.some((call) => isOwn(call) && TAKES.test(calleeOf(call))))
    return adds.every(isOwn) ? adds : adds.filter((call) => !isOwn(call));
  // A queue in an array: the head moves in this loop, and the tail in an inner one.
  const moves = (body?.all("update") ?? []).filter(({ children }) =>
    conditionOf(loop)?.text.includes(children[0].text),
  );
  return moves.some(isOwn) ? moves.filter((move) => !isOwn(move)) : [];
}

export function findSearches(context: Context): Search[] {
  const { root } = context;
  return [
    ...root.all("function").flatMap((container) => searchIn(container, callsOf(container, container), context)),
    ...root.all("loop").flatMap((container) => searchIn(container, additionsIn(container), context)),
  ];
}
