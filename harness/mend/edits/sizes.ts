// Arrays that are too small.

import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { isSize } from "../syntax/shapes.ts";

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
