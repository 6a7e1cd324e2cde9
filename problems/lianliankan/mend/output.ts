// YES and NO in the wrong case, the wrong way round, or with no line end.

import { type Edit, edit, replace, rewrite } from "../../../harness/mend/edits/edit.ts";
import { calleeOf } from "../../../harness/mend/syntax/shapes.ts";
import { phrase } from "../../../words/phrase.ts";
import type { BoardCode } from "./board-code.ts";

const inCapitals = (text: string): string => text.replace(/yes|no/i, (word) => word.toUpperCase());
const opposite = (text: string): string => text.replace(/yes|no/i, (word) => (word.length === 2 ? "YES" : "NO"));

export function* output(code: BoardCode): Iterable<Edit> {
  const { answers } = code;
  const miscased = answers.filter(({ text }) => inCapitals(text) !== text);
  const capitals = miscased.map((node) => replace(node, inCapitals(node.text)));
  yield edit(code, 0, phrase.edit.capitals, capitals);
  for (const node of answers) yield rewrite(code, 3, node, replace(node, opposite(node.text)));
  const exchanged = answers.map((node) => replace(node, opposite(node.text)));
  yield edit(code, 2, phrase.edit.exchange("YES", "NO"), exchanged);

  const endsNoLine = answers.filter((node) => {
    const call = node.inside("call");
    return (
      !/\\n|endl/.test(node.inside("statement")?.text ?? "") && !(call && /^(?:puts|println)$/.test(calleeOf(call)))
    );
  });
  const ended = endsNoLine.map((node) => replace(node, node.text.replace(/.$/, "\\n$&")));
  for (const changes of [ended, ...ended.map((change) => [change])]) yield edit(code, 2, phrase.edit.endLines, changes);
}
