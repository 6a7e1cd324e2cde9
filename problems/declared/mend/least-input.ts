// A special case for the least input, which many formulas do not cover. No other value gets one.

import { type Edit, lineAfter, quote } from "../../../harness/mend/edits/edit.ts";
import type { Facts } from "../../../harness/mend/edits/facts.ts";
import { isPlainText } from "../../../harness/mend/edits/printing.ts";
import { ifStatement, insertAfter, spaced } from "../../../harness/mend/edits/writing.ts";
import type { Code } from "../../../harness/mend/syntax/code.ts";
import type { Node } from "../../../harness/mend/syntax/node.ts";
import { readsIn } from "../../../harness/mend/syntax/reading.ts";
import { isStatement, statementOf, statementsIn } from "../../../harness/mend/syntax/shapes.ts";
import { isScalar } from "../../../harness/mend/syntax/variables.ts";
import { boundsOf } from "../../../spec/build.ts";
import type { Case, Layout } from "../../../spec/spec.ts";
import { phrase } from "../../../words/phrase.ts";

const COST_OF_A_SPECIAL_CASE = 4.65;

/** The values of a case that are as small as their bounds allow. */
export function leastValuesIn({ body }: Layout, { values, isRaw }: Case): string[] {
  return body.flatMap((part, slot) => {
    const isNumber =
      !isRaw &&
      part.kind === "field" &&
      part.dimensions.length === 0 &&
      !part.alphabet &&
      !part.implied &&
      !part.decimals;
    return isNumber && boundsOf(part, { rounds: [values], indexes: [] })[0] === values[slot]
      ? String(values[slot])
      : [];
  });
}

/** Straight after the read, and after the block's last read, since a case must be read whole if more cases follow. */
function placesAfter(statement: Node, reads: readonly Node[]): Node[] {
  const peers = statement.is("loop") ? statementsIn(statement.field("body")) : (statement.parent?.children ?? []);
  const last = peers.findLast((peer) => isStatement(peer) && reads.some((read) => peer.holds(read)));
  return [...new Set([statement.is("loop") ? [] : statement, last ?? []].flat())];
}

export function* leastInput(code: Code, { expected }: Facts, leastValues: readonly string[]): Iterable<Edit> {
  const { variables, grammar } = code;
  const [answer, reads] = [expected.trim(), readsIn(code)];
  for (const read of isPlainText(answer) ? reads : []) {
    const [statement, variable] = [statementOf(read), variables.of(read)];
    if (!statement || !variable || !isScalar(variable)) continue;
    const exit = grammar.pythonic && statement.inside("function") ? "return" : grammar.exit;
    const jump = read.inside("loop") ? "continue" : exit;
    for (const place of placesAfter(statement, reads))
      for (const value of new Set(leastValues)) {
        const test = spaced(code, `${read.text} == ${value}`);
        yield {
          cost: COST_OF_A_SPECIAL_CASE,
          what: phrase.edit.leastInput(quote(answer), quote(test)),
          changes: [insertAfter(code, place, ifStatement(code, test, grammar.prints(answer, code.text), jump))],
          lines: [lineAfter(code, place)],
        };
      }
  }
}
