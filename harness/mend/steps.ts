// A build of many mutants counts its steps. That stops a loop at the same point however busy the machine is, and shows
// which parts of the program an input runs.

import type { Change, Edit } from "./edits/edit.ts";
import type { Code } from "./syntax/code.ts";
import type { Node } from "./syntax/node.ts";

/** What a traced run prints, with the number of each place that it comes to, and with 0 whenever its steps double. */
export const TRACE_MARK = "@linkdiff";
/** A build is told `mutant * POWERS + power`, and stops after 2 to that power of steps. The power 0 asks for a trace. */
export const POWERS = 64;
export const NO_LIMIT = 60;

/** A body or a branch. Entering one is a step. */
export interface CountedBlock {
  readonly node: Node;
  /** What makes it count. */
  readonly changes: readonly Change[];
}

export interface Trace {
  /** The run took at most 2 to this power of steps. */
  readonly power: number;
  /** The numbers of the places that it came to, counted from 1. */
  readonly reached: ReadonlySet<number>;
}

export function switchFor(mutant: number, power: number): number {
  return mutant * POWERS + power;
}

function isCountable(node: Node): boolean {
  const { parent, role, text } = node;
  // What the compiler works out cannot count, and a constructor must begin with its call of another.
  const isCompileTime = node
    .outwards()
    .some((outer) => outer.is("function") && /^[^(]*\bconst(?:expr|eval)\b/.test(outer.text));
  if (!parent || isCompileTime || text === ";" || node.type === "constructor_body") return false;
  if (parent.is("function")) return node.is("block");
  return parent.is("loop", "if") && /^(?:body|consequence|alternative)$/.test(role ?? "");
}

/** It goes straight after the colon, where no edit of the block's own statements can reach it. */
function instrumentation(code: Code, node: Node, step: string): Change[] {
  const at = (offset: number, text: string): Change => ({ anchor: node, start: offset, end: offset, text });
  if (!code.grammar.pythonic) return /[;}]$/.test(node.text) ? [at(node.start, `{ ${step}; `), at(node.end, " }")] : [];
  const colon = node.is("block") && node.parent?.tokens.findLast(({ text, end }) => text === ":" && end <= node.start);
  if (!colon) return [];
  const indent = /\n([ \t]*)$/.exec(code.text.slice(colon.end, node.start))?.[1];
  return [at(colon.end, indent === undefined ? ` ${step};` : `${code.lineEnd}${indent}${step}`)];
}

export function countedBlocksIn(code: Code): CountedBlock[] {
  return code.root
    .all()
    .filter((node) => isCountable(node) && instrumentation(code, node, "").length > 0)
    .map((node, at) => ({ node, changes: instrumentation(code, node, `${code.grammar.step}(${at + 1})`) }));
}

/** Whether the changes leave a place as it is, or put other text in its stead. */
function isIntact({ changes: [first] }: CountedBlock, changes: readonly Change[]): boolean {
  return !changes.some(
    ({ start, end }) => start < first.start && first.start <= end - Number(first.text.startsWith("{")),
  );
}

/** The changes, and those that count steps in the places which they leave standing. */
export function withSteps(blocks: readonly CountedBlock[], changes: readonly Change[]): Change[] {
  return [...blocks.filter((block) => isIntact(block, changes)).flatMap((block) => block.changes), ...changes];
}

/** Whether an edit leaves code in the text that it has put out of use. `lost` are the places that it no longer comes to. */
export function leavesDeadCode(blocks: readonly CountedBlock[], lost: readonly number[], { changes }: Edit): boolean {
  return lost.some((number) => blocks[number - 1] !== undefined && isIntact(blocks[number - 1], changes));
}

export function traceIn(output: Uint8Array): Trace {
  const marks = [
    ...Buffer.from(output)
      .toString("latin1")
      .matchAll(new RegExp(`${TRACE_MARK} (\\d+)`, "g")),
  ];
  const numbers = marks.map(([, number]) => Number(number));
  return { power: numbers.filter((number) => number === 0).length, reached: new Set(numbers) };
}

/** Whether the run came to some part that the edit changes. No other edit can change what it does. */
export function reaches({ reached }: Trace, blocks: readonly CountedBlock[], { changes }: Edit): boolean {
  return changes.some(({ anchor }) => {
    const at = blocks.findLastIndex(({ node }) => node.holds(anchor));
    return at < 0 || reached.has(at + 1);
  });
}
