// Mutant schemata: many edits of a program in one text, each behind a run-time switch.

import { applied, type Change, type Edit } from "./edits/edit.ts";
import type { RunTimeSwitch, Splice } from "./grammars/grammar.ts";
import { type CountedBlock, countedBlocksIn, withSteps } from "./steps.ts";
import type { Code } from "./syntax/code.ts";
import type { Node } from "./syntax/node.ts";
import { isCondition, isSize, isStatement } from "./syntax/shapes.ts";
import { isReadOnly } from "./syntax/variables.ts";

export interface Schema {
  readonly text: string;
  /** The edits that a compile error on a line is charged to. */
  ownersOf(line: number): readonly Edit[];
}

interface Piece {
  readonly text: string;
  readonly owners?: readonly Edit[];
}

/** One edit's version of a host. */
interface Alternative {
  readonly edit: Edit;
  readonly mutant: number;
  readonly text: string;
}

/** A declaration cannot stand in a branch, so the values in it are switched one by one. */
function isDeclaredValue(node: Node): boolean {
  const isWhole = node.role === "value" || node.parent?.is("list", "arguments") === true;
  const isInDeclaration = node.inside("declaration", "block", "loop")?.is("declaration") === true;
  return isWhole && isInDeclaration && !node.is("list", "arguments") && !isSize(node);
}

/** An anchor's host is the smallest node around it of which a run-time switch can choose a version. */
function hostOf({ variables }: Code, { constantGlobals }: RunTimeSwitch, anchor: Node): Node | undefined {
  const host = anchor
    .outwards()
    .find(
      (node) =>
        isCondition(node) ||
        isDeclaredValue(node) ||
        node.is("block", "function", "macro") ||
        (isStatement(node) && !node.is("declaration")),
    );
  if (!host || host.is("function", "macro")) return undefined;
  const global = host.inside("declaration", "function");
  if (!global?.is("declaration") || global.inside("function")) return host;
  // A constant may be the length of an array, which must be known at compile time.
  const isConstant = variables.all.some((one) => one.value?.holds(host) && one.rank === 0 && isReadOnly(one));
  return constantGlobals || isConstant ? undefined : host;
}

export function canSwitch(code: Code, { changes }: Edit): boolean {
  const { mutants } = code.grammar;
  return typeof mutants === "function" || changes.every(({ anchor }) => hostOf(code, mutants, anchor));
}

function hostsOf(code: Code, runTime: RunTimeSwitch, { changes }: Edit): Node[] {
  const hosts = new Set(changes.flatMap(({ anchor }) => hostOf(code, runTime, anchor) ?? []));
  return [...hosts].filter((host) => !host.parent?.outwards().some((outer) => hosts.has(outer)));
}

/** Sorts edits so that those of one host get consecutive numbers, and one range test can skip them all. */
export function byHost(code: Code, edits: readonly Edit[]): Edit[] {
  const { mutants } = code.grammar;
  if (typeof mutants === "function") return [...edits];
  return edits
    .map((edit) => ({ edit, hosts: hostsOf(code, mutants, edit) }))
    .sort(({ hosts: a }, { hosts: b }) => a.length - b.length || a[0].start - b[0].start || a[0].end - b[0].end)
    .map(({ edit }) => edit);
}

function alternativesOf(
  code: Code,
  runTime: RunTimeSwitch,
  blocks: readonly CountedBlock[],
  edits: readonly Edit[],
): Map<Node, Alternative[]> {
  const alternatives = new Map<Node, Alternative[]>();
  for (const [at, edit] of edits.entries())
    for (const host of hostsOf(code, runTime, edit)) {
      const own = edit.changes.filter(({ anchor }) => anchor.outwards().includes(host));
      const inner = blocks.filter(({ node }) => node !== host && host.holds(node));
      const text = applied(code.text, withSteps(inner, own), host.start, host.end);
      if (!alternatives.has(host)) alternatives.set(host, []);
      alternatives.get(host)?.push({ edit, mutant: at + 1, text });
    }
  return alternatives;
}

function consecutiveRuns(alternatives: readonly Alternative[]): Alternative[][] {
  const runs: Alternative[][] = [];
  for (const [at, one] of alternatives.entries())
    if (alternatives[at - 1]?.mutant === one.mutant - 1) runs[runs.length - 1].push(one);
    else runs.push([one]);
  return runs;
}

/** Each alternative gets lines of its own, so that a compile error tells which edit to drop. */
function switched(
  { variable, toBoolean }: RunTimeSwitch,
  host: Node,
  alternatives: Alternative[],
  original: Piece[],
): Piece[] {
  const isValue = !host.is("block") && !isStatement(host);
  const cast = isCondition(host) ? toBoolean : "";
  const [open, close] = isValue ? [`${cast}(`, ")"] : ["{ ", " }"];
  const when = (test: string): string => (isValue ? `${test} ? ` : `if (${test}) `);
  const otherwise = isValue ? " :" : " else";
  const runs = consecutiveRuns(alternatives).flatMap((run) =>
    run.map(({ edit, mutant, text }, at) => {
      const [first, last] = [run[0].mutant, run[run.length - 1].mutant];
      const before = at === 0 ? when(`${variable} >= ${first} && ${variable} <= ${last}`) + open : "";
      const version = open + text + close;
      const choice = mutant === last ? version + close : when(`${variable} == ${mutant}`) + version;
      return { text: `${before}${choice}${otherwise}\n`, owners: [edit] };
    }),
  );
  const owners = isValue ? alternatives.map(({ edit }) => edit) : [];
  return [{ text: isValue ? "(\n" : "{\n", owners }, ...runs, { text: open }, ...original, { text: close + close }];
}

function schemaWith(
  code: Code,
  runTime: RunTimeSwitch,
  blocks: readonly CountedBlock[],
  edits: readonly Edit[],
): Schema {
  const alternatives = alternativesOf(code, runTime, blocks, edits);
  const declared = new Map(
    edits.flatMap(({ declarations = [] }) => declarations).map((change) => [change.text, change]),
  );
  const waiting = new Set<Change>(withSteps(blocks, [...declared.values()]));
  const between = (start: number, end: number): Piece => {
    const due = [...waiting].filter((change) => change.start <= end);
    for (const change of due) waiting.delete(change);
    return { text: applied(code.text, due, start, end) };
  };
  const render = (node: Node): Piece[] => {
    const pieces: Piece[] = [];
    let at = node.start;
    for (const child of node.children) {
      pieces.push(between(at, child.start), ...render(child));
      at = child.end;
    }
    pieces.push(between(at, node.end));
    const own = alternatives.get(node);
    return own ? switched(runTime, node, own, pieces) : pieces;
  };

  const owners: Edit[][] = [[], []];
  const pieces = [{ text: runTime.prelude?.(code.text) ?? "" }, ...render(code.root), { text: runTime.postlude ?? "" }];
  for (const { text, owners: own = [] } of pieces as Piece[])
    for (const [at, part] of text.split("\n").entries()) {
      if (at > 0) owners.push([]);
      if (part) owners[owners.length - 1].push(...own);
    }
  // The prelude moves a `#!` line off the first line, where alone it is legal.
  const text = pieces
    .map((piece) => piece.text)
    .join("")
    .replace(/^#!/m, "//");
  return { text, ownersOf: (line) => owners[line] ?? [] };
}

/** Mutant 0 is the program as written, and the edits are numbered from 1. */
export function schemaOf(code: Code, edits: readonly Edit[]): Schema {
  const { mutants } = code.grammar;
  const blocks = countedBlocksIn(code);
  if (typeof mutants !== "function") return schemaWith(code, mutants, blocks, edits);
  const counted = applied(code.text, withSteps(blocks, []));
  const splices = edits.map(({ changes, declarations = [] }) =>
    spliceFor(counted, applied(code.text, withSteps(blocks, [...declarations, ...changes]))),
  );
  return { text: mutants(counted, splices), ownersOf: () => [] };
}

/** The one stretch in which two texts differ. */
function spliceFor(before: string, after: string): Splice {
  let [start, kept] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (start < shorter && before[start] === after[start]) start++;
  while (start + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return [start, before.length - kept, after.slice(start, after.length - kept)];
}
