// Rows and columns counted from 0 in one place and from 1 in another.

import { type Edit, edit, replace } from "../../../harness/mend/edits/edit.ts";
import { insertAfter, spaced } from "../../../harness/mend/edits/writing.ts";
import { indicesOf, isElement, statementOf } from "../../../harness/mend/syntax/shapes.ts";
import { phrase } from "../../../words/phrase.ts";
import type { BoardCode } from "./board-code.ts";

export function* origin(code: BoardCode): Iterable<Edit> {
  const { ends, root, grammar } = code;
  for (const element of root.all("subscript").filter((node) => isElement(node) && indicesOf(node).length === 2))
    for (const sign of "-+") {
      const changes = indicesOf(element).map((index) => replace(index, index.text + spaced(code, ` ${sign} 1`)));
      yield { ...edit(code, 4, phrase.edit.moveIndexes(sign), changes), siblingKey: `indexes ${sign}` };
    }

  const reading = ends.length > 0 ? statementOf(ends[3]) : undefined;
  if (!reading) return;
  const lowered = ends.map(({ text }) => (grammar.pythonic ? spaced(code, `${text} -= 1`) : `${text}--`));
  const change = insertAfter(code, reading, lowered.join("; "));
  yield {
    ...edit(code, 1, phrase.edit.fromOne, [change]),
    lines: [reading.line],
  };
}
