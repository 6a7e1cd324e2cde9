// Mistakes in a macro's body, and in the arguments of a macro that heads a loop. The parser sees into neither.

import { phrase } from "../../../words/phrase.ts";
import type { Code } from "../syntax/code.ts";
import { numericNamesAt } from "../syntax/values.ts";
import { applied, type Change, type Edit, edit, quote, rewrite } from "./edit.ts";
import { spaced } from "./writing.ts";

const RELATIONS: Record<string, string> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const RELATION = /(?<![<>-])[<>]=?(?![<>])/g;

function* inBodies(code: Code): Iterable<Edit> {
  for (const macro of code.root.all("macro")) {
    const [body, parameters] = [macro.field("value"), macro.field("parameters")?.all("name") ?? []];
    // Skip a macro that is never used, as each of these edits needs a build of its own.
    if (
      !body ||
      parameters.length === 0 ||
      code.text.split(new RegExp(`\\b${macro.field("name")?.text}\\b`)).length < 3
    )
      continue;
    const at = (index: number, old: string, text: string): Change => ({
      anchor: body,
      start: body.start + index,
      end: body.start + index + old.length,
      text,
    });
    for (const { 0: old, index } of body.text.matchAll(RELATION))
      yield rewrite(code, 2, body, at(index, old, RELATIONS[old]));
    if (/^\s*(?:for|while|if|do)\b|[;{]/.test(body.text)) continue;
    const parameter = `\\b(?:${parameters.map(({ text }) => text).join("|")})\\b`;
    const bare = new RegExp(`(?<!\\()${parameter}|${parameter}(?!\\))`, "g");
    const text = body.text.trimEnd();
    for (const safe of [text, text.replace(bare, "($&)")]) yield rewrite(code, 1.5, body, at(0, text, `(${safe})`));
  }
}

function* inArguments(code: Code): Iterable<Edit> {
  for (const loop of code.root.all("loop")) {
    const head = /^(?!(?:for|while|do)\b)\w+\s*\(((?:[^()]|\([^()]*\))*)\)/.exec(loop.text);
    if (!head) continue;
    const open = head[0].indexOf("(") + 1;
    // The first argument is the loop's own variable.
    for (const { 0: old, index } of [...head[1].matchAll(/[^,\s](?:[^,(]|\([^()]*\))*/g)].slice(1)) {
      const number = /^\d+$/.test(old.trim()) ? Number(old) : undefined;
      const near = [1, -1].map((step) =>
        number === undefined
          ? /[-+] ?1$/.test(old)
            ? old.replace(/ ?[-+] ?1$/, "")
            : old + spaced(code, step > 0 ? " + 1" : " - 1")
          : String(number + step),
      );
      for (const [text, cost] of [
        ...near.map((one) => [one, 1] as const),
        ...numericNamesAt(code, loop).map((term) => [term, 2.5] as const),
      ]) {
        const change = {
          anchor: loop,
          start: loop.start + open + index,
          end: loop.start + open + index + old.length,
          text,
        };
        const what = phrase.edit.change(
          quote(head[0]),
          quote(applied(code.text, [change], loop.start, loop.start + head[0].length)),
        );
        yield { ...edit(code, cost, what, [change]), siblingKey: `${old} ${text}` };
      }
    }
  }
}

export function* macros(code: Code): Iterable<Edit> {
  yield* inBodies(code);
  yield* inArguments(code);
}
