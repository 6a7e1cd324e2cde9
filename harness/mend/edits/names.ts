// One variable or field for another.

import { distance } from "fastest-levenshtein";
import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import type { Node } from "../syntax/node.ts";
import { headOf, isWritten } from "../syntax/shapes.ts";
import { contextOf } from "../syntax/values.ts";
import { areAlike, isReadOnly, type Variable } from "../syntax/variables.ts";
import { type Edit, edit, quote, replace, rewrite } from "./edit.ts";

const TWINS = ["x y", "r c", "i j", "1 2", "row col", "n m", "h w", "a b"].map((pair) => pair.split(" "));

/** Whether the names differ only as rows do from columns, or one end from the other. */
function areTwins(a: string, b: string): boolean {
  const [first, second] = [a.toLowerCase(), b.toLowerCase()];
  return TWINS.some(([one, other]) => first.replace(one, other) === second || second.replace(one, other) === first);
}

/** What a problem knows of a program's variables. */
export interface Roles {
  /** The names that input is read into, which are not replaced. */
  readonly reads: readonly Node[];
  /** The variables that are most easily mixed up, such as a grid's numbers of rows and columns. */
  readonly confusable: readonly Node[];
  /** The cost of replacing a name with one that is nothing like it. */
  readonly unrelatedCost: number;
}

function costOf({ confusable, unrelatedCost }: Roles, used: Variable, other: Variable): number {
  if ([used, other].every(({ name }) => confusable.some(({ text }) => text === name))) return 1;
  if (areTwins(used.name, other.name)) return 2;
  const isClose = distance(used.name, other.name) < Math.min(2, Math.max(used.name.length, other.name.length));
  return isClose || used.isObject || used.rank > 0 ? 3 : unrelatedCost;
}

/** Whether `use` may stand for this loop counter by mistake, as `i` does for `j` in `for (j = 0; i < n; j++)`. */
function isCounterOf({ name }: Variable, use: Node): boolean {
  const loop = use.inside("loop", "block");
  const start = loop?.field("initializer") ?? loop?.field("init");
  const isSubject = use.parent?.children[0] === use && !loop?.field("body")?.holds(use);
  return isSubject && start !== undefined && !start.holds(use) && start.all("name")[0]?.text === name;
}

function* variables(code: Code, roles: Roles): Iterable<Edit> {
  for (const used of code.variables.all)
    for (const use of used.uses.filter((node) => !roles.reads.includes(node)))
      for (const other of code.variables.visibleAt(use)) {
        if (other === used || !areAlike(used, other) || other.value?.holds(use)) continue;
        if (isWritten(use) && isReadOnly(other)) continue;
        yield rewrite(
          code,
          isCounterOf(other, use) ? 1 : costOf(roles, used, other),
          contextOf(use),
          replace(use, other.name),
        );
      }
}

function* fields(code: Code): Iterable<Edit> {
  const members = code.root
    .all("member")
    .filter(({ parent, children }) => !parent?.is("call") && code.variables.of(children[0]) && children.length === 2);
  const typeOf = ({ children: [object] }: Node): string => code.variables.of(object)?.type || object.text;
  for (const member of members) {
    const field = member.children[1];
    const others = members.filter((other) => typeOf(other) === typeOf(member)).map(({ children }) => children[1].text);
    for (const other of new Set(others))
      yield rewrite(code, areTwins(field.text, other) ? 2 : 4, contextOf(member), replace(field, other));
  }
}

/** Exchanges two paired names, such as `x` and `y`, throughout one condition, statement or pair of loop heads. */
function* twinsExchanged(code: Code, { confusable }: Roles): Iterable<Edit> {
  const nests = code.root.all("loop").flatMap((inner) => {
    const outer = inner.inside("loop");
    return outer ? [[outer, inner].flatMap(headOf)] : [];
  });
  const simple = code.statements.filter((node) => node.is("statement", "declaration"));
  for (const parts of [...[...code.conditions, ...simple].map((node) => [node]), ...nests]) {
    const names = parts.flatMap((part) => part.all("name")).filter((node) => code.variables.of(node)?.node !== node);
    const texts = [...new Set(names.map(({ text }) => text))];
    for (const [at, a] of texts.entries())
      for (const b of texts.slice(at + 1).filter((text) => areTwins(a, text))) {
        const changes = names
          .filter(({ text }) => text === a || text === b)
          .map((node) => replace(node, node.text === a ? b : a));
        if (!changes.every(({ anchor, text }) => code.variables.named(text, anchor))) continue;
        const areConfusable = confusable.some(({ text }) => text === a);
        yield {
          ...edit(code, areConfusable ? 1 : 3, phrase.edit.exchange(quote(a), quote(b)), changes),
          siblingKey: `${a} ${b}`,
        };
      }
  }
}

export function* names(code: Code, roles: Roles): Iterable<Edit> {
  yield* variables(code, roles);
  yield* fields(code);
  yield* twinsExchanged(code, roles);
}
