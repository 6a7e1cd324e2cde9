// Advice for the commonest mistakes in a spec, most of which come from writing as a statement does.

import { type Phrase, phrase } from "../words/phrase.ts";

const says = phrase.specError;

/** `before` has the words and signs of the line up to `found`, which is the one that could not be read. */
export function adviceFor(before: readonly string[], found: string): Phrase | undefined {
  const [, list, index] = /^([a-zA-Z])_?([ij])$/.exec(found) ?? [];
  if ([...before, found].some((word) => /\p{sc=Han}{2}/u.test(word))) return says.useSigns;
  if (list && before.includes(list)) return says.useBrackets(`${list}[${index}]`);
  if (/^(?:len|length|strlen|size)$/.test(found)) return says.useBars;
  if (found === "," && before.every((word) => /^\w+$/.test(word)) && before.length <= 2) return says.useSpaces;
  if (/^(?:tree|graph)$/.test(before.at(-1) ?? "") && (found === "" || found === ",")) return says.useVertices;
  return undefined;
}
