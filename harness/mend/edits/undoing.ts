// A change that is meant for one branch of a search, or for one query, and that outlasts it.
import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import { baseOf, isJump, statementsIn } from "../syntax/shapes.ts";
import { applied, type Edit, quote, replace } from "./edit.ts";
import { dedented, insertAfter } from "./writing.ts";

const INVERSES: Record<string, string | undefined> = { "++": "--", "--": "++", "+=": "-=", "-=": "+=" };

export function* undoing(code: Code): Iterable<Edit> {
  for (const loop of code.root.all("loop")) {
    const body = statementsIn(loop.field("body"));
    const last = body.at(-1);
    if (!last || isJump(last)) continue;
    for (const statement of body.slice(0, -1).filter((node) => node.is("statement", "if"))) {
      const [change, ...others] = statement.all("update", "assignment");
      const inverse = INVERSES[change?.operator ?? ""];
      const variable = inverse && code.variables.of(baseOf(change.children[0]));
      if (!inverse || !variable || loop.holds(variable.node) || others.length > 0) continue;
      const undone = applied(code.text, [replace(change, inverse, change.tokens[0])], statement.start, statement.end);
      yield {
        cost: 2,
        what: phrase.edit.undoAtEnd(quote(change.text)),
        changes: [insertAfter(code, last, dedented(code, statement, undone))],
        lines: [change.line],
      };
    }
  }
}
