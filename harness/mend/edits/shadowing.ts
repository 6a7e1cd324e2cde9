// A local that hides the variable that the author meant.
import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { statementsIn } from "../syntax/shapes.ts";
import type { Variable } from "../syntax/variables.ts";
import { type Change, type Edit, quote } from "./edit.ts";
import { insertBefore, remove } from "./writing.ts";

/** Rewrites a declaration so that the variables in `hiding` are only assigned, and the others are still declared. */
function undeclared(code: Code, declaration: Node, hiding: readonly Variable[]): Change {
  const own = code.variables.all.filter((variable) => variable.declaration === declaration);
  const declaratorOf = ({ node }: Variable): Node => declaration.children.find((child) => child.holds(node)) ?? node;
  const textOf = (variables: readonly Variable[]): string[] => variables.map((one) => declaratorOf(one).text);
  const type = code.text.slice(declaration.start, declaratorOf(own[0]).start);
  const kept = textOf(own.filter((variable) => !hiding.includes(variable)));
  const parts = [...(kept.length > 0 ? [type + kept.join(", ")] : []), ...textOf(hiding.filter(({ value }) => value))];
  const text = parts.map((part) => `${part};`).join(" ");
  return text
    ? { anchor: declaration, start: declaration.start, end: declaration.end, text }
    : remove(code, declaration);
}

export function* shadowing(code: Code): Iterable<Edit> {
  const { all } = code.variables;
  const hides = (inner: Variable): boolean =>
    all.some((outer) => outer.name === inner.name && outer.scope !== inner.scope && outer.scope.holds(inner.scope));
  const hiding = all.filter((variable) => hides(variable) && variable.declaration.is("declaration", "assignment"));
  for (const variable of hiding) {
    const { declaration, scope, node } = variable;
    const together = hiding.filter((other) => other.declaration === declaration);
    for (const chosen of [[variable], together]) {
      const names = chosen.map(({ name }) => name).join(", ");
      const changes = code.grammar.pythonic
        ? statementsIn(scope.field("body"))
            .slice(0, 1)
            .map((first) => insertBefore(code, first, `global ${names}`))
        : [undeclared(code, declaration, chosen)];
      yield { cost: 1, what: phrase.edit.useOuter(quote(names)), changes, lines: [node.line] };
    }
  }
}
