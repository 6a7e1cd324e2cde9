// Which values are words, and of what length. The constraints often say so, far from where the input names them.

import type { Clue, Clues } from "../guess/clues.ts";
import { asFormula, nameOf } from "../guess/clues.ts";
import { AMOUNT } from "./glossary.ts";
import type { Sentence } from "./sentences.ts";

const NAME = String.raw`[A-Za-z](?:\[[^\]]*\])?`;
const NAMES = `(?<![\\w'])(${NAME}(?:(?:,| and |,? and |,…,)${NAME})*)(?![\\w'])`;
const IS_WORD = new RegExp(
  `${NAMES} (?:(?:is|are) (?:an? |both |each )?(?:[\\w+-]+ )?(?:strings?|words?)\\b|consists? of (?!\\S+ (?:\\w+ )?(?:int|num))|has \\S+ digits)|\\bstrings? ${NAMES}`,
  "g",
);
const LENGTH = new RegExp(
  `\\blengths?(?: of \\S+ (?:is|equals)|-| is| equals| exactly| equal to)? ?(?:exactly )?(?!of|is|to|in|at)(${AMOUNT})(?! to |[≤<])|\\|[^|]+\\|=(${AMOUNT})|(?:has|consists of) (?:exactly )?(${AMOUNT}) (?:[\\w-]+ ){0,3}(?:digits|characters|letters)`,
);

function basesIn(text: string): string[] {
  const named = [...text.matchAll(IS_WORD)].flatMap(
    ([, before, after]) => (before ?? after).replace(/\[[^\]]*\]|and/g, " ").match(/[A-Za-z]/g) ?? [],
  );
  return [...named, ...(text.match(/(?<=\|)[A-Za-z](?=(?:\[\w\])?\|=)/g) ?? [])];
}

export function withLengths(clues: Clues, sentences: readonly Sentence[]): Clues {
  const isName = (word: string): boolean => clues.values.some((clue) => nameOf(clue) === word);
  const values = clues.values.map((clue): Clue => {
    const isWithin = ({ at, text }: Sentence): boolean =>
      clue.type === "text" && clue.at !== undefined && clue.at >= at && clue.at < at + text.length;
    const own = sentences.filter((sentence) => isWithin(sentence) || basesIn(sentence.text).includes(clue.base ?? ""));
    if (own.length === 0 || clue.type === "number" || clue.isDoubtful) return clue;
    const [length] = own.flatMap(({ text }) => LENGTH.exec(text)?.slice(1).filter(Boolean) ?? []);
    const isCalledWord = own.some(({ text }) => /string|word|digits/.test(text));
    return {
      ...clue,
      type: clue.type === "line" ? "line" : "text",
      isWord: clue.isWord || isCalledWord,
      length: clue.length ?? (length && asFormula(length, isName)),
    };
  });
  return { ...clues, values };
}
