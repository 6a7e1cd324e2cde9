// Where a program reads its input.

import type { Code } from "./code.ts";
import type { Node } from "./node.ts";
import { calleeOf, isTarget, statementOf } from "./shapes.ts";
import type { Variables } from "./variables.ts";

/** Whether a value comes from a call or a subscript, as in `input()` or `tokens[at++]`. */
function isFetched(value: Node | undefined): boolean {
  return value !== undefined && value.all("call", "subscript").length > 0;
}

/** The variables and elements that a part of the program may read input into, in order. */
export function readTargets(part: Node, variables: Variables): Node[] {
  return part.all("name", "member", "subscript").filter((node) => {
    const { parent } = node;
    if (parent?.is("unary") && parent.operator === "&") return true;
    if (parent?.operator === ">>") return parent.children[1] === node && /^(?:std::)?cin\b/.test(parent.text);
    if (parent?.is("arguments") && parent.parent && /^read/i.test(calleeOf(parent.parent))) return true;
    const variable = variables.of(node);
    if (isTarget(node)) return !parent?.is("update") && isFetched(node.inside("assignment")?.children.at(-1));
    return (
      variable?.node === node && isFetched(variable.value ?? node.inside("declaration")?.children[0].field("value"))
    );
  });
}

/** The targets of a whole program that surely get their values from the input, and not from just any call. */
export function readsIn({ root, variables }: Code): Node[] {
  return readTargets(root, variables).filter((node) =>
    /scanf|cin|input|read|next/i.test(statementOf(node)?.text ?? ""),
  );
}
