// Arrays that are too small.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { isSize } from "../syntax/shapes.ts";
import { type Change, type Edit, edit, replace, rewrite } from "./edit.ts";

/** The numbers that give the lengths of arrays, at the place or through a constant or a macro. */
export function sizeLiterals(code: Code): Node[] {
  const sizes = code.root.all("name", "number").filter(isSize);
  const macros = code.root.all("macro");
  return [
    ...new Set(
      sizes.flatMap((node) => {
        if (node.is("number")) return [node];
        const macro = macros.find((one) => one.field("name")?.text === node.text);
        return macro?.field("value") ?? code.variables.of(node)?.value ?? [];
      }),
    ),
  ];
}

/** An array that is longer than this would use up a judge's memory. */
const LONGEST = 30_000_000;
const SPARE = 5;
const MOST_LENGTHS = 4;

/** Lengths that the bounds call for, for each array that is shorter than `needed`. */
export function* largerArrays(code: Code, bounds: readonly number[], needed: number): Iterable<Edit> {
  const small = sizeLiterals(code).filter((node) => lengthOf(node) <= needed && lengthOf(node) > 2);
  const lengths = [1, 2, 4]
    .flatMap((times) => bounds.map((bound) => times * bound + SPARE))
    .filter((length) => length <= LONGEST);
  for (const node of small) {
    const longer = [...lengths, 10 * lengthOf(node)].filter((length) => length > lengthOf(node));
    for (const [at, length] of longer.slice(0, MOST_LENGTHS).entries())
      yield rewrite(
        code,
        0.9 + at / 2,
        node.inside("declaration", "macro", "statement") ?? node,
        enlarged(node, length),
      );
  }
  for (const [at, length] of lengths.slice(0, MOST_LENGTHS).entries()) {
    const changes = small.filter((node) => lengthOf(node) < length).map((node) => enlarged(node, length));
    if (changes.length > 1) yield edit(code, 1 + at / 2, phrase.edit.enlargeAll(length - SPARE), changes);
  }
}

export function enlarged(size: Node, length: number): Change {
  return replace(size, size.text.replace(/^[\d.e]+/, String(length)));
}

export function lengthOf({ text }: Node): number {
  return Number.parseFloat(text);
}
