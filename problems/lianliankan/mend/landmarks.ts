// The parts that every solution has: its loops over boards and queries, and what they read.

import type { Node } from "../../../harness/mend/syntax/node.ts";
import { readTargets } from "../../../harness/mend/syntax/reading.ts";
import { baseOf, callsOf, indicesOf, statementOf } from "../../../harness/mend/syntax/shapes.ts";
import type { Variable, Variables } from "../../../harness/mend/syntax/variables.ts";

export interface Landmarks {
  /** The strings YES and NO, in any letter case. */
  readonly answers: readonly Node[];
  readonly queryLoop?: Node;
  readonly boardLoop?: Node;
  /** Where a query's four numbers are read into. */
  readonly ends: readonly Node[];
  /** Where the numbers of rows and columns are read into. */
  readonly sides: readonly Node[];
  readonly board?: Variable;
}

/** The loops that run a node, the innermost first, through the functions that call it. */
function loopsAround(node: Node, root: Node, seen: readonly Node[] = []): Node[] {
  const enclosing = node.inside("function");
  const loops = node.outwards().filter((outer) => outer.is("loop") && (!enclosing || enclosing.holds(outer)));
  const call =
    enclosing && !seen.includes(enclosing)
      ? callsOf(enclosing, root).find((found) => !enclosing.holds(found))
      : undefined;
  return enclosing && call ? [...loops, ...loopsAround(call, root, [...seen, enclosing])] : loops;
}

export function findLandmarks(root: Node, variables: Variables): Landmarks {
  const answers = root.all("string").filter(({ text }) => /^.(?:yes|no)(?:\\n)?.$/i.test(text));
  const loops = [...new Set(answers.toReversed().flatMap((answer) => loopsAround(answer, root)))];
  const isSingle = (node: Node): boolean => indicesOf(node).length === 0 && !variables.of(node)?.rank;
  const reads = (loop: Node | undefined): Node[] => (loop ? readTargets(loop, variables).filter(isSingle) : []);
  const readsDirectlyIn = (part: Node): Node[] =>
    reads(part).filter((node) => node.inside("loop", "function") === part);
  /** A query's four numbers, read in the loop itself or in a function that it calls. */
  const endsOf = (loop: Node): Node[] | undefined => {
    const called = root
      .all("function")
      .filter((one) => callsOf(one, loop).some((call) => call.inside("loop") === loop));
    const isCount = (node: Node): boolean =>
      node.outwards().some(({ role, parent }) => parent === loop && /^init/.test(role ?? ""));
    return [loop, ...called]
      .map((part) => readsDirectlyIn(part).filter((node) => !isCount(node)))
      .find(({ length }) => length >= 4);
  };
  const queryLoop = loops.find(endsOf) ?? loops.at(0);
  const boardLoop = queryLoop && loopsAround(queryLoop, root)[1];
  const ends = (queryLoop && endsOf(queryLoop)) ?? [];
  const cells = readTargets(root, variables).find((node) => indicesOf(node).length === 2 && !queryLoop?.holds(node));
  const isCompared = ({ rank, uses }: Variable): boolean =>
    rank === 2 && uses.some((use) => statementOf(use)?.is("if"));
  return {
    answers,
    queryLoop,
    boardLoop,
    ends: ends.slice(0, 4),
    sides: reads(boardLoop)
      .filter((node) => !queryLoop?.holds(node))
      .slice(0, 2),
    board: cells ? variables.of(baseOf(cells)) : variables.all.find(isCompared),
  };
}
