// Types too narrow and arrays too small. Most need a build each, so they are tried only if the failure suggests them.

import { type Change, type Edit, edit, replace, rewrite } from "../../../harness/mend/edits/edit.ts";
import { enlarged, lengthOf, sizeLiterals } from "../../../harness/mend/edits/sizes.ts";
import type { Node } from "../../../harness/mend/syntax/node.ts";
import type { Need } from "../../../harness/model/input.ts";
import { phrase } from "../../../words/phrase.ts";
import { BOUNDS } from "../puzzle/rules.ts";
import type { BoardCode } from "./board-code.ts";

const SIDE = BOUNDS.rows + 10;
/** Lengths for a row, for all cells, for cells in each direction, and for those with each count of turns. */
const LENGTHS = [SIDE, SIDE ** 2, 4 * SIDE ** 2, 12 * SIDE ** 2];
const SMALLEST_SIZE = 9;

function* widerTypes(code: BoardCode, need: Need): Iterable<Edit> {
  const { widerTypes = {} } = code.grammar;
  const narrow = code.root
    .all()
    .filter(({ role, text }) => (role === "type" || role === "element") && Object.hasOwn(widerTypes, text));
  const widened = (node: Node): Change => replace(node, widerTypes[node.text]);
  const isBoards = (node: Node): boolean => code.board?.declaration.holds(node) === true;
  for (const node of narrow) {
    const cost = isBoards(node) === (need === "values") && node.text !== "bool" ? 1 : 3;
    yield rewrite(code, cost, node.parent ?? node, widened(node));
  }

  // A wider board must also be read and compared as numbers.
  const formats = code.root.all("string").flatMap((node) => {
    const text = node.text.replace(/%(?:c|h+d|h+u|1d|f)/g, "%d");
    return text === node.text ? [] : [replace(node, text)];
  });
  const zeros = code.root
    .all("character")
    .filter(({ text }) => text === "'0'")
    .map((node) => replace(node, "0"));
  const casts = code.root
    .all("call")
    .filter(({ text }) => /\.next(?:Byte|Short)\(\)$/.test(text))
    .map((node) => replace(node, node.text.replace(/\w+\(\)$/, "nextInt()")));
  const types = [...new Set(narrow.map(({ text }) => text))].map((type) => narrow.filter(({ text }) => text === type));
  for (const nodes of [narrow.filter(isBoards), ...types])
    for (const more of [formats, [...formats, ...zeros]])
      yield edit(code, 2, phrase.edit.widen, [...nodes.map(widened), ...more, ...casts]);
}

function* largerArrays(code: BoardCode): Iterable<Edit> {
  const small = sizeLiterals(code).filter((node) => lengthOf(node) >= SMALLEST_SIZE);
  const tooNarrow = small.filter((node) => lengthOf(node) < SIDE - 5);
  yield edit(
    code,
    1,
    phrase.edit.enlarge(BOUNDS.rows),
    tooNarrow.map((node) => enlarged(node, SIDE)),
  );
  for (const node of small)
    for (const [at, size] of LENGTHS.filter((length) => length > lengthOf(node) + 5).entries())
      yield rewrite(code, 1 + at, node.inside("declaration", "macro", "statement") ?? node, enlarged(node, size));
}

export function* widths(code: BoardCode, need: Need): Iterable<Edit> {
  if (need === "plain") return;
  yield* widerTypes(code, need);
  if (need !== "values") yield* largerArrays(code);
}
