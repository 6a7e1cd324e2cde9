// A statement too many, or in the wrong place.

import { phrase, type Text } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { isGuard, isInBlock, isJump, statementsIn } from "../syntax/shapes.ts";
import { writesOf } from "../syntax/variables.ts";
import { type Change, type Edit, quote } from "./edit.ts";
import { dedented, insertAfter, insertAtTop, insertBefore, remove, unwrapped } from "./writing.ts";

const LONGEST_MOVE = 3;

/** Whether the statement gives a local its first value, without which Java does not compile. */
function initialises({ variables }: Code, statement: Node): boolean {
  return variables.all.some(
    (variable) =>
      variable.declaration.is("declaration") &&
      variable.node.inside("function") !== undefined &&
      !variable.value &&
      writesOf(variable).some((write, at) => at === 0 && write.is("name") && statement.holds(write)),
  );
}

function* moves(code: Code, statement: Node): Iterable<[cost: number, what: Text, changes: Change[]]> {
  const text = dedented(code, statement);
  const neighbours = statementsIn(statement.parent);
  const name = quote(statement.text);
  const at = neighbours.indexOf(statement);
  for (const [gap, later] of neighbours.slice(at + 1, at + 1 + LONGEST_MOVE).entries()) {
    const areGuards = isGuard(statement) && isGuard(later);
    if (!isJump(later))
      yield [
        areGuards ? 2 + Math.min(1, gap) : 4,
        phrase.edit.moveBelow(name, later.line),
        [insertAfter(code, later, text)],
      ];
    if (later.is("loop") && statement.is("statement"))
      yield [3, phrase.edit.moveIntoLoop(name), insertAtTop(code, later, text)];
  }
  for (const earlier of neighbours.slice(Math.max(0, at - LONGEST_MOVE), Math.max(0, at - 1)))
    if (!earlier.is("declaration"))
      yield [
        isGuard(statement) ? 3 : 5,
        phrase.edit.moveAbove(name, earlier.line),
        [insertBefore(code, earlier, text)],
      ];

  const previous = neighbours[at - 1];
  const last = statementsIn(previous?.field("consequence") ?? previous?.field("body")).at(-1);
  if (last && !isJump(last))
    yield [isInBlock(last) ? 4 : 2, phrase.edit.moveIntoBlock(name), [insertAfter(code, last, text)]];
  const outer = statement.parent?.parent;
  if (!outer?.is("if", "loop") || !code.statements.includes(outer)) return;
  if (at === 0 || outer.is("if")) yield [3, phrase.edit.moveAboveBlock(name), [insertBefore(code, outer, text)]];
  if (at === neighbours.length - 1 || outer.is("if"))
    yield [3, phrase.edit.moveBelowBlock(name), [insertAfter(code, outer, text)]];
}

/**
 * Deletes one branch of an `if` with an `else`.
 * No changes if the whole `if` or loop would go, as that is another edit.
 */
function withoutBranch(code: Code, { parent, role, end }: Node): Change[] {
  const [consequence, alternative] = [parent?.field("consequence"), parent?.field("alternative")];
  if (!parent || !consequence || !alternative || !code.statements.includes(parent)) return [];
  if (role === "alternative" && end === alternative.end)
    return [{ anchor: parent, start: consequence.end, end, text: "" }];
  return alternative.is("block") || !code.grammar.pythonic ? [unwrapped(code, parent, "alternative")] : [];
}

export function* statements(code: Code): Iterable<Edit> {
  for (const statement of code.statements.filter((node) => !node.is("declaration") && !initialises(code, node))) {
    const [name, lines] = [quote(statement.text), [statement.line]];
    const removal = remove(code, statement);
    const isLarge = statement.all().filter((node) => node.is("statement", "if")).length > 6;
    const endsFunction =
      statement.is("return") || (statement.all("return").length > 0 && statement.field("alternative") !== undefined);
    if (isLarge || (endsFunction && !statement.inside("loop") && !statement.inside("if"))) continue;
    const siblingKey = `deleting ${statement.text.replace(/\w+/g, "")}`;
    const container = statement.parent?.is("block") ? statement.parent : statement;
    const isAlone = statementsIn(container).length === 1 && container.parent?.is("if", "loop");
    yield {
      cost: 3,
      what: phrase.edit.delete(name),
      changes: isAlone ? withoutBranch(code, container) : [removal],
      lines,
      siblingKey,
    };
    if (isAlone || isJump(statement) || !statement.parent?.is("block")) continue;
    for (const [cost, what, changes] of moves(code, statement))
      if (changes.some(({ anchor }) => code.variables.fitsAt(statement, anchor)))
        yield { cost, what, changes: [removal, ...changes], lines };
  }
}
