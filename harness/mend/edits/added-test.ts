import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { logicOf } from "../syntax/shapes.ts";
import { type Edit, edit, quote, replace } from "./edit.ts";
import { spaced } from "./writing.ts";

/** Joins one more test to a test, with no more parentheses than that needs. */
export function addedTest(code: Code, cost: number, test: Node, logic: "and" | "or", more: string): Edit {
  const word = ` ${code.grammar.words[logic]} `;
  const own = logic === "and" && logicOf(test) === "or" ? `(${test.text})` : test.text;
  const text = own + spaced(code, word) + more;
  const bindsTighter = logic === "or" && logicOf(test.parent) === "and";
  return {
    ...edit(code, cost, phrase.edit.addTest(quote(more)), [replace(test, bindsTighter ? `(${text})` : text)]),
    siblingKey: `${logic} ${more.replace(/\w+/g, "")}`,
  };
}
