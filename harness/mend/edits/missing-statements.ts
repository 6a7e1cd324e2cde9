// A statement that the author left out: a copy of one that the program has elsewhere, or a very simple one.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import { readsIn } from "../syntax/reading.ts";
import { headOf, isInBlock, isJump, statementOf, statementsIn } from "../syntax/shapes.ts";
import { numericNamesAt } from "../syntax/values.ts";
import { isScalar, type Variable, writesOf } from "../syntax/variables.ts";
import { type Edit, edit, lineAfter, quote } from "./edit.ts";
import { dedented, insertAfter, spaced } from "./writing.ts";

const MOST = { counters: 6, sources: 3 };

/** An update in a loop, such as of the longest run so far, is often needed once more after the loop. */
function* repeatedAfterLoop(code: Code): Iterable<Edit> {
  for (const statement of code.statements.filter((node) => node.is("statement", "if"))) {
    const loop = statement.inside("loop");
    const isPlain = statement.all("loop", "break", "continue").length === 0 && statement.all("statement").length <= 3;
    if (!loop || !isPlain || !code.statements.includes(loop)) continue;
    const change = insertAfter(code, loop, dedented(code, statement));
    const isUsable =
      code.variables.fitsAt(statement, loop) &&
      !headOf(loop).some((part) =>
        statement
          .all("name")
          .some((name) => part.holds(code.variables.of(name)?.node ?? name) && !code.grammar.pythonic),
      );
    if (isUsable)
      yield {
        cost: 3,
        what: phrase.edit.repeatAfter(quote(statement.text)),
        changes: [change],
        lines: [lineAfter(code, loop)],
      };
  }
}

/** A branch that fails to reset a counter, or to advance it. */
function* inBranches(code: Code): Iterable<Edit> {
  for (const branch of code.root.all("if").filter((node) => node.inside("loop")))
    for (const body of branch.children.filter(({ role }) => role === "consequence" || role === "alternative")) {
      const last = body.is("if") ? undefined : statementsIn(body).findLast((statement) => !isJump(statement));
      if (!last) continue;
      const terms = numericNamesAt(code, last);
      const counters = terms.filter((name) => writesOf(code.variables.named(name, last) as Variable).length > 0);
      for (const name of counters.slice(0, MOST.counters))
        for (const change of [
          "= 0",
          "= 1",
          "+= 1",
          "-= 1",
          ...terms.slice(0, MOST.sources).flatMap((term) => (term === name ? [] : `= ${term}`)),
        ]) {
          const text = spaced(code, `${name} ${change}`);
          yield {
            ...edit(code, 4.4, phrase.edit.addToBranch(quote(text)), [insertAfter(code, last, text)]),
            lines: [last.line],
          };
          if (
            change === "= 0" &&
            !branch.field("alternative") &&
            isInBlock(branch) &&
            code.statements.includes(branch)
          ) {
            const otherwise = `else${code.grammar.pythonic ? ":" : ""} ${text}`;
            yield {
              ...edit(code, 3.8, phrase.edit.add(quote(otherwise)), [insertAfter(code, branch, otherwise)]),
              lines: [branch.line],
            };
          }
        }
    }
}

/** Input that counts from 1, or that is not in order. */
function* afterReading(code: Code): Iterable<Edit> {
  for (const target of readsIn(code)) {
    const [statement, variable] = [statementOf(target), code.variables.of(target)];
    if (!statement?.is("statement", "declaration") || !variable || variable.declaration.is("loop")) continue;
    const isList = code.grammar.pythonic && /^(?:list\(|\[)/.test(variable.value?.text ?? "");
    const texts = isList
      ? [`${target.text}.sort()`]
      : isScalar(variable)
        ? ["-", "+"].map((sign) => spaced(code, `${target.text} ${sign}= 1`))
        : [];
    for (const text of texts)
      yield {
        ...edit(code, 3.7, phrase.edit.add(quote(text)), [insertAfter(code, statement, text)]),
        lines: [statement.line],
      };
  }
}

export function* missingStatements(code: Code): Iterable<Edit> {
  for (const mutator of [repeatedAfterLoop, inBranches, afterReading]) yield* mutator(code);
}
