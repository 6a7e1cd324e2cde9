// A build of many mutants counts its steps. That stops a loop at the same point however busy the machine is, and shows
// which parts of the program an input runs.

import type { Change, Edit } from "./edits/edit.ts";
import type { Code } from "./syntax/code.ts";
import type { Node } from "./syntax/node.ts";

/** A traced run prints this mark with a block's number on first entering it, and with 0 whenever its steps double. */
export const TRACE_MARK = "@linkdiff";
/**
 * A run is given `mutant * POWERS + power`, and stops after 2 ** `power` steps.
 * A power of 0 asks for a trace instead.
 */
export const POWERS = 64;
/** A power so high that no run reaches it. */
export const NO_LIMIT = 60;

/** The body of a function or a loop, or a branch of an `if`. Entering it is one step. */
export interface CountedBlock {
  readonly node: Node;
  /** The insertions that count the step. */
  readonly changes: readonly Change[];
}

export interface Trace {
  /** The run took fewer than 2 ** `power` steps. */
  readonly power: number;
  /** The numbers of the blocks that the run entered, counted from 1. */
  readonly reached: ReadonlySet<number>;
}

export function switchFor(mutant: number, power: number): number {
  return mutant * POWERS + power;
}

function isCountable(node: Node): boolean {
  const { parent, role, text } = node;
  // A constexpr function cannot call the counter, and a Java constructor must begin with its `this` or `super` call.
  const isCompileTime = node
    .outwards()
    .some((outer) => outer.is("function") && /^[^(]*\bconst(?:expr|eval)\b/.test(outer.text));
  if (!parent || isCompileTime || text === ";" || node.type === "constructor_body") return false;
  if (parent.is("function")) return node.is("block");
  return parent.is("loop", "if") && /^(?:body|consequence|alternative)$/.test(role ?? "");
}

/** In Python the call goes straight after the colon, where no edit of the block's statements can overlap it. */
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

/** Whether a block's counter survives the changes, which it does unless one of them replaces the text around it. */
function isIntact({ changes: [first] }: CountedBlock, changes: readonly Change[]): boolean {
  return !changes.some(
    ({ start, end }) => start < first.start && first.start <= end - Number(first.text.startsWith("{")),
  );
}

/** The changes, with the step counters of the blocks that they leave intact. */
export function withSteps(blocks: readonly CountedBlock[], changes: readonly Change[]): Change[] {
  return [...blocks.filter((block) => isIntact(block, changes)).flatMap((block) => block.changes), ...changes];
}

/**
 * Whether an edit makes a block unreachable without deleting it. `lost` numbers the blocks that are no longer entered.
 */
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

/** Whether the traced run entered code that the edit changes. If not, the edit cannot affect that run. */
export function reaches({ reached }: Trace, blocks: readonly CountedBlock[], { changes }: Edit): boolean {
  return changes.some(({ anchor }) => {
    const at = blocks.findLastIndex(({ node }) => node.holds(anchor));
    return at < 0 || reached.has(at + 1);
  });
}
