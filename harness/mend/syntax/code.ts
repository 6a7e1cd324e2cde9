import type { Grammar } from "../grammars/grammar.ts";
import type { Node } from "./node.ts";
import { parse } from "./parse.ts";
import { isCondition, isStatement, nameOf } from "./shapes.ts";
import { Variables } from "./variables.ts";

/** A source file, and what the edits need to know of it. */
export interface Code {
  readonly text: string;
  readonly grammar: Grammar;
  readonly root: Node;
  readonly variables: Variables;
  readonly statements: readonly Node[];
  readonly conditions: readonly Node[];
  /** The function definitions, by name. */
  readonly functions: ReadonlyMap<string | undefined, Node>;
  readonly lineEnd: string;
  /** Whether the author mostly writes `a<b`, and not `a < b`. */
  readonly isTight: boolean;
}

export async function readCode(text: string, grammar: Grammar): Promise<Code> {
  const root = await parse(text, grammar);
  const variables = new Variables(root, grammar);
  const operations = root.all("binary", "assignment");
  const tight = operations.filter(({ children, tokens }) => children[0]?.end === tokens[0]?.start);
  return {
    text,
    grammar,
    root,
    variables,
    statements: root.all().filter(isStatement),
    conditions: root.all().filter(isCondition),
    functions: new Map(root.all("function").map((node) => [nameOf(node), node])),
    lineEnd: text.includes("\r\n") ? "\r\n" : "\n",
    isTight: 2 * tight.length > operations.length,
  };
}
