// A field of a search's state that is never set.
import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import { headOf, isTarget, statementOf } from "../syntax/shapes.ts";
import { isScalar, writesOf } from "../syntax/variables.ts";
import { type Edit, quote } from "./edit.ts";
import { insertAfter, spaced } from "./writing.ts";

export function* unsetFields(code: Code): Iterable<Edit> {
  const { variables } = code;
  const fields = variables.all.filter((one) => one.scope.is("record") && isScalar(one));
  for (const object of variables.all.filter(({ isObject }) => isObject)) {
    const writes = writesOf(object).filter((write) => write.is("member"));
    for (const block of new Set(writes.map((write) => statementOf(write)?.parent))) {
      const own = writes.filter((write) => block?.holds(write));
      // The first two writes are taken to set the row and the column, and the new one goes after them.
      const second = own[1] && statementOf(own[1]);
      const record = fields.find(({ name }) => name === own[0].children[1].text)?.scope;
      if (!second) continue;
      const loop = second.inside("loop");
      const counters = loop ? headOf(loop).flatMap((part) => part.all("name").filter(isTarget)) : [];
      const sources = variables
        .visibleAt(second)
        .filter((one) => one !== object && one.isObject && one.type === object.type);
      const isSet = (name: string): boolean =>
        own.some((write) => write.children[1].text === name && write.parent?.operator === "=");
      for (const { name } of fields.filter((field) => field.scope === record && !isSet(field.name)))
        for (const value of [
          ...counters.map(({ text }) => text),
          ...sources.map((one) => `${one.name}.${name}`),
          "0",
          "-1",
        ]) {
          const text = `${object.name}.${name}${spaced(code, " = ")}${value}`;
          yield {
            cost: 2,
            what: phrase.edit.add(quote(text)),
            changes: [insertAfter(code, second, text)],
            lines: [second.line],
          };
        }
    }
  }
}
